"""Rules 10 to 16 of docs/rules.md, each for both colours."""

import pytest

from tests.support.boards import BAR, match, other, position


def cube(value, owner=None, **more):
    return {"value": value, "owner": owner, **more}


def exchange(api, start, *actions):
    """The answer after cube actions, made by the player on turn and the opponent by turns."""
    answer, player = {"position": start}, start["turn"]
    for action in actions:
        answer, player = api.act(answer["position"], player, action), other(player)
    return answer


def won(colour, loser, **fields):
    return position({}, loser, colour, **fields)


def worth(result):
    return result["winner"], result["kind"], result["points"]


def test_rule_10_a_centred_or_own_cube_may_be_turned(api, colour):
    allowed = {"player": colour, "actions": ["double"], "can_double": True, "reason": None}
    assert api.cube(position(turn=colour)) == allowed
    assert api.cube(position(turn=colour, cube=cube(2, colour))) == allowed
    assert (
        api.cube(position(turn=colour, cube=cube(2, other(colour))))["reason"] == "not_cube_owner"
    )


def test_rule_10_only_on_ones_own_turn_before_rolling(api, colour):
    assert api.act(position(turn=colour), other(colour), "double")["code"] == "wrong_player"
    assert api.act(position(turn=colour), colour, "double", [3, 1])["code"] == "already_rolled"
    assert api.cube(position(turn=colour), dice=[3, 1])["reason"] == "already_rolled"


def test_rule_10_a_closed_out_player_may_double(api, colour):
    assert api.cube(position({BAR: 1}, dict.fromkeys(range(1, 7), 2), colour))["can_double"]


def test_rule_10_a_pass_loses_the_stake_as_it_stood(api, colour):
    result = exchange(api, position(turn=colour, cube=cube(4, colour)), "double", "pass")["result"]
    assert (*worth(result), result["reason"]) == (colour, "single", 4, "pass")


def test_rule_10_a_take_owns_the_cube_at_twice_the_value(api, colour):
    after = exchange(api, position(turn=colour), "double", "take")["position"]
    assert (after["cube"], after["turn"]) == (cube(2, other(colour)), colour)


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
def test_rule_11_the_cube_stops_at_its_limit(api, colour, value, rules, reason):
    owned = cube(value, colour if value > 1 else None)
    assert api.cube(position(turn=colour, cube=owned, rules=rules))["reason"] == reason


def test_rule_12_nobody_doubles_in_the_crawford_game(api, colour):
    crawford = match(7, colour, 2, 6, crawford=True)
    assert api.cube(position(turn=colour, match=crawford))["reason"] == "crawford_game"
    assert api.cube(position(turn=other(colour), match=crawford))["reason"] == "crawford_game"
    assert api.cube(position(turn=colour, match=match(7, colour, 2, 6)))["can_double"]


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
    api, colour, before, rules, crawford_next
):
    result = api.result(won(colour, {6: 14}, match=match(7, colour, *before), rules=rules))
    assert result["match"] == match(7, colour, before[0] + 1, before[1], crawford_next)


def test_rule_12_a_one_point_match_has_no_crawford_game(api, colour):
    assert api.cube(position(turn=colour, match={"length": 1}))["reason"] == "dead_cube"
    flagged = position(turn=colour, match=match(1, colour, 0, 0, crawford=True))
    assert api.refused("/v1/cube", position=flagged)["code"] == "impossible_position"


def test_rule_12_a_dead_cube_binds_only_its_player(api, colour):
    score = match(7, colour, 5, 4)
    assert (
        api.cube(position(turn=colour, match=score, cube=cube(2, colour)))["reason"] == "dead_cube"
    )
    theirs = position(turn=other(colour), match=score, cube=cube(2, other(colour)))
    assert api.cube(theirs)["can_double"]


def test_rule_12_the_score_is_not_capped(api, colour):
    result = api.result(won(colour, {6: 15}, match=match(7, colour, 5, 0), cube=cube(4, colour)))
    assert (result["match"], result["match_winner"]) == (match(7, colour, 13, 0), colour)


def test_rule_13_jacoby_counts_gammons_single_while_the_cube_is_centred(api, colour):
    jacoby = {"rules": {"jacoby": True}}
    assert worth(api.result(won(colour, {BAR: 15}, **jacoby))) == (colour, "single", 1)
    assert worth(api.result(won(colour, {6: 15}, cube=cube(2), **jacoby))) == (colour, "single", 2)
    turned = won(colour, {6: 15}, cube=cube(2, colour), **jacoby)
    assert worth(api.result(turned)) == (colour, "gammon", 4)


def test_rule_13_jacoby_holds_for_resignations(api, colour):
    start = position(turn=colour, rules={"jacoby": True})
    answer = api.act(start, colour, "resign", accepted_by=other(colour), kind="backgammon")
    assert worth(answer["result"]) == (other(colour), "single", 1)


def test_rule_13_a_beaver_keeps_the_cube_and_passing_it_costs_2(api, colour):
    start = position(turn=colour, rules={"beavers": 1})
    beavered = exchange(api, start, "double", "beaver")
    assert beavered["position"]["cube"] == cube(2, other(colour), offer="beaver")
    assert (beavered["cube"]["player"], beavered["cube"]["actions"]) == (colour, ["take", "pass"])
    taken = exchange(api, start, "double", "beaver", "take")
    assert taken["position"]["cube"] == cube(4, other(colour))
    passed = exchange(api, start, "double", "beaver", "pass")
    assert worth(passed["result"]) == (other(colour), "single", 2)


def test_rule_13_after_a_raccoon_the_cube_stays_with_the_beaverer(api, colour):
    start, offers = position(turn=colour, rules={"beavers": 2}), ("double", "beaver", "raccoon")
    assert exchange(api, start, *offers)["cube"]["actions"] == ["take", "pass"]
    assert exchange(api, start, *offers, "take")["position"]["cube"] == cube(8, other(colour))
    assert worth(exchange(api, start, *offers, "pass")["result"]) == (colour, "single", 4)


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
def test_rule_13_redoubles_need_their_option_and_room(api, colour, rules, actions, code):
    assert exchange(api, position(turn=colour, rules=rules), *actions)["code"] == code


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        ({"automatic_doubles": 2}, 4),
        ({"automatic_doubles": 9}, 8),
        ({"automatic_doubles": 9, "max_cube": 2}, 2),
    ],
)
def test_rule_13_automatic_doubles_leave_the_cube_centred(api, colour, rules, value):
    rolls = [{"black": 2, "white": 2}] * 3 + [{colour: 6, other(colour): 1}]
    assert api.post("/v1/games", rules=rules, opening_rolls=rolls)["position"]["cube"] == cube(
        value
    )


@pytest.mark.parametrize("rules", [{"jacoby": True}, {"beavers": 1}, {"automatic_doubles": 1}])
def test_rule_13_is_for_money_play_only(api, colour, rules):
    refusal = api.refused(
        "/v1/cube", position=position(turn=colour, match={"length": 5}, rules=rules)
    )
    assert refusal["errors"][0]["pointer"] == f"/position/rules/{next(iter(rules))}"


@pytest.mark.parametrize(
    ("loser", "kind", "points"),
    [({BAR: 14}, "single", 4), ({18: 15}, "gammon", 8), ({19: 1, 6: 14}, "backgammon", 12)],
)
def test_rule_14_a_win_is_worth_one_two_or_three_times_the_cube(api, colour, loser, kind, points):
    assert api.result(won(colour, loser, cube=cube(4, colour))) == {
        "winner": colour,
        "kind": kind,
        "reason": "bear_off",
        "cube": 4,
        "points": points,
        "match": None,
        "match_winner": None,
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
def test_rule_15_where_a_backgammon_counts(api, colour, place, standard, bar_only):
    loser = {place: 1, 6: 14}
    assert api.result(won(colour, loser))["kind"] == standard
    assert api.result(won(colour, loser, rules={"backgammon": "bar_only"}))["kind"] == bar_only


@pytest.mark.parametrize(("kind", "points"), [("single", 2), ("gammon", 4), ("backgammon", 6)])
def test_rule_16_a_resignation_is_worth_its_kind(api, colour, kind, points):
    doubled = position(turn="black", cube=cube(2, "black", offer="double"))
    answer = api.act(doubled, colour, "resign", accepted_by=other(colour), kind=kind)
    assert worth(answer["result"]) == (other(colour), kind, points)
    assert api.result(answer["position"]) == answer["result"]


def test_rule_16_only_a_single_game_once_a_checker_is_off(api, colour):
    one_off = position({6: 14}, {6: 15}, colour)
    answer = api.act(one_off, colour, "resign", accepted_by=other(colour), kind="gammon")
    assert answer["code"] == "resignation_too_high"


def test_rule_16_it_counts_once_the_opponent_accepts(api, colour):
    for accepted_by in (None, colour):
        answer = api.act(position(), colour, "resign", accepted_by=accepted_by, kind="single")
        assert answer["code"] == "resignation_not_accepted"
