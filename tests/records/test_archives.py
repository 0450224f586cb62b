"""Records as tournament archives write them, and doubles of a dead cube."""

import csv

import pytest
from click.testing import CliRunner

from bgrules.cli import main
from tests.support.records import GAMMON, HYPER, OPENED, findings, mat, right

# Black bears off the last two checkers with any roll. White has borne off nine.
RACE = "; Set Pos=-AA----------------cc-----/0\n"
# Black, two points from the match, owns the cube at 2 and turns it again.
DEAD = (
    "1) 31: 8/5 6/5  Doubles => 2\n2) Takes  42: 8/4 6/4\n3) Doubles => 4  Takes\n"
    "4) 61: 13/7 8/7  53: 8/3 6/3\n"
)


def verdict(replay):
    codes = [[code for _, code in findings(replay, kind)] for kind in ("faults", "warnings")]
    return *codes, tuple(replay["record"]["score"].values())


@pytest.mark.parametrize(
    ("rows", "faults", "warnings", "score"),
    [
        (RACE + "1) 43: 2/0 1/0  Wins 1 point", [], ["misplaced_result"], (1, 0)),
        (RACE + "1) 43: 2/0 1/0\n" + right("Wins 1 point"), ["wrong_winner"], [], (1, 0)),
        (OPENED + "2) 61: 13/7 8/7  Wins 1 point", [], [], (0, 1)),
        (RACE.replace("-AA", "--A") + "1) 43: 2/0 0/0\n Wins 1 point", [], [], (1, 0)),
        (RACE + "1) 43: 2/0 0/0  21: 6/4 6/5", ["must_play_more_dice"], [], (0, 0)),
        (OPENED + "2) Resign normal\n" + right("Wins 1 point"), [], [], (0, 1)),
        (OPENED + "2) Resigns normal game  Accepts\n" + right("Wins 1 point"), [], [], (0, 1)),
        (OPENED + "2) Resign normal\n" + right("Wins 2 points"), ["wrong_points"], [], (0, 1)),
        (OPENED + "2) 61: Illegal play  53: 8/3 6/3", ["unrecorded_play"], [], (0, 0)),
        (OPENED + "2) 61: illegal move\n Wins 1 point", ["unrecorded_play"], [], (1, 0)),
        (OPENED + "2) 61: 13/7\n" + right("Wins 1 point"), [], ["unfinished_play"], (0, 1)),
        (OPENED + "2) 33: 13/10(3)  Wins 2 points", [], ["unfinished_play"], (0, 2)),
        (OPENED + "2) 61: 13/7\n Wins 1 point", ["must_play_more_dice"], [], (1, 0)),
        (OPENED + "2) 61: 13/8\n" + right("Wins 1 point"), ["die_not_rolled"], [], (0, 1)),
        ("1) 31: 8/5! 6/5 !?  42: 8/4 6/4??\n2) Doubles => 2?!  Drops ??", [], [], (1, 0)),
        ("1) 62: 24/18 13/11  61: 13/7* 8/7\n2) 66: fan  21: 13/10!", [], [], (0, 0)),
        (OPENED + "2) 61: dances  53: 8/3 6/3", ["must_play_more_dice"], [], (0, 0)),
    ],
)
def test_a_spelling_gets_its_verdict_and_keeps_it_as_json(api, rows, faults, warnings, score):
    replay = api.replay(mat((0, 0, rows)))
    assert verdict(replay) == (faults, warnings, score)
    assert verdict(api.replay(replay["record"]))[::2] == (faults, score)


@pytest.mark.parametrize("play", ["13/9 13/10?!", "13/9!, 13/10", "13/9 13/10 ??", "13/6 (!)"])
def test_a_mark_is_no_part_of_a_play(api, play):
    assert api.validate("4HPwATDgc/ABMA", [4, 3], play)["legal"]


@pytest.mark.parametrize("play", ["13/? 13/10", "13/9 ???", "?"])
def test_a_gap_in_a_play_is_no_mark(api, play):
    refusal = api.refused("/v1/moves/validate", position="4HPwATDgc/ABMA", dice=[4, 3], move=play)
    assert refusal["code"] == "unreadable_notation"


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


def rows_of(text):
    result = CliRunner().invoke(main, ["positions", "-"], input=text)
    return list(csv.DictReader(result.stdout.splitlines())), result.stderr


def test_the_table_of_decisions_does_not_call_it_legal():
    rows, _ = rows_of(mat((3, 1, DEAD)))
    assert [row["legal"] for row in rows if row["action"] == "double"] == ["true", "false"]


def test_no_play_in_the_table_looks_like_a_date(api):
    (row, _), _ = rows_of("1) 65: 24/13  31: 8/5 6/5")
    assert row["notation"] == "24/13(1)"
    assert api.verdict(row["xgid"], [6, 5], row["notation"]) == "24/13"


def test_the_table_says_what_its_ids_leave_out():
    assert "variant=hypergammon" in rows_of(mat((0, 0, GAMMON), header=HYPER))[1]
    assert rows_of(mat((0, 0, OPENED)))[1] == ""
