"""Array boards, compact moves and the comparison, against the reference implementation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import reference
from tests.support.arrays import LAYOUTS, wildbg
from tests.support.boards import ROLLS, START, from_counts, position, sides_of
from tests.support.effort import examples
from tests.support.strategies import BOARD, COLOUR, ROLL

LAYOUT = st.sampled_from(list(LAYOUTS))
OPENING = sides_of(position(), "black")


def results(board, dice):
    return sorted({*reference.legal_sequences(board, dice).values()} - {board})


def compared(api, board, dice, boards, layout="wildbg"):
    asked = {"layout": layout, "board": LAYOUTS[layout](board), "dice": dice}
    return api.post("/v1/moves/compare", **asked, boards=boards)


@given(BOARD, LAYOUT, COLOUR)
def test_an_array_converts_both_ways(api, board, layout, turn):
    array, stated = LAYOUTS[layout](board), from_counts(board, turn)
    assert api.convert(stated, layout=layout)["array"] == array
    back = api.post("/v1/positions/convert", layout=layout, board=array, turn=turn)["position"]
    assert (back["board"], back["turn"]) == (stated["board"], turn)


@settings(max_examples=examples(60))
@given(BOARD, ROLL, LAYOUT)
def test_compact_moves_are_the_listed_moves_and_their_boards_agree(api, board, dice, layout):
    asked = {"layout": layout, "board": LAYOUTS[layout](board), "dice": dice}
    (roll,) = api.post("/v1/moves/compact", **asked, boards=True)["rolls"]
    listed = [move["steps"] for move in api.moves(from_counts(board), dice)["moves"]]
    assert roll["plays"] == [[at for s in steps for at in (s["from"], s["to"])] for steps in listed]
    assert sorted(roll["boards"]) == sorted(map(LAYOUTS[layout], results(board, dice)))
    assert compared(api, board, dice, roll["boards"][::-1] * 2, layout)["agrees"]


def test_without_dice_all_21_rolls_have_the_447_known_plays(api):
    rolls = api.post("/v1/moves/compact", position=position())["rolls"]
    assert [tuple(roll["dice"]) for roll in rolls] == ROLLS
    assert sum(len(roll["plays"]) for roll in rolls) == 447


def test_a_comparison_names_what_is_missing_and_what_is_illegal(api):
    def after(mover):
        return sides_of(position({1: 2, **mover}, {12: 2}), "black")

    answer = compared(api, after({24: 1}), [6, 5], [wildbg(after({19: 1}))])
    assert [each["notation"] for each in answer["missing"]] == ["24/18"]
    assert [(each["index"], each["code"]) for each in answer["illegal"]] == [
        (0, "must_play_higher_die")
    ]
    assert (answer["agrees"], answer["hint"]) == (False, None)


@pytest.mark.parametrize("boards", [[], [0]], ids=["no boards", "the unmoved board"])
def test_a_forfeit_is_written_either_way(api, boards):
    board = sides_of(position({25: 1}, {6: 2}), "black")
    assert compared(api, board, [6, 6], [wildbg(board) for _ in boards])["agrees"]


def mirrored(board):
    return wildbg(board)[::-1]


@pytest.mark.parametrize(
    ("asked", "written", "code"),
    [
        (wildbg, lambda board: wildbg(board[::-1]), "flipped"),
        (mirrored, mirrored, "mirrored"),
        (wildbg, LAYOUTS["pgx"], "other_layout"),
    ],
)
def test_an_answer_that_is_right_in_another_view_gets_a_hint(api, asked, written, code):
    boards = [*map(written, results(OPENING, (3, 1)))]
    question = {"layout": "wildbg", "board": asked(OPENING), "dice": [3, 1]}
    answer = api.post("/v1/moves/compare", **question, boards=boards)
    assert (answer["agrees"], answer["hint"]["code"]) == (False, code)


@pytest.mark.parametrize(
    ("after", "cause"),
    [
        ({**START, 8: 2, 5: 1}, "must_play_more_dice"),
        ({**START, 13: 4, 12: 1, 8: 2, 5: 1}, "point_blocked"),
        ({**START, 8: 2, 2: 1}, "die_not_rolled"),
        ({**START, 8: 2, 11: 1}, "wrong_direction"),
    ],
)
def test_a_refused_board_has_a_cause(api, after, cause):
    reason = api.validate(position(), [3, 1], {"board": position(after)["board"]})["reason"]
    assert (reason["code"], reason["cause"]) == ("unreachable_board", cause)


@pytest.mark.parametrize(
    ("fields", "status", "pointer"),
    [
        ({"board": wildbg(OPENING)}, 400, "/layout"),
        ({"layout": "wildbg"}, 400, "/position"),
        ({"layout": "wildbg", "board": [0] * 25}, 400, "/board"),
        ({"layout": "wildbg", "board": [0] * 25 + [True]}, 400, "/board/25"),
        ({"layout": "gnubg", "board": wildbg(OPENING)}, 422, "/board"),
        ({"layout": "wildbg", "board": [1] + [0] * 25}, 422, "/board"),
    ],
)
def test_a_bad_array_is_refused_at_its_field(api, fields, status, pointer):
    assert api.refused("/v1/moves/compact", status, **fields)["errors"][0]["pointer"] == pointer


def test_the_new_operations_count_towards_a_batchs_moves(api):
    item = {"path": "/v1/moves/compact", "body": {"position": position()}}
    assert len(api.post("/v1/batch", requests=[item] * (50_000 // 447))["responses"]) == 111
    assert api.refused("/v1/batch", 413, requests=[item] * 112)["code"] == "too_large"
