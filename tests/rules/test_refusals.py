"""Each reason for which a move is illegal, with the step that it blames."""

import pytest

from bgrules.api.contract import contract
from tests.support.boards import BAR, START, position, steps
from tests.support.rules import at, refused

FAR = {1: 2}
BLOTS = {7: 1, 6: 1}
PENDING = {"cube": {"value": 1, "offer": "double"}}
OFFERED = {"resignation": {"player": "white", "kind": "single"}}

# code, mover, opponent, dice, move, step, other fields of the position
REFUSALS = [
    ("no_checker", START, START, (3, 1), steps((8, 5), (7, 6)), 1, {}),
    ("no_checker", START, START, (3, 1), "Bar/22 8/7", None, {}),
    ("no_checker", {1: 1}, FAR, (2, 1), steps((1, 0), (1, 0)), 1, {}),
    ("wrong_direction", START, START, (3, 1), steps((6, 9)), 0, {}),
    ("wrong_direction", START, START, (3, 1), steps((6, 6)), 0, {}),
    ("wrong_direction", START, START, (3, 1), "off/3", None, {}),
    ("must_enter_from_bar", {BAR: 1, 8: 1}, FAR, (3, 2), steps((8, 5), (25, 23)), 0, {}),
    ("point_blocked", START, START, (5, 1), steps((8, 7), (24, 19)), 1, {}),
    ("point_blocked", START, START, (6, 5), "24/19/13", None, {}),
    ("die_not_rolled", START, START, (3, 1), steps((8, 5), (8, 5)), 1, {}),
    ("die_not_rolled", START, START, (3, 1), steps((8, 4)), 0, {}),
    ("die_not_rolled", START, START, (3, 1), steps((8, 5, 1)), 0, {}),
    ("die_not_rolled", START, START, (2, 2), steps(*[(13, 11)] * 5), 4, {}),
    ("die_not_rolled", START, START, (3, 1), "8/6 6/4", None, {}),
    ("die_not_rolled", START, START, (3, 1), "8/5(15)", None, {}),
    ("die_not_rolled", START, START, (3, 1), "42: 8/4", None, {}),
    ("not_all_home", START, START, (6, 1), steps((6, 0)), 0, {}),
    ("higher_checker_remains", {5: 1, 2: 1}, FAR, (4, 3), steps((2, 0)), 0, {}),
    ("must_play_more_dice", START, START, (3, 1), [], None, {}),
    ("must_play_more_dice", START, START, (2, 2), "13/11(3)", None, {}),
    ("must_play_more_dice", {4: 1, 2: 1}, FAR, (4, 2), steps((4, 0)), None, {}),
    ("must_play_higher_die", {24: 1}, {12: 2}, (6, 5), steps((24, 19)), None, {}),
    ("false_hit", START, START, (3, 1), "8/5* 6/5", None, {}),
    ("false_hit", START, START, (3, 1), steps((8, 5, 3, True)), 0, {}),
    ("false_hit", {24: 2}, BLOTS, (6, 5), steps((24, 18, 6, False)), 0, {}),
    ("false_hit", {2: 1}, FAR, (6, 5), "2/off*", None, {}),
    ("ambiguous_move", {24: 2}, BLOTS, (6, 5), "24/13", None, {}),
    ("unreachable_board", START, START, (3, 1), {"board": position()["board"]}, None, {}),
    ("unreachable_board", START, START, (3, 1), {"board": {"black": {}, "white": {}}}, None, {}),
    ("double_pending", START, START, (3, 1), "8/5 6/5", None, PENDING),
    ("resignation_pending", START, START, (3, 1), "8/5 6/5", None, OFFERED),
    ("game_over", {6: 1}, {}, (6, 1), "6/off", None, {}),
]


@pytest.mark.parametrize(("code", "mover", "opponent", "dice", "move", "step", "more"), REFUSALS)
def test_refusal(colour, code, mover, opponent, dice, move, step, more):
    refusal = refused(at(mover, opponent, colour, **more).play, dice, move)
    assert (refusal.code, refusal.step) == (code, step)


@pytest.mark.parametrize(
    ("dice", "step", "words"),
    [
        ((6, 5), (24, 13), "can get there in 2 steps: 24 to 18, then 18 to 13"),
        ((4, 3), (8, 1), "Point 1 is blocked"),
        ((2, 1), (24, 13), "Nor can the checker get there"),
    ],
)
def test_a_step_of_several_dice_is_told_whether_the_checker_can_get_there(dice, step, words):
    refusal = refused(at().play, dice, [step])
    assert refusal.code == "die_not_rolled"
    assert refusal.message.startswith("A step is one die")
    assert words in refusal.message


@pytest.mark.parametrize(("mover", "example"), [({5: 1, 4: 1}, "5/4/off"), ({7: 1}, "7/off")])
def test_the_example_of_both_dice_never_looks_like_one_die(mover, example):
    refusal = refused(at(mover, {22: 2}).play, (6, 1), [])
    assert str(refusal) == f"Both dice can be played here, for example {example}."


def test_every_code_of_the_contract_is_reached():
    codes = contract()["components"]["schemas"]["Refusal"]["properties"]["code"]
    assert {code for code, *_ in REFUSALS} == set(codes["x-extensible-enum"])


def test_a_missing_die_is_the_smallest_that_lets_the_play_be_completed(colour):
    def dice_used(checkers, dice, *pairs):
        move = at(checkers, FAR, colour).play(dice, pairs)
        return [step.die for step in move.steps]

    assert dice_used({3: 1, 2: 2}, (6, 4), (3, 0), (2, 0)) == [4, 6]
    assert dice_used({3: 2}, (6, 2), (3, 0), (3, 1)) == [6, 2]
    assert dice_used({4: 1, 3: 1}, (6, 4), (4, 0), (3, 0)) == [4, 6]


@pytest.mark.parametrize(
    ("mover", "opponent", "dice", "so_far", "code", "step"),
    [
        ({24: 1, 13: 1}, {19: 2, 13: 2, 2: 2}, (6, 1), [(13, 7)], "must_play_more_dice", 0),
        ({24: 1}, {12: 2}, (6, 5), [(24, 19)], "must_play_higher_die", 0),
        (START, START, (5, 1), [(8, 7), (24, 19)], "point_blocked", 1),
    ],
)
def test_next_refuses_steps_that_cannot_be_completed(
    colour, mover, opponent, dice, so_far, code, step
):
    refusal = refused(at(mover, opponent, colour).next_steps, dice, so_far)
    assert (refusal.code, refusal.step) == (code, step)
