"""Rules 1 to 9 of docs/rules.md, each for both colours."""

import pytest

from tests.support.boards import BAR, ROLLS, START, other, position, side, steps

FAR = {1: 2}  # Two opposing checkers on the mover's 24-point, behind everything.


def opening_roll(colour, own, opponents):
    return {colour: own, other(colour): opponents}


def test_rule_1_my_point_is_the_opponents_25_minus_it(api, colour):
    assert api.verdict(position({10: 1}, {18: 2}, colour), [3, 1], "10/7/6") == "point_blocked"
    assert api.verdict(position({10: 1}, {7: 2}, colour), [3, 1], "10/7/6") == "10/6"


def test_rule_1_checkers_move_from_24_towards_1(api, colour):
    assert api.verdict(position(turn=colour), [3, 1], "6/9 6/7") == "wrong_direction"


@pytest.mark.parametrize(
    ("variant", "checkers"),
    [
        ("standard", {"24": 2, "13": 5, "8": 3, "6": 5}),
        ("nackgammon", {"24": 2, "23": 2, "13": 4, "8": 3, "6": 4}),
        ("hypergammon", {"24": 1, "23": 1, "22": 1}),
    ],
)
def test_rule_2_starting_position(api, colour, variant, checkers):
    game = api.post("/v1/games", rules={"variant": variant})
    assert game["position"]["board"][colour] == checkers


def test_rule_3_the_higher_roller_plays_both_numbers_after_any_ties(api, colour):
    rolls = [opening_roll(colour, 4, 4), opening_roll(colour, 5, 2)]
    game = api.post("/v1/games", opening_rolls=rolls)
    assert (game["position"]["turn"], game["dice"]) == (colour, [5, 2])
    assert game["position"]["cube"] == {"value": 1, "owner": None}


def test_rule_3_the_opening_move_has_no_doublet_and_no_double(api, colour):
    opening = position(turn=colour, opening=True)
    assert api.refused("/v1/moves", position=opening, dice=[4, 4])["code"] == "opening_doublet"
    assert api.cube(opening)["reason"] == "opening_move"


def test_rule_3_turns_alternate(api, colour):
    after = api.moves(position(turn=colour, opening=True), [3, 1])["moves"][0]["position"]
    assert after["turn"] == other(colour)
    assert "opening" not in after


def test_rule_4_one_checker_may_take_both_dice_if_it_can_land_between(api, colour):
    assert api.notations(position({20: 1}, {8: 2}, colour), [3, 1]) == {"20/16"}
    assert api.notations(position({20: 1}, {8: 2, 6: 2}, colour), [3, 1]) == set()


def test_rule_4_a_doublet_is_four_steps(api, colour):
    (move,) = api.moves(position({20: 1}, FAR, colour), [3, 3])["moves"]
    assert [(step["from"], step["to"]) for step in move["steps"]] == [
        (20, 17), (17, 14), (14, 11), (11, 8)
    ]  # fmt: skip


def test_rule_5_a_blot_goes_to_the_bar(api, colour):
    move = api.validate(position({10: 2}, {18: 1, 1: 2}, colour), [3, 1], "10/7 10/9")["move"]
    assert move["position"]["board"] == position({9: 1, 7: 1}, {BAR: 1, 1: 2}, colour)["board"]


def test_rule_5_own_checkers_never_block_and_two_opposing_ones_do(api, colour):
    crowded = position({10: 2, 7: 13}, {16: 2}, colour)
    assert api.verdict(crowded, [3, 1], "10/7 7/6") == "10/6"
    assert api.verdict(crowded, [3, 1], "10/9 10/7") == "point_blocked"


def test_rule_6_die_d_enters_on_25_minus_d(api, colour):
    assert api.notations(position({BAR: 2, 8: 2}, {9: 2}, colour), [6, 2]) == {"Bar/23, Bar/19"}


def test_rule_6_nothing_else_moves_while_a_checker_is_on_the_bar(api, colour):
    waiting = position({BAR: 2, 13: 2}, {6: 2}, colour)
    assert api.notations(waiting, [6, 2]) == {"Bar/23"}
    assert api.verdict(waiting, [6, 2], "Bar/23 13/7") == "must_enter_from_bar"


def test_rule_7_a_die_that_becomes_playable_must_be_played(api, colour):
    six_blocked_at_first = position({24: 1}, {7: 2}, colour)
    assert api.notations(six_blocked_at_first, [6, 1]) == {"24/17"}
    assert api.verdict(six_blocked_at_first, [6, 1], "24/23") == "must_play_more_dice"


def test_rule_7_the_higher_die_when_only_one_can_be_played(api, colour):
    assert (
        api.verdict(position({24: 1}, {12: 2}, colour), [5, 6], "24/19") == "must_play_higher_die"
    )


def test_rule_7_the_lower_die_when_the_higher_cannot_be_played(api, colour):
    assert api.notations(position({24: 1}, {7: 2, 12: 2}, colour), [6, 5]) == {"24/19"}


@pytest.mark.parametrize(
    ("mover", "opponent", "reason", "notation"),
    [
        ({24: 1}, {7: 2, 6: 2}, "blocked", "0"),
        ({BAR: 1}, {6: 2, 5: 2}, "no_entry", "0"),
        ({BAR: 1}, dict.fromkeys(range(1, 7), 2), "closed_board", ""),
    ],
)
def test_rule_7_with_nothing_playable_the_turn_is_forfeited(
    api, colour, mover, opponent, reason, notation
):
    stuck = position(mover, opponent, colour)
    answer = api.moves(stuck, [6, 5])
    assert answer["moves"] == []
    assert answer["forfeit"] == {
        "notation": notation,
        "steps": [],
        "position": {**stuck, "turn": other(colour), "cube": {"value": 1, "owner": None}},
        "result": None,
        "reason": reason,
    }
    assert api.verdict(stuck, [6, 5], []) == api.verdict(stuck, [6, 5], "0") == notation


def test_rule_8_all_checkers_must_be_home_at_that_step(api, colour):
    nearly = position({7: 1, 6: 1}, FAR, colour)
    assert api.verdict(nearly, [6, 1], steps((6, 0), (7, 6))) == "not_all_home"
    assert api.verdict(nearly, [6, 1], steps((7, 6), (6, 0))) == "7/off"


def test_rule_8_a_higher_die_bears_off_only_from_the_highest_point(api, colour):
    home = position({4: 2, 2: 1}, FAR, colour)
    assert api.notations(home, [6, 5]) == {"4/off(2)"}
    assert api.verdict(home, [6, 5], "4/off 2/off") == "higher_checker_remains"


def test_rule_8_moving_inside_the_home_board_is_allowed(api, colour):
    assert api.verdict(position({6: 2, 2: 1, 1: 1}, FAR, colour), [2, 1], "6/4 6/5") == "6/5, 6/4"


def test_rule_8_a_hit_checker_must_come_home_again(api, colour):
    was_hit = position({BAR: 1, 2: 3}, {12: 2}, colour)
    assert api.verdict(was_hit, [3, 2], "Bar/22 2/off") == "not_all_home"


def test_rule_9_the_game_ends_with_dice_left_over(api, colour):
    (move,) = api.moves(position({2: 1}, FAR, colour), [5, 5])["moves"]
    assert (len(move["steps"]), move["result"]["winner"]) == (1, colour)
    assert move["position"]["board"][colour] == side({})


def test_rule_9_a_shorter_sequence_is_legal_exactly_when_a_full_one_matches(api, colour):
    assert api.verdict(position({3: 1}, FAR, colour), [6, 1], steps((3, 0))) == "3/off"
    blot_on_the_way = position({3: 1}, {23: 1}, colour)
    assert api.verdict(blot_on_the_way, [6, 1], steps((3, 0))) == "must_play_more_dice"


def test_counts_from_the_start(api, colour):
    start = position(START, START, colour)
    counts = {dice: len(api.moves(start, dice)["moves"]) for dice in ROLLS}
    assert (counts[3, 1], counts[4, 4], sum(counts.values())) == (16, 52, 447)


def test_moves_are_ordered_by_what_they_leave_behind(api, colour):
    listed = api.moves(position({10: 1, 8: 1}, {16: 1, 1: 2}, colour), [2, 1])["moves"]
    assert [move["notation"] for move in listed] == ["10/7", "10/9*/7", "10/9*, 8/6", "8/5"]
