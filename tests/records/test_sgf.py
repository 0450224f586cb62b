"""SGF as GNU Backgammon writes it. `W` has the left column, and so is Black here."""

import random

import pytest

from tests.support.api import problem
from tests.support.boards import position
from tests.support.effort import examples
from tests.support.player import SESSIONS, play_session
from tests.support.records import findings, turns, without_lines

OPENED = ";W[31hefe];B[62agln]"


def sgf(nodes, root="", length=7):
    return f"(;FF[4]GM[6]MI[length:{length}][game:0][ws:0][bs:0]PW[Ann]PB[Bo]{root}{nodes})"


def test_letters_names_and_tags(api):
    replay = api.replay(sgf(OPENED, "RU[Crawford]EV[Open \\] \\\\]RO[2]DT[2024-05-01]PC[Oslo]"))
    assert turns(replay) == [("black", "8/5, 6/5"), ("white", "24/18, 13/11")]
    assert (replay["format"], replay["record"]["players"]) == (
        "sgf",
        {"black": "Ann", "white": "Bo"},
    )
    assert replay["tags"] == {
        "event": "Open ] \\",
        "round": "2",
        "date": "2024-05-01",
        "site": "Oslo",
    }


def test_analysis_comments_space_and_other_variations_change_nothing(api):
    noisy = "\n; A[0][x;(y] W [31hefe]\r\nC[a \\] )]\n(;B[62agln]LU[0.1])(;B[65al](;W[21fd]))"
    assert turns(api.replay(sgf(noisy))) == turns(api.replay(sgf(OPENED)))


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-8-sig", "utf-16"])
def test_gnubg_claims_utf_8_whatever_it_writes(api, encoding):
    data = sgf(OPENED, "CA[UTF-8]").replace("Ann", "Zo\u00eb").encode(encoding)
    assert api.replay(data)["record"]["players"]["black"] == "Zo\u00eb"


@pytest.mark.parametrize(
    ("nodes", "types", "result", "points"),
    [
        (";W[double];B[drop]", "double pass", "W+1", 1),
        (";W[double];B[double];W[drop]", "double beaver pass", "B+2", 2),
        (
            ";W[double];B[double];W[double];B[take]",
            "double beaver raccoon take resign",
            "W+16R",
            16,
        ),
        (";PL[W]DI[43]", "resign", "B+2Resign", 2),
    ],
)
def test_the_cube_and_resignations(api, nodes, types, result, points):
    replay = api.replay(sgf(OPENED + nodes, f"RE[{result}]", length=0))
    assert [kind for _, kind in turns(replay)[2:]] == types.split()
    assert (replay["faults"], sum(replay["record"]["score"].values())) == ([], points)


def test_placeholders_of_a_game_saved_in_mid_turn(api):
    rolled = api.replay(sgf(OPENED + ";PL[W]DI[66];W[66]"))
    assert (rolled["valid"], rolled["dice"]) == (True, [6, 6])
    doubled = api.replay(sgf(OPENED + ";W[double];W[take]"))
    assert (doubled["valid"], turns(doubled)[-1]) == (True, ("black", "double"))


SET_UP = ";PL[B];CV[2];CP[b];AE[a:y]AW[f][f][y]AB[s][x]"


def test_a_position_is_a_game_with_a_start_and_no_turns(api):
    replay = api.replay(sgf(SET_UP + ";DI[61]", length=0))
    (game,) = replay["record"]["games"]
    cube = {"value": 2, "owner": "white"}
    assert game["start"] == position({6: 1, 1: 1}, {25: 1, 6: 2}, "white", cube=cube)
    assert (game["turns"], replay["dice"]) == ([], [6, 1])


def test_a_game_from_a_set_up_is_judged_and_exported(api):
    record = api.replay(sgf(SET_UP + ";B[61szxz]", "RE[B+2]", length=0))["record"]
    assert record["score"] == {"black": 0, "white": 2}
    assert without_lines(api.replay(api.export(record, "sgf"))["record"]) == without_lines(record)
    assert "set-up" in api.refused("/v1/records/export", record=record, format="mat")["detail"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_fault_has_its_line(api, end):
    text = sgf(f"{end};W[31hefe]{end};B[62ag]")
    assert findings(api.replay(text)) == [(3, "must_play_more_dice")]


@pytest.mark.parametrize(("length", "rules"), examples(SESSIONS, SESSIONS[2::4]))
def test_export_then_replay_gives_the_same_turns_and_score(api, length, rules):
    record = play_session(api, random.Random(f"sgf {length}{rules}"), length, rules)
    replay = api.replay(api.export(record, "sgf"))
    assert (replay["faults"], replay["warnings"]) == ([], [])
    assert without_lines(replay["record"]) == record


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (sgf(OPENED)[:-1], 422, "cut off"),
        (sgf(OPENED)[:-4], 422, "cut off"),
        ("(;FF[4]GM[1]SZ[19];B[pd])", 422, "not backgammon"),
        (sgf(";W[71hefe]"), 422, "71hefe"),
        (sgf(OPENED, "RE[W+lots]"), 422, "RE"),
        (sgf(OPENED + ";AE[a:y]AW[f]AB[s]"), 422, "edited"),
        (sgf(OPENED) + sgf(OPENED, length=5), 422, "second match"),
        ("(;GM[6]" + "(;" * 100_000, 413, "nested"),
        ("(" * 100_000, 413, "nested"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read(api, text, status, words):
    refusal = problem(api.http.post("/v1/records/replay", data=text), status)
    assert (words in refusal["detail"], refusal["line"]) == (True, 1)


@pytest.mark.parametrize(("next_score", "warnings"), [(2, []), (1, [(1, "unreliable_points")])])
def test_gnubg_may_leave_automatic_doubles_out_of_the_score(api, next_score, warnings):
    first = sgf(OPENED + ";W[double];B[drop]", "CV[2]RE[W+2]", length=0)
    second = sgf(OPENED, length=0).replace("[game:0][ws:0]", f"[game:1][ws:{next_score}]")
    replay = api.replay(first + second)
    assert (replay["faults"], findings(replay, "warnings")) == ([], warnings)
    assert replay["record"]["score"] == {"black": next_score, "white": 0}
