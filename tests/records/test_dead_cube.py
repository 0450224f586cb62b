"""A double of a dead cube in a record is void, and a fault only if the score rests on it."""

import csv

import pytest
from click.testing import CliRunner

from bgrules.cli import main
from tests.support.records import GAMMON, HYPER, OPENED, mat, right, verdict

# Black, two points from the match, owns the cube at 2 and turns it again.
DEAD = (
    "1) 31: 8/5 6/5  Doubles => 2\n2) Takes  42: 8/4 6/4\n3) Doubles => 4  Takes\n"
    "4) 61: 13/7 8/7  53: 8/3 6/3\n"
)


def rows_of(text):
    result = CliRunner().invoke(main, ["positions", "-"], input=text)
    return list(csv.DictReader(result.stdout.splitlines())), result.stderr


@pytest.mark.parametrize(
    ("start", "rows", "faults", "score"),
    [
        ((3, 1), DEAD + right("Wins 2 points"), [], (3, 3)),
        ((3, 1), DEAD + right("Wins 4 points and the match"), ["dead_cube"], (3, 5)),
        ((3, 3), DEAD + right("Wins 2 points and the match"), [], (3, 5)),
        ((3, 1), DEAD + " Wins 2 points and the match", [], (5, 1)),
        ((3, 1), DEAD + "5) Resigns gammon  Wins 4 points and the match", [], (3, 5)),
        ((3, 1), DEAD.replace("=> 4  Takes", "=> 4") + right("Wins 2 points"), [], (3, 3)),
        ((4, 1), OPENED + "2) Doubles => 2  Drops\n Wins 1 point and the match", [], (5, 1)),
    ],
)
def test_a_dead_double_is_a_fault_only_if_the_score_rests_on_it(api, start, rows, faults, score):
    replay = api.replay(mat((*start, rows)))
    assert verdict(replay) == (faults, [] if faults else ["dead_cube"], score)
    for again in (replay["record"], api.export(replay["record"], "mat")):
        assert verdict(api.replay(again)) == verdict(replay)


@pytest.mark.parametrize(("points", "faults"), [(2, []), (4, ["dead_cube"]), (3, ["wrong_points"])])
def test_a_gammon_after_a_dead_double(api, points, faults):
    rows = GAMMON.replace("2) 41", "2) Doubles => 2  Takes\n3) 41").replace("3) 21", "4) 21")
    replay = api.replay(mat((6, 1, rows + right(f"Wins {points} points")), length=7, header=HYPER))
    assert verdict(replay)[0] == faults


def test_the_cube_stays_where_it_was(api):
    turns = api.replay(mat((3, 1, DEAD)))["record"]["games"][0]["turns"]
    assert [turn["position"]["cube"] for turn in turns[3:]] == [{"value": 2, "owner": "black"}] * 5


def test_with_the_option_off_it_is_a_double_like_any_other(api):
    text = mat((3, 1, DEAD + right("Wins 4 points and the match")), header='; [DeadCube "Off"]\n')
    assert verdict(api.replay(text)) == ([], [], (3, 5))


def test_the_table_of_decisions_does_not_call_it_legal():
    rows, _ = rows_of(mat((3, 1, DEAD)))
    assert [row["legal"] for row in rows if row["action"] == "double"] == ["true", "false"]
