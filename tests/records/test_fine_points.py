"""One short record for each decision of the replay that a real match seldom meets."""

import pytest

import bgrules
from tests.support.records import BLACK_CASHES, GAMMON, HYPER, OPENED, mat, right

JACOBY = '; [Jacoby "On"]\n'


def found(text):
    replayed = bgrules.replay(text)
    return [each.code for each in replayed.faults], [each.code for each in replayed.warnings]


@pytest.mark.parametrize(
    ("score", "faults"), [((0, 4), ["crawford_game"]), ((1, 4), []), ((0, 3), [])]
)
def test_a_record_that_starts_at_match_point_against_nothing_starts_with_the_crawford_game(
    score, faults
):
    assert found(mat((*score, BLACK_CASHES)))[0] == faults


def test_a_resigned_gammon_is_excused_under_the_jacoby_rule_while_the_cube_is_centred():
    text = mat((0, 0, OPENED + " Wins 2 points"), length=0, header=JACOBY)
    assert found(text) == ([], ["unreliable_points"])


def test_with_an_owned_cube_the_jacoby_rule_excuses_no_points():
    rows = OPENED + "2) Doubles => 2  Takes\n3) Resigns single\n" + right("Wins 4 points")
    assert found(mat((0, 0, rows), length=0, header=JACOBY)) == (["wrong_points"], [])


def last_cube(text):
    cube = bgrules.replay(text).games[0].turns[-1].position.cube
    return cube.value, cube.owner


def test_a_double_that_was_not_allowed_and_is_taken_goes_to_the_taker():
    rows = OPENED + "2) Doubles => 2  Takes\n3) 21: 13/10  21: 13/10\n4) Doubles => 4  Takes"
    assert (found(mat((0, 0, rows)))[0], last_cube(mat((0, 0, rows)))) == (
        ["not_cube_owner"],
        (4, "white"),
    )


def test_a_wrong_cube_value_stays_with_its_own_turn():
    replayed = bgrules.replay(mat((0, 0, OPENED + "2) Doubles => 8  Takes")))
    turns = replayed.to_json()["record"]["games"][0]["turns"]
    assert [(turn["type"], turn["notation"]) for turn in turns[1:3]] == [
        ("move", "8/4, 6/4"),
        ("double", "=> 8"),
    ]


def test_the_plays_after_an_unknown_board_are_kept_as_written():
    replayed = bgrules.replay(mat((0, 0, "1) 31: 9/6 6/5  42: 8/4 6/4")))
    last = replayed.games[0].turns[-1]
    assert (last.player, last.notation, last.position) == ("white", "8/4, 6/4", None)


def test_a_missing_result_of_one_point_is_taken_from_a_later_score():
    replayed = bgrules.replay(mat((2, 0, OPENED + "2) 21: 13/10"), (3, 0, OPENED)))
    (warning,) = replayed.warnings
    assert (replayed.valid, replayed.games[0].result.points) == (True, 1)
    assert (warning.code, warning.line) == ("missing_result", 5)


def test_a_wrong_score_is_quoted():
    (fault,) = bgrules.replay(mat((0, 0, BLACK_CASHES), (2, 0, OPENED))).faults
    assert (fault.code, fault.text) == ("wrong_score", "2-0")


def test_the_jacoby_rule_is_inferred_from_any_game_of_a_session():
    games = (
        (0, 0, "1) 65: 24/18 23/18\n Wins 1 point"),
        (1, 0, GAMMON + right("Wins 1 point")),
        (1, 1, ""),
    )
    assert found(mat(*games, length=0, header=HYPER)) == ([], ["jacoby_inferred"])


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
