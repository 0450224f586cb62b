"""One short case for each decision that a long game seldom meets, worked out from the rules."""

import pytest

import bgrules
from tests.support.boards import BAR, START, other, position
from tests.support.rules import at, refused


@pytest.mark.parametrize(("offer", "least"), [("beaver", 2), ("raccoon", 4)])
def test_a_redouble_is_pending_only_on_a_cube_that_was_turned_before(colour, offer, least):
    def pending(value):
        cube = {"value": value, "owner": other(colour) if value > 1 else None, "offer": offer}
        return at(turn=colour, cube=cube, rules={"beavers": 2})

    assert pending(least).cube.offer == offer
    assert refused(pending, least // 2).code == "impossible_position"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"cube": {"value": 1, "owner": None, "offer": "double"}}, "impossible_offer"),
        ({"ended": {"winner": "black", "reason": "pass", "kind": "single"}}, "impossible_roll"),
    ],
)
def test_no_dice_wait_during_a_double_or_after_the_end(fields, code):
    assert refused(at, dice=[3, 1], **fields).defect == code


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


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"cube": {"value": 2, "owner": "white", "offer": "double"}}, "The opponent owns"),
        ({"cube": {"value": 2, "owner": "white", "offer": "beaver"}}, 'the option "beavers"'),
        (
            {"cube": {"value": 2, "owner": "white", "offer": "raccoon"}, "rules": {"beavers": 2}},
            "would own the cube, at 4 or more",
        ),
        ({"ended": {"winner": "black", "reason": "pass", "kind": "gammon"}}, "not a gammon"),
        (
            {"ended": {"winner": "black", "reason": "pass", "kind": "single", "cause": "time"}},
            "Only a concession has a cause",
        ),
        ({"mover": {6: 3}, "resignation": {"player": "black", "kind": "gammon"}}, "borne off"),
        ({"mover": {}, "resignation": {"player": "white", "kind": "single"}}, "that is over"),
        (
            {"mover": {}, "ended": {"winner": "black", "reason": "pass", "kind": "single"}},
            "cannot also have ended by pass",
        ),
        (
            {
                "mover": {6: 3},
                "ended": {"winner": "white", "reason": "resignation", "kind": "gammon"},
            },
            "cannot have resigned a gammon",
        ),
    ],
)
def test_an_impossible_offer_or_ending_names_its_cause(fields, words):
    assert words in refused(at, **fields).message


def test_a_closed_board_forfeits_no_turn_without_a_roll_unless_one_is_on_the_bar(colour):
    stuck = at({7: 1}, dict.fromkeys(range(19, 25), 2), colour)
    assert refused(stuck.act, colour, "move", move=[]).code == "dice_required"


def test_nobody_is_to_act_once_the_game_is_over(colour):
    assert refused(at({}, START, colour).act, colour, "double").facts.player is None


@pytest.mark.parametrize(
    ("after", "cause", "point"),
    [
        ({24: 2, 13: 4, 12: 1, 8: 2, 6: 5, 5: 1}, "point_blocked", 12),
        ({24: 2, 14: 1, 13: 4, 8: 3, 6: 5}, "wrong_direction", None),
        ({24: 2, 13: 4, 8: 4, 6: 5}, "die_not_rolled", None),
        ({24: 2, 13: 5, 8: 2, 6: 5, 5: 1}, "must_play_more_dice", None),
    ],
)
def test_a_board_that_no_play_leaves_has_the_rule_that_it_breaks(after, cause, point):
    refusal = refused(at().play, (3, 1), {"board": position(after)["board"]})
    assert (refusal.code, refusal.cause.code, refusal.facts.point) == (
        "unreachable_board",
        cause,
        point,
    )


def test_a_board_on_which_a_blot_was_not_sent_to_the_bar_says_so():
    start = at({13: 2}, {20: 1, 6: 2})
    refusal = refused(
        start.play, (3, 1), {"board": position({13: 1, 9: 1}, {BAR: 1, 6: 2})["board"]}
    )
    assert refusal.cause.code == "false_hit"
    assert "Exactly the blots" in refusal.cause.message


def test_a_board_that_has_changed_when_nothing_can_be_played_says_so():
    closed = dict.fromkeys(range(1, 7), 2)
    start = at({BAR: 1, 13: 1}, closed)
    refusal = refused(start.play, (3, 1), {"board": position({BAR: 1, 9: 1}, closed)["board"]})
    assert refusal.message == "Nothing can be played, so nothing may move."


@pytest.mark.parametrize(
    ("sides", "move", "words"),
    [
        ((START,), "8/5* 6/5", "on point 5"),
        (({3: 1, 1: 1}, {6: 2}), "3/off* 1/off", "when bearing off"),
        ((START,), "13/8", "3-1"),
        ((START,), [(8, 5), (13, 8)], "1"),
    ],
)
def test_a_refused_move_names_the_place_or_the_dice(sides, move, words):
    assert words in refused(at(*sides).play, (3, 1), move).message


def test_a_drop_over_several_dice_follows_one_checker(api):
    guide = api.post("/v1/moves/next", position=position({24: 1, 13: 1}, {3: 2}), dice=[4, 4])
    ends = {(path["from"], path["to"]) for path in guide["next_paths"]}
    assert ends == {(24, 16), (24, 12), (24, 8), (13, 5), (13, 1)}


STREAM = bgrules.Stream("9f2c6d0b7e41a85c3d96f0e2b1a47c58d03e6b92f7a15c84e0d3b6a9c2f5817e", index=0)
"""Its first roll is 5-4."""


def test_a_server_may_leave_the_streams_dice_out_of_a_move_of_its_own():
    after = at().act("black", "move", move="24/15", stream=STREAM, relayed=False)
    assert after.recorded["dice"] == [5, 4]


def test_other_dice_than_the_streams_are_quoted():
    assert refused(
        at().act, "black", "move", (6, 1), move="24/17", stream=STREAM
    ).message.startswith("6-1 ")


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


def test_a_money_game_may_have_the_crawford_rule_off():
    assert at(rules={"crawford": False}).match is None


def test_a_game_that_is_conceded_before_the_opening_move_is_no_opening():
    assert (
        "opening" not in at(opening=True).act("black", "concede", cause="choice").position.to_json()
    )


def test_a_position_by_itself_awaits_a_double_or_a_move():
    assert (at().awaiting.actions, at().cube_status().can_double) == (("double", "move"), True)


def test_a_closed_board_has_no_example_to_offer_for_a_wrong_board():
    closed = dict.fromkeys(range(1, 7), 2)
    wrong = position({20: 1}, {**closed, 5: 0, 7: 2})["board"]
    assert refused(at({BAR: 1}, closed).play, None, {"board": wrong}).facts.example is None


def test_other_opening_rolls_than_the_streams_are_refused_in_words():
    refusal = refused(bgrules.start_game, stream=STREAM, opening_rolls=[(3, 1)])
    assert "from roll 0 on" in refusal.message


def test_without_backgammons_a_concession_is_a_gammon_at_most():
    conceded = at(rules={"backgammon": "none"}).act("black", "concede", cause="choice")
    assert conceded.position.to_json()["ended"]["kind"] == "gammon"


def test_a_list_of_moves_says_what_the_cube_allowed_before_the_roll(api):
    assert api.post("/v1/moves", position=position(), dice=[3, 1])["cube"]["can_double"]


def test_no_game_starts_with_an_automatic_double_unless_there_was_a_tie():
    assert bgrules.Position.start(rules={"automatic_doubles": 2}).cube.value == 1


def test_with_a_stream_a_rejected_resignation_leaves_the_position_as_it_was():
    rolled = {"dice": (5, 4), "stream": STREAM, "relayed": False}
    offered = at().act("black", "offer_resignation", kind="single", **rolled).position
    assert offered.act("white", "reject_resignation", **rolled).position == at()
