"""Rules 1 to 9 of docs/rules.md, each for both colours."""

import pytest

import bgrules
from tests.support.boards import BAR, OFF, ROLLS, START, other, steps
from tests.support.rules import at, notations, refused, verdict

FAR = {1: 2}  # Two opposing checkers on the mover's 24-point, behind everything.


def opening_roll(colour, own, opponents):
    return {colour: own, other(colour): opponents}


def test_rule_1_my_point_is_the_opponents_25_minus_it(colour):
    assert verdict(at({10: 1}, {18: 2}, colour), [3, 1], "10/7/6") == "point_blocked"
    assert verdict(at({10: 1}, {7: 2}, colour), [3, 1], "10/7/6") == "10/6"


def test_rule_1_checkers_move_from_24_towards_1(colour):
    assert verdict(at(turn=colour), [3, 1], "6/9 6/7") == "wrong_direction"


@pytest.mark.parametrize(
    ("variant", "checkers"),
    [
        ("standard", {24: 2, 13: 5, 8: 3, 6: 5}),
        ("nackgammon", {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}),
        ("hypergammon", {24: 1, 23: 1, 22: 1}),
    ],
)
def test_rule_2_starting_position(colour, variant, checkers):
    assert bgrules.start_game(rules={"variant": variant}).position.checkers(colour) == checkers


def test_rule_3_the_higher_roller_plays_both_numbers_after_any_ties(colour):
    rolls = [opening_roll(colour, 4, 4), opening_roll(colour, 5, 2)]
    game = bgrules.start_game(opening_rolls=rolls)
    assert (game.position.turn, game.dice, game.position.cube.value) == (colour, (5, 2), 1)


def test_rule_3_the_opening_move_has_no_doublet_and_no_double(colour):
    opening = at(turn=colour, opening=True)
    assert refused(opening.moves, [4, 4]).code == "opening_doublet"
    assert opening.cube_status().reason == "opening_move"


def test_rule_3_turns_alternate(colour):
    after = at(turn=colour, opening=True).moves([3, 1])[0].position
    assert (after.turn, after.cube_status().can_double) == (other(colour), True)


def test_rule_4_one_checker_may_take_both_dice_if_it_can_land_between(colour):
    assert notations(at({20: 1}, {8: 2}, colour), [3, 1]) == {"20/16"}
    assert notations(at({20: 1}, {8: 2, 6: 2}, colour), [3, 1]) == set()


def test_rule_4_a_doublet_is_four_steps(colour):
    (move,) = at({20: 1}, FAR, colour).moves([3, 3])
    assert [(step.start, step.end) for step in move.steps] == [
        (20, 17), (17, 14), (14, 11), (11, 8)
    ]  # fmt: skip


def test_rule_5_a_blot_goes_to_the_bar(colour):
    move = at({10: 2}, {18: 1, 1: 2}, colour).play([3, 1], "10/7 10/9")
    assert move.position == at({BAR: 1, 1: 2}, {9: 1, 7: 1}, other(colour))


def test_rule_5_own_checkers_never_block_and_two_opposing_ones_do(colour):
    crowded = at({10: 2, 7: 13}, {16: 2}, colour)
    assert verdict(crowded, [3, 1], "10/7 7/6") == "10/6"
    assert verdict(crowded, [3, 1], "10/9 10/7") == "point_blocked"


def test_rule_6_die_d_enters_on_25_minus_d(colour):
    assert notations(at({BAR: 2, 8: 2}, {9: 2}, colour), [6, 2]) == {"Bar/23, Bar/19"}


def test_rule_6_nothing_else_moves_while_a_checker_is_on_the_bar(colour):
    waiting = at({BAR: 2, 13: 2}, {6: 2}, colour)
    assert notations(waiting, [6, 2]) == {"Bar/23"}
    assert verdict(waiting, [6, 2], "Bar/23 13/7") == "must_enter_from_bar"


def test_rule_7_a_die_that_becomes_playable_must_be_played(colour):
    six_blocked_at_first = at({24: 1}, {7: 2}, colour)
    assert notations(six_blocked_at_first, [6, 1]) == {"24/17"}
    assert verdict(six_blocked_at_first, [6, 1], "24/23") == "must_play_more_dice"


def test_rule_7_the_higher_die_when_only_one_can_be_played(colour):
    assert verdict(at({24: 1}, {12: 2}, colour), [5, 6], "24/19") == "must_play_higher_die"


def test_rule_7_the_lower_die_when_the_higher_cannot_be_played(colour):
    assert notations(at({24: 1}, {7: 2, 12: 2}, colour), [6, 5]) == {"24/19"}


@pytest.mark.parametrize(
    ("mover", "opponent", "notation"),
    [
        ({24: 1}, {7: 2, 6: 2}, "0"),
        ({BAR: 1}, {6: 2, 5: 2}, "0"),
        ({BAR: 1}, dict.fromkeys(range(1, 7), 2), ""),
    ],
)
def test_rule_7_with_nothing_playable_the_turn_is_forfeited(colour, mover, opponent, notation):
    stuck = at(mover, opponent, colour)
    assert stuck.moves([6, 5]) == ()
    assert stuck.play([6, 5], []).position == at(opponent, mover, other(colour))
    assert verdict(stuck, [6, 5], []) == verdict(stuck, [6, 5], "0") == notation


def test_rule_8_all_checkers_must_be_home_at_that_step(colour):
    nearly = at({7: 1, 6: 1}, FAR, colour)
    assert verdict(nearly, [6, 1], steps((6, 0), (7, 6))) == "not_all_home"
    assert verdict(nearly, [6, 1], steps((7, 6), (6, 0))) == "7/off"


def test_rule_8_a_higher_die_bears_off_only_from_the_highest_point(colour):
    home = at({4: 2, 2: 1}, FAR, colour)
    assert notations(home, [6, 5]) == {"4/off(2)"}
    assert verdict(home, [6, 5], "4/off 2/off") == "higher_checker_remains"


def test_rule_8_moving_inside_the_home_board_is_allowed(colour):
    assert verdict(at({6: 2, 2: 1, 1: 1}, FAR, colour), [2, 1], "6/4 6/5") == "6/5, 6/4"


def test_rule_8_a_hit_checker_must_come_home_again(colour):
    was_hit = at({BAR: 1, 2: 3}, {12: 2}, colour)
    assert verdict(was_hit, [3, 2], "Bar/22 2/off") == "not_all_home"


def test_rule_9_the_game_ends_with_dice_left_over(colour):
    (move,) = at({2: 1}, FAR, colour).moves([5, 5])
    assert (len(move.steps), move.position.result.winner) == (1, colour)
    assert move.position.checkers(colour) == {OFF: 15}


def test_rule_9_a_shorter_sequence_is_legal_exactly_when_a_full_one_matches(colour):
    assert verdict(at({3: 1}, FAR, colour), [6, 1], steps((3, 0))) == "3/off"
    blot_on_the_way = at({3: 1}, {23: 1}, colour)
    assert verdict(blot_on_the_way, [6, 1], steps((3, 0))) == "must_play_more_dice"


def test_counts_from_the_start(colour):
    start = at(START, START, colour)
    counts = {dice: len(start.moves(dice)) for dice in ROLLS}
    assert (counts[3, 1], counts[4, 4], sum(counts.values())) == (16, 52, 447)


def test_moves_are_ordered_by_what_they_leave_behind(colour):
    listed = at({10: 1, 8: 1}, {16: 1, 1: 2}, colour).moves([2, 1])
    assert [move.notation for move in listed] == ["10/7", "10/9*/7", "10/9*, 8/6", "8/5"]
