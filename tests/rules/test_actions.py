"""Doubles, resignations and concessions at the moments that a long game seldom meets."""

import pytest

import bgrules
from tests.support.boards import START, other, position
from tests.support.rules import at, refused


def test_a_player_who_has_rolled_cannot_double_after_a_rejected_resignation(colour):
    offered = at(turn=colour).act(colour, "offer_resignation", (3, 1), kind="single").position
    after = offered.act(other(colour), "reject_resignation", (3, 1))
    assert (after.awaiting.player, after.awaiting.actions) == (colour, ("move",))


def test_a_player_who_has_not_rolled_can_double_after_a_rejected_resignation(colour):
    offered = at(turn=colour).act(colour, "offer_resignation", kind="single").position
    assert "double" in offered.act(other(colour), "reject_resignation").awaiting.actions


@pytest.mark.parametrize(("offer", "dice"), [({"offer": "double"}, None), ({}, [3, 1])])
def test_a_resignation_records_the_roll_unless_a_double_is_pending(colour, offer, dice):
    start = at(turn=colour, cube={"value": 1, "owner": None, **offer})
    resigns = {"kind": "single", "accepted_by": other(colour), "relayed": False}
    assert start.act(colour, "resign", (3, 1), **resigns).recorded.get("dice") == dice


def test_a_beaver_may_take_the_cube_exactly_to_its_limit(colour):
    doubled = at(turn=colour, rules={"beavers": 2, "max_cube": 4}).act(colour, "double").position
    assert doubled.awaiting.actions == ("take", "pass", "beaver")
    assert doubled.act(other(colour), "beaver").position.awaiting.actions == ("take", "pass")


def test_a_closed_board_forfeits_no_turn_without_a_roll_unless_one_is_on_the_bar(colour):
    stuck = at({7: 1}, dict.fromkeys(range(19, 25), 2), colour)
    assert refused(stuck.act, colour, "move", move=[]).code == "dice_required"


def test_nobody_is_to_act_once_the_game_is_over(colour):
    assert refused(at({}, START, colour).act, colour, "double").facts.player is None


def test_next_dice_get_their_graph_if_that_player_cannot_double():
    start = at(cube={"value": 2, "owner": "black"})
    assert start.act("black", "move", (3, 1), move="8/4", next_dice=(6, 2)).next.dice == (6, 2)


def test_a_refused_double_names_a_player_only_if_one_has_to_answer(colour):
    not_owned = at(turn=colour, cube={"value": 2, "owner": other(colour)})
    assert refused(not_owned.act, colour, "double").facts.player is None


def test_a_player_who_concedes_one_game_of_a_match_cannot_choose_a_lower_price(colour):
    start, cheap = at(turn=colour, match={"length": 7}), {"cause": "choice", "kind": "single"}
    assert refused(start.act, colour, "concede", scope="game", **cheap).code == "not_players_choice"
    assert start.act(colour, "concede", **cheap).position.result.match_winner == other(colour)


def test_a_game_that_is_conceded_before_the_opening_move_is_no_opening():
    assert (
        "opening" not in at(opening=True).act("black", "concede", cause="choice").position.to_json()
    )


def test_a_position_by_itself_awaits_a_double_or_a_move():
    assert (at().awaiting.actions, at().cube_status().can_double) == (("double", "move"), True)


def test_without_backgammons_a_concession_is_a_gammon_at_most():
    conceded = at(rules={"backgammon": "none"}).act("black", "concede", cause="choice")
    assert conceded.position.to_json()["ended"]["kind"] == "gammon"


def test_a_list_of_moves_says_what_the_cube_allowed_before_the_roll(api):
    assert api.post("/v1/moves", position=position(), dice=[3, 1])["cube"]["can_double"]


def test_no_game_starts_with_an_automatic_double_unless_there_was_a_tie():
    assert bgrules.Position.start(rules={"automatic_doubles": 2}).cube.value == 1
