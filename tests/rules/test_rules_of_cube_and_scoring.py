"""Rules 10 to 17 of docs/rules.md, each for both colours."""

from dataclasses import asdict

import pytest

import bgrules
from tests.support.boards import BAR, match, other
from tests.support.rules import at, refused


def cube(value, owner=None, **more):
    return {"value": value, "owner": owner, **more}


def exchange(start, *actions):
    """The position after cube actions, made by the player on turn and the opponent by turns."""
    player = start.turn
    for action in actions:
        start, player = start.act(player, action).position, other(player)
    return start


def cube_of(position):
    return position.to_json()["cube"]


def match_after(result):
    return match(result.match.length, "black", *result.match.score, bool(result.match.crawford))


def won(colour, loser, **fields):
    return at({}, loser, colour, **fields)


def worth(result):
    return result.winner, result.kind, result.points


def test_rule_10_a_centred_or_own_cube_may_be_turned(colour):
    allowed = (colour, ("double",), None)
    assert at(turn=colour).cube_status() == allowed
    assert at(turn=colour, cube=cube(2, colour)).cube_status() == allowed
    assert at(turn=colour, cube=cube(2, other(colour))).cube_status().reason == "not_cube_owner"


def test_rule_10_only_on_ones_own_turn_before_rolling(colour):
    assert refused(at(turn=colour).act, other(colour), "double").code == "wrong_player"
    assert refused(at(turn=colour).act, colour, "double", [3, 1]).code == "already_rolled"
    assert at(turn=colour).cube_status(dice=[3, 1]).reason == "already_rolled"


def test_rule_10_a_closed_out_player_may_double(colour):
    assert at({BAR: 1}, dict.fromkeys(range(1, 7), 2), colour).cube_status().can_double


def test_rule_10_a_pass_loses_the_stake_as_it_stood(colour):
    result = exchange(at(turn=colour, cube=cube(4, colour)), "double", "pass").result
    assert (*worth(result), result.reason) == (colour, "single", 4, "pass")


def test_rule_10_a_take_owns_the_cube_at_twice_the_value(colour):
    after = exchange(at(turn=colour), "double", "take")
    assert (cube_of(after), after.turn) == (cube(2, other(colour)), colour)


@pytest.mark.parametrize(
    ("value", "rules", "reason"),
    [
        (32, {}, None),
        (64, {}, "cube_at_limit"),
        (64, {"max_cube": 128}, None),
        (4096, {"max_cube": 4096}, "cube_at_limit"),
        (1, {"max_cube": 1}, "cube_at_limit"),
    ],
)
def test_rule_11_the_cube_stops_at_its_limit(colour, value, rules, reason):
    owned = cube(value, colour if value > 1 else None)
    assert at(turn=colour, cube=owned, rules=rules).cube_status().reason == reason


def test_rule_12_nobody_doubles_in_the_crawford_game(colour):
    crawford = match(7, colour, 2, 6, crawford=True)
    assert at(turn=colour, match=crawford).cube_status().reason == "crawford_game"
    assert at(turn=other(colour), match=crawford).cube_status().reason == "crawford_game"
    assert at(turn=colour, match=match(7, colour, 2, 6)).cube_status().can_double


@pytest.mark.parametrize(
    ("before", "rules", "crawford_next"),
    [
        ((5, 2, False), {}, True),
        ((5, 2, False), {"crawford": False}, False),
        ((4, 2, False), {}, False),
        ((2, 6, True), {}, False),
        ((5, 6, False), {}, False),
    ],
)
def test_rule_12_the_crawford_game_follows_the_first_match_point(
    colour, before, rules, crawford_next
):
    result = won(colour, {6: 14}, match=match(7, colour, *before), rules=rules).result
    assert match_after(result) == match(7, colour, before[0] + 1, before[1], crawford_next)


def test_rule_12_a_one_point_match_has_no_crawford_game(colour):
    assert at(turn=colour, match={"length": 1}).cube_status().reason == "dead_cube"
    flagged = match(1, colour, 0, 0, crawford=True)
    assert refused(at, turn=colour, match=flagged).code == "impossible_position"


def test_rule_12_a_dead_cube_binds_only_its_player(colour):
    score = match(7, colour, 5, 4)
    assert at(turn=colour, match=score, cube=cube(2, colour)).cube_status().reason == "dead_cube"
    theirs = at(turn=other(colour), match=score, cube=cube(2, other(colour)))
    assert theirs.cube_status().can_double


def test_rule_12_the_score_is_not_capped(colour):
    result = won(colour, {6: 15}, match=match(7, colour, 5, 0), cube=cube(4, colour)).result
    assert (match_after(result), result.match_winner) == (match(7, colour, 13, 0), colour)


def test_rule_13_jacoby_counts_gammons_single_while_the_cube_is_centred(colour):
    jacoby = {"rules": {"jacoby": True}}
    assert worth(won(colour, {BAR: 15}, **jacoby).result) == (colour, "single", 1)
    assert worth(won(colour, {6: 15}, cube=cube(2), **jacoby).result) == (colour, "single", 2)
    turned = won(colour, {6: 15}, cube=cube(2, colour), **jacoby)
    assert worth(turned.result) == (colour, "gammon", 4)


def test_rule_13_jacoby_holds_for_resignations(colour):
    start = at(turn=colour, rules={"jacoby": True})
    answer = start.act(colour, "resign", accepted_by=other(colour), kind="backgammon")
    assert worth(answer.position.result) == (other(colour), "single", 1)


def test_rule_13_a_beaver_keeps_the_cube_and_passing_it_costs_2(colour):
    start = at(turn=colour, rules={"beavers": 1})
    beavered = exchange(start, "double", "beaver")
    assert cube_of(beavered) == cube(2, other(colour), offer="beaver")
    assert beavered.awaiting == (colour, ("take", "pass"))
    taken = exchange(start, "double", "beaver", "take")
    assert cube_of(taken) == cube(4, other(colour))
    passed = exchange(start, "double", "beaver", "pass")
    assert worth(passed.result) == (other(colour), "single", 2)


def test_rule_13_after_a_raccoon_the_cube_stays_with_the_beaverer(colour):
    start, offers = at(turn=colour, rules={"beavers": 2}), ("double", "beaver", "raccoon")
    assert exchange(start, *offers).cube_status().actions == ("take", "pass")
    assert cube_of(exchange(start, *offers, "take")) == cube(8, other(colour))
    assert worth(exchange(start, *offers, "pass").result) == (colour, "single", 4)


@pytest.mark.parametrize(
    ("rules", "actions", "code"),
    [
        ({}, ["double", "beaver"], "beaver_not_allowed"),
        ({"beavers": 1}, ["double", "beaver", "raccoon"], "raccoon_not_allowed"),
        ({"beavers": 2}, ["double", "raccoon"], "raccoon_not_allowed"),
        ({"beavers": 2}, ["double", "beaver", "beaver"], "beaver_not_allowed"),
        ({"beavers": 2, "max_cube": 2}, ["double", "beaver"], "cube_at_limit"),
        ({"beavers": 2, "max_cube": 4}, ["double", "beaver", "raccoon"], "cube_at_limit"),
    ],
)
def test_rule_13_redoubles_need_their_option_and_room(colour, rules, actions, code):
    assert refused(exchange, at(turn=colour, rules=rules), *actions).code == code


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        ({"automatic_doubles": 2}, 4),
        ({"automatic_doubles": 9}, 8),
        ({"automatic_doubles": 9, "max_cube": 2}, 2),
    ],
)
def test_rule_13_automatic_doubles_leave_the_cube_centred(colour, rules, value):
    rolls = [{"black": 2, "white": 2}] * 3 + [{colour: 6, other(colour): 1}]
    assert cube_of(bgrules.start_game(rules=rules, opening_rolls=rolls).position) == cube(value)


@pytest.mark.parametrize("rules", [{"jacoby": True}, {"beavers": 1}, {"automatic_doubles": 1}])
def test_rule_13_is_for_money_play_only(colour, rules):
    refusal = refused(at, turn=colour, match={"length": 5}, rules=rules)
    assert refusal.pointer == f"/position/rules/{next(iter(rules))}"


@pytest.mark.parametrize(
    ("loser", "kind", "points"),
    [({BAR: 14}, "single", 4), ({18: 15}, "gammon", 8), ({19: 1, 6: 14}, "backgammon", 12)],
)
def test_rule_14_a_win_is_worth_one_two_or_three_times_the_cube(colour, loser, kind, points):
    assert asdict(won(colour, loser, cube=cube(4, colour)).result) == {
        "winner": colour,
        "kind": kind,
        "reason": "bear_off",
        "cube": 4,
        "points": points,
        "match": None,
    }


@pytest.mark.parametrize(
    ("place", "standard", "bar_only"),
    [
        (BAR, "backgammon", "backgammon"),
        (24, "backgammon", "gammon"),
        (19, "backgammon", "gammon"),
        (18, "gammon", "gammon"),
    ],
)
def test_rule_15_where_a_backgammon_counts(colour, place, standard, bar_only):
    loser = {place: 1, 6: 14}
    assert won(colour, loser).result.kind == standard
    assert won(colour, loser, rules={"backgammon": "bar_only"}).result.kind == bar_only


@pytest.mark.parametrize(("kind", "points"), [("single", 2), ("gammon", 4), ("backgammon", 6)])
def test_rule_16_a_resignation_is_worth_its_kind(colour, kind, points):
    doubled = at(turn="black", cube=cube(2, "black", offer="double"))
    answer = doubled.act(colour, "resign", accepted_by=other(colour), kind=kind)
    assert worth(answer.position.result) == (other(colour), kind, points)


def test_rule_16_only_a_single_game_once_a_checker_is_off(colour):
    one_off = at({6: 14}, {6: 15}, colour)
    answer = refused(one_off.act, colour, "resign", accepted_by=other(colour), kind="gammon")
    assert answer.code == "resignation_too_high"
    assert refused(one_off.act, colour, "offer_resignation", kind="gammon").code == answer.code


def test_rule_16_it_counts_once_the_opponent_accepts(colour):
    for accepted_by in (None, colour):
        answer = refused(at().act, colour, "resign", accepted_by=accepted_by, kind="single")
        assert answer.code == "resignation_not_accepted"


def test_rule_16_an_offer_awaits_the_opponents_answer(colour):
    offered = at(cube=cube(2, "white")).act(colour, "offer_resignation", kind="gammon").position
    assert refused(offered.act, colour, "accept_resignation").code == "wrong_player"
    assert refused(offered.act, "black", "move", [3, 1], move="8/4").code == "resignation_pending"
    result = offered.act(other(colour), "accept_resignation").position.result
    assert (*worth(result), result.reason) == (other(colour), "gammon", 4, "resignation")
    assert refused(at().act, colour, "reject_resignation").code == "no_resignation_pending"


def test_rule_17_a_concession_loses_the_match_even_with_an_offer_pending(colour):
    start = at(match=match(7, colour, 5, 2), resignation={"player": colour, "kind": "single"})
    result = start.act(colour, "concede", cause="time", relayed=False).position.result
    assert (result.points, result.match_winner, result.reason) == (5, other(colour), "concession")


@pytest.mark.parametrize(
    ("checkers", "stated", "points"),
    [({6: 15}, {}, 6), ({6: 14}, {}, 2), ({6: 15}, {"kind": "gammon"}, 4)],
)
def test_rule_17_for_money_it_costs_the_most_that_can_be_lost(colour, checkers, stated, points):
    start = at(checkers, turn=colour, cube=cube(2, colour))
    assert (
        start.act(
            colour, "concede", cause="absence", relayed=False, **stated
        ).position.result.points
        == points
    )


@pytest.mark.parametrize(
    ("loser", "winner", "rule", "points"),
    [
        ({8: 15}, {1: 1}, "standard", 2),
        ({8: 15}, {18: 1}, "standard", 3),
        ({19: 15}, {1: 1}, "standard", 3),
        ({19: 15}, {1: 1}, "bar_only", 2),
        ({19: 15}, {7: 1}, "bar_only", 3),
        ({25: 15}, {1: 1}, "none", 2),
    ],
)
def test_rule_17_it_costs_no_backgammon_that_cannot_happen(colour, loser, winner, rule, points):
    start = at(loser, winner, colour, rules={"backgammon": rule})
    assert (
        start.act(colour, "concede", cause="time", relayed=False).position.result.points == points
    )
    named = start.act(
        colour, "concede", cause="time", relayed=False, kind="backgammon"
    ).position.result
    assert named.points == (2 if rule == "none" else 3)


def test_rule_15_under_none_what_would_be_a_backgammon_is_a_gammon(colour):
    start = at({1: 1}, {25: 1, 23: 1, 6: 13}, colour, rules={"backgammon": "none"})
    result = start.play((2, 1), "1/off").position.result
    assert (result.kind, result.points) == ("gammon", 2)
