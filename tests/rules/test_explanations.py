"""A refusal names the numbers that the reader needs, and the right ones."""

import pytest

import bgrules
from tests.support.boards import BAR, START, match, other, position
from tests.support.frames import App
from tests.support.rules import at, refused

FRAME = bgrules.Frame(**App("white", 1).frame)
"""Black's own numbers, in which a step may be a drag over several dice."""


@pytest.mark.parametrize(
    ("offer", "action", "task"),
    [({}, "double", "Black to play"), ({"offer": "double"}, "take", "White to answer the double")],
)
def test_the_wrong_player_is_told_who_has_to_do_what(offer, action, task):
    start = at(cube={"value": 1, "owner": None, **offer})
    assert task in refused(start.act, other(start.awaiting.player), action).message


@pytest.mark.parametrize(
    ("black", "gap", "mentions_off"),
    [
        ({"6": 13}, "2 missing", True),
        ({"6": 15, "5": 1}, "1 too many", False),
        ({"6": 15, "off": 3}, "3 too many", True),
    ],
)
def test_a_wrong_count_of_checkers_says_by_how_many(black, gap, mentions_off):
    board = {"black": black, "white": {"6": 15}}
    message = refused(bgrules.Position.from_json, {"board": board, "turn": "black"}).message
    assert (f": {gap}." in message, '"off"' in message) == (True, mentions_off)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"mover": {20: 1}, "opponent": {5: 1}}, "Black's 20 is White's 5."),
        ({"mover": {}, "opponent": {}}, "Both sides have borne off"),
        ({"match": match(5, "black", 2, 1, True)}, "Crawford game at 2-1 in a 5-point match"),
        ({"match": match(5, "black", 4, 1, True), "rules": {"crawford": False}}, '"crawford" off'),
        ({"cube": {"value": 8, "owner": "black"}, "rules": {"max_cube": 4}}, "limit of 4"),
    ],
)
def test_an_impossible_position_names_its_cause(fields, words):
    assert words in refused(at, **fields).message


@pytest.mark.parametrize(
    ("sides", "dice", "move", "words"),
    [
        ((START,), (3, 1), "13/8", "cannot move a checker from point 13 to point 8."),
        (({6: 2}, {6: 2}), (3, 1), "6/off", "cannot move a checker from point 6 off."),
        ((START,), (3, 1), "8/5 13/10", "need more dice"),
        ((START,), (3, 1), [(13, 8)], "needs a 5, with 3 and 1 left"),
        ((START,), (3, 1), [(8, 5), (6, 5), (6, 5)], "with no die left"),
        ((START,), (3, 1), [(13, 9)], "in 2 steps: 13 to 10, then 10 to 9."),
        ((START,), (3, 1), [(13, 9, 4)], "needs a 4"),
        ((START,), (3, 1), [(13, 6)], "several steps, with 3 and 1 left"),
        ((START,), (5, 5), [(24, 14)], "several steps. Point 19 is blocked"),
        (({5: 1, 3: 1}, {6: 2}), (6, 6), [(3, 0)], "cannot bear off from point 3"),
    ],
)
def test_a_move_that_the_dice_do_not_give_says_what_they_give(sides, dice, move, words):
    assert words in refused(at(*sides).play, dice, move).message


@pytest.mark.parametrize(("end", "die"), [(8, 5), (6, None)])
def test_the_die_that_a_step_needs_is_a_fact_only_if_there_is_such_a_die(end, die):
    assert refused(at().play, (3, 1), [(13, end)]).facts.die == die


@pytest.mark.parametrize(("dice", "die"), [((3, 1), None), ((3, 3), 3)])
def test_the_die_still_to_play_is_a_fact_only_if_it_is_one_number(dice, die):
    assert refused(at().play, dice, []).facts.die == die


def test_of_two_readings_of_a_play_the_one_that_gets_further_is_explained():
    start = at({13: 1, 6: 2}, {15: 2, 16: 2})  # Black's 10 and 9 are blocked, and 12 is open.
    after = position({9: 1, 6: 2}, {15: 2, 16: 2})["board"]
    assert refused(start.play, (3, 1), "13/9").facts.point == 9
    assert refused(start.play, (3, 1), {"board": after}).facts.point == 9


def test_a_board_that_cannot_be_has_no_cause_among_the_rules_of_movement():
    after = position({24: 2, 13: 5, 8: 2, 6: 5, 5: 1})["board"]
    after["white"]["6"] -= 1
    assert refused(at().play, (3, 1), {"board": after}).cause is None


def test_a_move_that_hits_either_way_names_both_blots_and_shows_the_first():
    refusal = refused(at({13: 1}, {13: 1, 15: 1}).play, (3, 1), "13/9")
    assert "on point 10 or point 12 on its way" in refusal.message
    assert (refusal.facts.point, refusal.facts.example[0].end) == (10, 10)


def test_a_hit_at_the_end_of_a_move_does_not_make_it_ambiguous():
    assert at({13: 1}, {15: 1, 16: 1}).play((3, 1), "13/9*").notation == "13/9*"


def test_a_move_with_one_route_need_not_name_the_blot_on_it():
    assert at({13: 1}, {13: 2, 15: 1}).play((3, 1), "13/9").notation == "13/10*/9"


@pytest.mark.parametrize(
    ("mover", "dice", "drag", "stops"),
    [({13: 1}, (2, 2), (13, 5), [11, 9, 7, 5]), ({BAR: 1}, (6, 6), (25, 1), [19, 13, 7, 1])],
)
def test_a_drag_may_use_every_die(mover, dice, drag, stops):
    move = at(mover, {1: 2}).play(dice, [drag], frame=FRAME)
    assert [step.end for step in move.steps] == stops


def test_a_drag_whose_dice_are_one_step_is_that_step():
    move = at({2: 1}, {6: 2}).play((2, 1), [(2, 0)], frame=FRAME)
    assert move.position.result.winner == "black"


@pytest.mark.parametrize(
    ("sides", "dice", "forced"),
    [
        (({13: 1}, {6: 2}), (3, 1), True),
        (({13: 1}, {15: 1}), (3, 1), False),
        (({13: 1, 8: 1}, {6: 2}), (3, 1), False),
        (({13: 1}, {6: 2}), (2, 2), True),
    ],
)
def test_a_turn_is_forced_if_both_sides_end_alike_whatever_is_played(sides, dice, forced):
    assert at(*sides).graph(dice).forced == forced


def test_no_first_step_is_offered_that_leaves_the_other_die_unplayable():
    start = at({24: 1, 8: 1}, {2: 2, 23: 2, 24: 2, 8: 2})  # Black's 23, 17, 2 and 1 are blocked.
    assert [edge.step[:2] for edge in start.graph((6, 1)).nodes[0].next] == [(24, 18), (8, 7)]
    start = at({24: 1, 13: 1}, {7: 2, 8: 2, 19: 2})  # Now 18, 17 and 6: only 13/7 plays the 6.
    assert [edge.step[:2] for edge in start.graph((6, 1)).nodes[0].next] == [(24, 23), (13, 7)]


def test_the_higher_die_does_not_come_before_the_rearmost_checker():
    steps = [edge.step[:2] for edge in at({13: 1, 12: 1}, {6: 2}).graph((6, 1)).nodes[0].next]
    assert steps == [(13, 7), (13, 12), (12, 6), (12, 11)]


def test_the_plays_of_a_doublet_are_listed_rearmost_first():
    moves = at({13: 4, 4: 1}, {6: 2}).moves((3, 3))
    assert (moves[0].notation, moves[-1].notation) == ("13/10(4)", "13/1")


def test_without_the_crawford_rule_a_match_point_has_one_spelling():
    def off(**crawford):
        return at(
            match={"length": 5, "score": {"black": 4, "white": 0}, **crawford},
            rules={"crawford": False},
        )

    assert off() == off(crawford=False)


def test_a_match_says_whether_it_is_the_crawford_game_only_at_match_point():
    for score, crawford in (((4, 0), False), ((4, 4), None), ((3, 0), None)):
        assert bgrules.Match(5, bgrules.Score(*score), False).crawford is crawford


def test_a_drag_off_the_board_takes_one_die_if_the_rest_of_the_move_needs_the_other():
    move = at({2: 2}, {6: 2}).play((6, 1), [(2, 0), (2, 1)], frame=FRAME)
    assert [step.die for step in move.steps] == [6, 1]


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
