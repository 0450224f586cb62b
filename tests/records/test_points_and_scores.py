"""A game's stated points and the next score, held against the play."""

import pytest

import bgrules
from tests.support.records import (
    BLACK_CASHES,
    GAMMON,
    HYPER,
    OPENED,
    codes,
    found,
    mat,
    right,
    turns,
)


@pytest.mark.parametrize(
    ("score", "faults"), [((0, 4), ["crawford_game"]), ((1, 4), []), ((0, 3), [])]
)
def test_a_record_that_starts_at_match_point_against_nothing_starts_with_the_crawford_game(
    score, faults
):
    assert found(mat((*score, BLACK_CASHES)))[0] == faults


def test_a_missing_result_of_one_point_is_taken_from_a_later_score():
    replayed = bgrules.replay(mat((2, 0, OPENED + "2) 21: 13/10"), (3, 0, OPENED)))
    (warning,) = replayed.warnings
    assert (replayed.valid, replayed.games[0].result.points) == (True, 1)
    assert (warning.code, warning.line) == ("missing_result", 5)


def test_a_wrong_score_is_quoted():
    (fault,) = bgrules.replay(mat((0, 0, BLACK_CASHES), (2, 0, OPENED))).faults
    assert (fault.code, fault.text) == ("wrong_score", "2-0")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            OPENED + "2) Doubles => 2  Drops\n Wins 2 points",
            "A single game with the cube at 1 is worth 1, not 2.",
        ),
        (OPENED + " Wins 4 points", "A resignation here is worth 1 or 2 or 3, not 4."),
    ],
)
def test_wrong_points_say_what_the_game_is_worth(rows, message):
    assert [fault.message for fault in bgrules.replay(mat((0, 0, rows), length=0)).faults] == [
        message
    ]


def test_a_gammon_with_wrong_points_is_called_one():
    (fault,) = bgrules.replay(mat((0, 0, GAMMON + right("Wins 3 points")), header=HYPER)).faults
    assert fault.message == "A gammon with the cube at 1 is worth 2, not 3."


@pytest.mark.parametrize(("points", "kind"), [(2, "gammon"), (4, None)])
def test_a_resignation_has_the_kind_that_its_points_tell_if_they_tell_one(points, kind):
    record = bgrules.replay(mat((0, 0, OPENED + f" Wins {points} points"), length=0)).to_json()[
        "record"
    ]
    assert record["games"][0]["turns"][-1].get("kind") == kind


def test_a_resignation_without_points_is_single_and_says_so():
    replayed = bgrules.replay("(;GM[6]RE[W+R];W[31hefe];B[42qusu])")
    assert replayed.games[0].result.points == 1
    assert "counts as a single game" in replayed.warnings[-1].message


@pytest.mark.parametrize("rows", [OPENED, ""], ids=["in mid-game", "before any play"])
def test_a_match_lost_on_time_is_a_concession(api, rows):
    replay = api.replay(mat((1, 0, rows + " Wins 10 points and the match"), length=11))
    assert (codes(replay, "faults"), codes(replay, "warnings")) == ([], ["conceded_match"])
    assert (turns(replay)[-1], replay["record"]["winner"]) == (("white", "concede"), "black")


@pytest.mark.parametrize("wins", ["Wins 4 points", "Wins 5 points and the match"])
def test_a_last_result_that_nothing_explains_is_a_fault(api, wins):
    assert (
        codes(api.replay(mat((0, 0, f"{OPENED} {wins}"), length=11)), "faults")[0] == "wrong_points"
    )
