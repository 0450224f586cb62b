"""What the Jacoby rule excuses in a record, and when it is inferred."""

import pytest

import bgrules
from tests.support.records import (
    GAMMON,
    HYPER,
    OPENED,
    codes,
    found,
    mat,
    right,
)

JACOBY = '; [Jacoby "On"]\n'


def test_a_resigned_gammon_is_excused_under_the_jacoby_rule_while_the_cube_is_centred():
    text = mat((0, 0, OPENED + " Wins 2 points"), length=0, header=JACOBY)
    assert found(text) == ([], ["unreliable_points"])


def test_with_an_owned_cube_the_jacoby_rule_excuses_no_points():
    rows = OPENED + "2) Doubles => 2  Takes\n3) Resigns single\n" + right("Wins 4 points")
    assert found(mat((0, 0, rows), length=0, header=JACOBY)) == (["wrong_points"], [])


def test_the_jacoby_rule_is_inferred_from_any_game_of_a_session():
    games = (
        (0, 0, "1) 65: 24/18 23/18\n Wins 1 point"),
        (1, 0, GAMMON + right("Wins 1 point")),
        (1, 1, ""),
    )
    assert found(mat(*games, length=0, header=HYPER)) == ([], ["jacoby_inferred"])


def test_a_resigned_gammon_or_an_empty_game_does_not_hide_the_jacoby_rule():
    resigned = "1) 65: 24/18 23/18\n Wins 2 points"
    games = ((0, 0, ""), (0, 0, resigned), (2, 0, GAMMON + right("Wins 1 point")), (2, 1, ""))
    assert "jacoby_inferred" in found(mat(*games, length=0, header=HYPER))[1]


def test_under_an_inferred_jacoby_rule_the_last_gammon_counts_single_whatever_it_states():
    games = ((0, 0, GAMMON + right("Wins 1 point")), (0, 1, GAMMON + right("Wins 2 points")))
    replayed = bgrules.replay(mat(*games, length=0, header=HYPER))
    assert (replayed.valid, replayed.score) == (True, (0, 2))


def test_an_inferred_jacoby_rule_excuses_no_points_that_a_gammon_is_not_worth():
    games = ((0, 0, GAMMON + right("Wins 1 point")), (0, 1, GAMMON + right("Wins 5 points")))
    assert found(mat(*games, length=0, header=HYPER))[0] == ["wrong_points"]


def test_single_games_show_no_need_for_the_jacoby_rule():
    assert found(mat((0, 0, OPENED + " Wins 1 point"), length=0)) == ([], [])


@pytest.mark.parametrize(
    ("length", "stated", "next_score", "is_jacoby"),
    [
        (0, 1, None, True),
        (0, 2, 1, True),
        (16, 1, None, True),
        (0, 2, 2, False),
        (0, 2, None, False),
    ],
)
def test_jacoby_is_inferred_only_where_the_points_or_the_next_score_demand_it(
    api, length, stated, next_score, is_jacoby
):
    following = [(0, next_score, "1) 21: 24/21")] if next_score else []
    games = [(0, 0, GAMMON + right(f"Wins {stated} points")), *following]
    replay = api.replay(mat(*games, length=length, header=HYPER))
    assert (replay["faults"], codes(replay, "warnings")) == ([], ["jacoby_inferred"] * is_jacoby)
    assert replay["record"]["score"] == {"black": 0, "white": 1 if is_jacoby else 2}


def test_jacoby_as_a_comment(api):
    text = mat(
        (0, 0, GAMMON + right("Wins 1 point")), length=0, header=HYPER + ";Jacobi rule: True\n"
    )
    replay = api.replay(text)
    assert (replay["faults"], replay["warnings"], replay["record"]["rules"]["jacoby"]) == (
        [],
        [],
        True,
    )
