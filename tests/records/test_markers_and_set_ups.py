"""What today's sites write into a .mat file beside the plays."""

import pytest

from tests.support.api import problem
from tests.support.boards import position
from tests.support.records import GAMMON, HYPER, OPENED, findings, mat, right, turns

BOARD = "--A-A---------------b-a---"
RACE = "1) 21: 4/2 2/1  21: 5/3 3/2\n2) 43: 2/0 1/0\n"


def refusal(api, text):
    return problem(api.http.post("/v1/records/replay", data=text), 422)


@pytest.mark.parametrize("marker", ["Resigned Game", "RESIGNED MATCH", "00: ????", "00:"])
@pytest.mark.parametrize("column", [str, right])
@pytest.mark.parametrize(("winner", "wins"), [("black", "      {}".format), ("white", right)])
def test_wins_decides_wherever_a_known_programs_marker_stands(api, marker, column, winner, wins):
    replay = api.replay(mat((0, 0, f"{OPENED}2) {column(marker)}\n{wins('Wins 2 points')}")))
    result = replay["record"]["games"][0]["result"]
    assert (replay["faults"], replay["warnings"]) == ([], [])
    assert (result["winner"], result["kind"], result["reason"]) == (winner, "gammon", "resignation")


def test_a_marker_without_wins_names_no_winner(api):
    replay = api.replay(mat((0, 0, OPENED + "2) Resigned Game")))
    assert (replay["record"]["games"][0]["result"], findings(replay, "warnings")) == (
        None,
        [(5, "missing_result")],
    )


@pytest.mark.parametrize("arrow", ["=>", "==>", "=====>", "->", "--->", ">", "\u2192", "to"])
def test_a_double_has_any_arrow(api, arrow):
    replay = api.replay(mat((0, 0, f"{OPENED}2) Doubles {arrow} 4  Takes")))
    assert findings(replay) == [(5, "wrong_cube_value")]


@pytest.mark.parametrize(
    ("line", "cube"),
    [
        (f"; Set Pos={BOARD}/0", {"value": 1, "owner": None}),
        (f";set pos = {BOARD}", {"value": 1, "owner": None}),
        (f"; Set Pos={BOARD}/-1", {"value": 2, "owner": "black"}),
        (f"; Set Pos={BOARD}/2", {"value": 4, "owner": "white"}),
    ],
)
def test_a_set_up_is_no_comment(api, line, cube):
    replay = api.replay(mat((0, 0, f"{line}\n{RACE}"), length=0))
    (game,) = replay["record"]["games"]
    assert game["start"] == position({4: 1, 2: 1}, {5: 2, 3: 1}, cube=cube)
    assert (replay["faults"], game["result"]["points"]) == ([], cube["value"])


def test_white_may_play_first_from_a_set_up(api):
    replay = api.replay(mat((0, 0, f"; Set Pos={BOARD}/0\n1){right('22: 5/1 5/1')}")))
    assert (replay["faults"], turns(replay)) == ([], [("white", "5/1(2)")])


@pytest.mark.parametrize(
    ("rows", "line", "words"),
    [
        (f"{OPENED}; Set Pos={BOARD}/0", 5, "edited in mid-game"),
        (f"; Set Pos={BOARD[1:]}/0", 4, "25 characters"),
        (f"; Set Pos={BOARD}/13", 4, "changes the game"),
        ("; Set Cube=2", 4, "changes the game"),
        (f"{OPENED} Wins 1 point\n; Set Pos={BOARD}/0", 6, "must stand below"),
    ],
)
def test_a_set_up_that_cannot_be_followed_is_refused(api, rows, line, words):
    refused = refusal(api, mat((0, 0, rows)))
    assert (refused["line"], words in refused["detail"]) == (line, True)


def test_a_comment_about_a_set_up_is_a_comment(api):
    assert api.replay(mat((0, 0, f"; Set position from a book\n{OPENED}")))["valid"]


def test_the_refusal_to_export_a_set_up_names_sgf(api):
    record = api.replay(mat((0, 0, f"; Set Pos={BOARD}/0\n{RACE}")))["record"]
    assert (
        "SGF or a JSON" in api.refused("/v1/records/export", record=record, format="mat")["detail"]
    )


@pytest.mark.parametrize("header", [HYPER, HYPER + '; [Jacoby "On"]\n'])
def test_gnubg_counts_a_resigned_gammon_in_full_under_the_jacoby_rule(api, header):
    resigned = "1) 65: 24/18 23/18\n Wins 2 points"
    games = (0, 0, resigned), (2, 0, GAMMON + right("Wins 1 point")), (2, 1, resigned)
    replay = api.replay(mat(*games, length=0, header=header))
    record, warnings = replay["record"], [each["code"] for each in replay["warnings"]]
    assert (replay["faults"], warnings.count("unreliable_points")) == ([], 2)
    assert (record["rules"]["jacoby"], record["score"]) == (True, {"black": 4, "white": 1})
    assert api.replay(record)["faults"] == []


@pytest.mark.parametrize("result", ["", " Wins 6 points"])
def test_the_returned_record_has_the_same_faults(api, result):
    replay = api.replay(mat((0, 0, OPENED + result), (6, 0, OPENED)))
    for each in (replay, api.replay(replay["record"])):
        assert [fault["code"] for fault in each["faults"]] == ["wrong_points", "match_over"]


def test_snowies_illegal_play_says_what_changed(api):
    board = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-2;0;-5;0;0;-1;0;2;0"
    (fault,) = api.replay(f"1) 31: Illegal play (0;0;1;0;0;;;0;0;0;1;0;{board};0;0;)")["faults"]
    assert "the one before: 1 fewer on point 8, 1 more on point 3." in fault["message"]


def test_a_resigned_gammon_that_wins_one_point_shows_the_jacoby_rule(api):
    replay = api.replay(mat((0, 0, "1) 31: 8/5 6/5  Resigns gammon\n Wins 1 point"), length=0))
    assert (replay["faults"], findings(replay, "warnings")) == ([], [(5, "jacoby_inferred")])
