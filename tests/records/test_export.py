"""Export, and the way back."""

import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.effort import examples
from tests.support.player import SESSIONS, play_session
from tests.support.records import findings, mat, sample, without_lines

FORMATS = ["table", "mat"]


def test_the_shortest_game_is_written_exactly(api):
    assert api.export(api.replay(sample("table.txt"))["record"], "table") == sample("table.txt")


def test_a_mat_file_has_one_movement_a_die(api):
    text = api.export(api.replay(sample("joined.txt"))["record"], "mat")
    assert text.endswith(
        " Game 2\n"
        " Ann : 0                         Bo Li : 1\n"
        "  1)                             21: 13/11 6/5\n"
        "  2) 44: 24/20* 24/20 13/9 13/9  31: 25/24 11/8\n"
        "  3)  Doubles => 2                Takes\n"
        "  4) 65: 20/14 14/9\n"
        "      Wins 4 points\n"
    )


@pytest.mark.parametrize(("length", "rules"), examples(SESSIONS, SESSIONS[1::4]))
def test_export_then_replay_gives_the_same_record(api, length, rules):
    record = play_session(api, random.Random(f"export {length}{rules}"), length, rules)
    for source in (record, *(api.export(record, form) for form in FORMATS)):
        replay = api.replay(source)
        assert (replay["faults"], replay["warnings"]) == ([], [])
        assert without_lines(replay["record"]) == record


@pytest.mark.parametrize("form", FORMATS)
def test_a_corrupted_play_is_reported_at_its_line(api, form):
    rng = random.Random(4)
    lines = api.export(play_session(api, rng, 5, {}), form).splitlines()
    plays = [at for at, line in enumerate(lines) if re.search(r": \d+/\d+", line)]
    for at in rng.sample(plays, examples(25)):
        backwards = re.sub(r": (\d+)/(\d+)", r": \2/\1", lines[at], count=1)
        replay = api.replay("\n".join([*lines[:at], backwards, *lines[at + 1 :]]))
        assert findings(replay)[0] == (at + 1, "wrong_direction")


@pytest.mark.parametrize("form", FORMATS)
def test_faults_are_written_down_not_repaired(api, form):
    replay = api.replay(
        mat((0, 0, "1) 31: 13/7  42: Cannot Move\n2) Doubles  Drops\n Wins 1 point"))
    )
    replay["record"]["games"][0]["result"]["points"] = 2
    again = api.replay(api.export(replay["record"], form))
    codes = [code for _, code in findings(again)]
    assert codes == ["die_not_rolled", "must_play_more_dice", "wrong_points"]


@pytest.mark.parametrize("form", FORMATS)
def test_a_record_that_starts_after_the_crawford_game(api, form):
    record = {
        "match_length": 5,
        "games": [{"score": {"black": 4, "white": 1}, "crawford": False, "turns": []}],
    }
    assert api.replay(api.export(record, form))["record"]["games"][0]["crawford"] is False


@settings(max_examples=examples(100))
@given(st.text(max_size=30), st.text(' :;"[]%,#)0123\n\rGame\u2028\uff1a', max_size=12))
@example("Ann : 9   Bo", '"]\n; [Crawford "Off"]\n Game 9\n Wins 5 points')
@example("ann,1782", "1) 31: 8/5")
@example("Game 2", "%0A")
def test_no_name_can_forge_a_line_a_tag_or_a_score(api, black, white):
    record = api.replay(sample("steps.mat"))["record"]
    renamed = {**record, "players": {"black": black, "white": white}}
    assert api.replay(api.export(renamed, "sgf"))["record"]["players"] == renamed["players"]
    for form in FORMATS:
        text = api.export(renamed, form)
        lines = [line for line in text.splitlines() if "NameEncoding" not in line]
        assert len(lines) == len(api.export(record, form).splitlines())
        assert without_lines(api.replay(text)["record"]) == without_lines(renamed)


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("stored").iterdir()), ids=lambda path: path.name
)
def test_what_a_release_wrote_still_opens_whole(api, path):
    stored = json.loads(path.with_suffix(".json").read_text())
    replay = api.replay(path.read_bytes())
    assert (replay["faults"], replay["warnings"]) == ([], [])
    assert without_lines(replay["record"]) == without_lines(stored)


@pytest.mark.parametrize("form", ["table", "mat", "sgf"])
def test_the_rule_of_no_backgammons_survives(api, form):
    rules = {"variant": "hypergammon", "backgammon": "none"}
    resigned = {"turns": [{"player": "black", "type": "resign", "kind": "backgammon"}]}
    again = api.replay(api.export({"rules": rules, "games": [resigned]}, form))
    assert (again["faults"], again["record"]["rules"]) == ([], rules)
    assert again["record"]["score"] == {"black": 0, "white": 2}


@pytest.mark.parametrize("form", ["table", "mat", "sgf"])
def test_a_roll_still_to_play_is_kept(api, form):
    opened = {"turns": [{"player": "black", "type": "move", "dice": [3, 1], "notation": "8/4"}]}
    text = api.post("/v1/records/export", record={"games": [opened]}, format=form, dice=[6, 5])
    again = api.replay(text)
    assert (again["valid"], again["dice"]) == (True, [6, 5])
    assert again["record"]["games"][0]["turns"][-1]["player"] == "white"


def test_a_positions_roll_is_kept_in_sgf(api):
    record = {"games": [{"start": api.convert("4HPwATDgc/ABMA")["position"], "turns": []}]}
    again = api.replay(api.post("/v1/records/export", record=record, format="sgf", dice=[6, 5]))
    assert (again["dice"], again["record"]["games"][0]["turns"]) == ([6, 5], [])


def test_a_roll_after_the_end_is_refused(api):
    record = {"games": [{"turns": [{"player": "black", "type": "resign", "kind": "single"}]}]}
    refusal = api.refused("/v1/records/export", record=record, format="sgf", dice=[6, 5])
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("unwritable_record", "/dice")


def test_saved_json_replays_with_plain_curl(api):
    replay = api.replay('; [Event "Final"]\n1) 31: 8/5 6/5  42:')
    for saved in (replay, {name: replay[name] for name in ("record", "tags", "dice")}):
        form = "application/x-www-form-urlencoded"
        again = api.http.post("/v1/records/replay", data=json.dumps(saved), content_type=form).json
        assert (again["tags"], again["dice"]) == ({"event": "Final"}, [4, 2])


@pytest.mark.parametrize("form", ["table", "mat", "sgf"])
@pytest.mark.parametrize("match", [None, {"length": 3}])
def test_a_concession_is_carried_by_each_export(api, form, match):
    game = api.post("/v1/games", match=match, opening_rolls=[{"black": 3, "white": 1}])
    moved = api.act(game["position"], "black", "move", [3, 1], move="8/4")
    conceded = api.act(moved["position"], "black", "concede", cause="absence")
    games = [{**game["recorded"], "turns": [moved["recorded"], conceded["recorded"]]}]
    text = api.export({"match_length": match and 3, "games": games}, form)
    last = api.replay(text)["record"]["games"][0]["turns"][-1]
    assert {**last, "line": None} == conceded["recorded"]
