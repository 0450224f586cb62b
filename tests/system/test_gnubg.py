"""Positions, the cube, notation and match files against the real GNU Backgammon."""

import json
import random
import re
import subprocess
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.boards import from_counts, match, other
from tests.support.matches import at_the_winning_roll, play_match
from tests.support.player import play_session
from tests.support.records import sample
from tests.support.sampling import constructed_board, distinct_played_boards, roll


@pytest.fixture
def gnubg(program, tmp_path):
    def ask(function, jobs):
        """Calls a function of in_gnubg.py for each job."""
        (tmp_path / "jobs.json").write_text(json.dumps([{"do": function, **job} for job in jobs]))
        (tmp_path / "answers.json").unlink(missing_ok=True)
        command = [program("gnubg"), "-t", "-q", "-p", Path(__file__).with_name("in_gnubg.py")]
        run = subprocess.run(
            command,
            cwd=tmp_path,
            env={"HOME": str(tmp_path)},
            input=b"",
            capture_output=True,
            timeout=300,
        )
        (tmp_path / "output.txt").write_bytes(run.stdout + run.stderr)
        assert (tmp_path / "answers.json").exists(), run.stdout[-2000:] + run.stderr[-2000:]
        return json.loads((tmp_path / "answers.json").read_text())

    return ask


def seeded_states(count):
    rng = random.Random(3)
    boards = rng.sample(distinct_played_boards(rng, count * 5), count // 2)
    for board in boards + [constructed_board(rng) for _ in range(count // 2)]:
        turn, value = rng.choice(["black", "white"]), rng.choice([1, 1, 2, 4, 16])
        fields = {
            "cube": {
                "value": value,
                "owner": rng.choice([turn, other(turn)]) if value > 1 else None,
            }
        }
        length = rng.choice([None, None, 1, 3, 7, 25])
        if length is None:
            fields["rules"] = {"jacoby": True} if rng.random() < 0.5 else {}
        elif length > 1 and rng.random() < 0.25:
            leader = rng.choice(["black", "white"])
            crawford = match(length, leader, length - 1, rng.randrange(length - 1), crawford=True)
            fields = {"match": crawford}
        else:
            fields["match"] = match(length, turn, rng.randrange(length), rng.randrange(length))
        dice = sorted(roll(rng), reverse=True) if rng.random() < 0.4 else None
        yield from_counts(board, turn, **fields), dice


def test_ids_cube_and_notation_agree(api, gnubg):
    states = [api.convert(position, dice=dice) for position, dice in seeded_states(1000)]
    plays = [
        api.notations(s["position"], s["dice"], notation="gnubg") if s["dice"] else None
        for s in states
    ]
    jobs = [
        {"xgid": state["xgid"], "plays": bool(own)}
        for state, own in zip(states, plays, strict=True)
    ]
    seen = Counter()
    for state, own_plays, theirs in zip(states, plays, gnubg("state", jobs), strict=True):
        position, turn = state["position"], state["position"]["turn"]
        assert state["gnubg_id"] == theirs["id"], state["xgid"]
        assert api.convert(theirs["id"]) == state
        cube = api.cube(position, dice=state["dice"])
        assert cube["can_double"] == bool(theirs["doubled_id"]), state["xgid"]
        if cube["can_double"]:
            doubled = api.convert(api.act(position, turn, "double")["position"])
            assert doubled["gnubg_id"] == theirs["doubled_id"]
            assert api.convert(theirs["doubled_id"]) == api.convert(doubled["xgid"]) == doubled
        if own_plays:
            assert own_plays == set(theirs["plays"]), state["xgid"]
        seen.update([(turn, cube["reason"]), (turn, "bar" in position["board"][turn])])
    kinds = [None, "already_rolled", "crawford_game", "not_cube_owner", "dead_cube", True]
    assert min(seen[turn, kind] for turn in ("black", "white") for kind in kinds) >= 10


def test_fibs_and_snowie_positions_agree(api, gnubg, tmp_path):
    states = [api.convert(position, dice=dice) for position, dice in seeded_states(500)]
    jacoby = ["rules" in state["position"] for state in states]
    jobs = [{"xgid": state["xgid"], "jacoby": on} for state, on in zip(states, jacoby, strict=True)]
    snowie = gnubg("other_formats", jobs)
    fibs = re.findall("board:.*", (tmp_path / "output.txt").read_text())
    for state, on, their_fibs, their_snowie in zip(states, jacoby, fibs, snowie, strict=True):
        assert api.convert(their_fibs, rules={"jacoby": on}) == state, their_fibs
        assert api.convert(their_snowie) == state, their_snowie
        assert state["fibs"].split(":")[3:] == their_fibs.split(":")[3:]
        ours, theirs = (text.strip().split(";") for text in (state["snowie"], their_snowie))
        assert ours[:5] + ours[7:] == theirs[:5] + theirs[7:]


def test_a_session_saved_as_sgf_and_as_mat_replays_to_the_same_turns(api, gnubg, tmp_path):
    plain = {"variation": "standard", "jacoby": "off", "beavers": 0}
    sessions = [(length, {}) for length in (1, 3, 5, 7, 7, 11, 0)]
    sessions += [(5, {"variation": "nackgammon"}), *[(0, {"jacoby": "on", "beavers": 2})] * 3]
    jobs = [
        {"seed": seed, "length": length, "settings": plain | settings, "games": 25 if length else 8}
        for seed, (length, settings) in enumerate(sessions)
    ]
    seen = set()
    for seed, theirs in enumerate(gnubg("played", jobs)):
        sgf, mat = (api.replay((tmp_path / f"{seed}.{end}").read_bytes()) for end in ("sgf", "mat"))
        assert (sgf["faults"], mat["faults"]) == ([], [])
        assert plays_of(sgf["record"]) == plays_of(mat["record"])
        assert sgf["record"]["score"] == mat["record"]["score"] == theirs["score"]
        seen.update(types_of(sgf["record"]))
    assert seen >= {"move", "double", "take", "pass", "beaver", "resign"}


def plays_of(record):
    return [
        (turn["player"], turn["type"], turn["dice"], turn["notation"], turn["position"]["board"])
        for game in record["games"]
        for turn in game["turns"]
    ]


def types_of(record):
    return [turn["type"] for game in record["games"] for turn in game["turns"]]


@pytest.mark.parametrize("form", ["mat", "sgf"])
def test_it_imports_an_export_to_the_same_score(api, gnubg, tmp_path, form):
    rng = random.Random(5)
    sessions = [(length, {}) for length in [1, 3, 5, 7, 11] * 4]
    sessions += [(5, {"crawford": False}), (5, {"variant": "nackgammon"})]
    sessions += [(7, {"variant": "hypergammon"}), (None, {}), (None, {"jacoby": True})]
    sessions += [(None, {"beavers": beavers}) for beavers in [1, 2] * 3]
    records = [play_session(api, rng, length, rules) for length, rules in sessions]
    # GNU Backgammon takes every beaver, whatever the file says next.
    records = [each for each in records if ("beaver", "pass") not in pairwise(types_of(each))]
    records.append(api.replay(sample("closed_board.txt"))["record"])
    records[0]["players"] = {"black": "Ann : 9  Bo", "white": "\n Game 2"}
    for record in records:
        (tmp_path / f"match.{form}").write_text(api.export(record, form))
        job = {"path": f"match.{form}", "jacoby": record["rules"].get("jacoby")}
        (answer,) = gnubg("imported", [job])
        assert answer == {"score": record["score"], "games": len(record["games"])}

    assert {name for each in records for name in types_of(each)} >= {"resign", "pass", "raccoon"}


def test_it_imports_refereed_matches_to_the_same_winner(gnubg, tmp_path):
    clocks = [{"reserve": seconds} for seconds in (10**6, 150)]
    tables = [play_match(seed, 7, clock=clock) for seed in range(4) for clock in clocks]
    tables.append(play_match(0, 3, clock={"reserve": 20}))  # Lost on time, for three points.
    for number, table in enumerate(tables):
        (tmp_path / f"{number}.mat").write_text(table.record("mat"))
    answers = gnubg("imported", [{"path": f"{number}.mat"} for number in range(len(tables))])
    seen = set()
    for table, answer in zip(tables, answers, strict=True):
        last = table.record()["record"]["games"][-1]
        result, score = last["result"], answer["score"]
        assert score[result["winner"]] > last["score"][result["winner"]]
        # It takes a concession for a resignation, which is one, two or three times the cube.
        if result["points"] in [result["cube"] * times for times in (1, 2, 3)]:
            assert score == result["match"]["score"]
            seen.add(result["reason"])
    assert seen >= {"concession", "bear_off"}


@pytest.mark.parametrize("seed", range(4))
def test_it_imports_an_empty_name_and_a_resignation_with_a_winning_roll(gnubg, tmp_path, seed):
    table = at_the_winning_roll(seed, players={"black": "", "white": ""})
    table.send("concede", scope="game")
    (tmp_path / "match.mat").write_text(table.record("mat"))
    assert gnubg("imported", [{"path": "match.mat"}])[0]["score"] == table.view["score"]


def test_what_it_writes_is_read_with_names_of_every_length(api, gnubg, tmp_path):
    """It takes names of up to 31 bytes."""
    lefts = ["L" * size for size in range(1, 32)] + ["\u0416" * size for size in range(1, 16)]
    rights = ["Right", "10cc", "2 Pac", "\u042f" * 15, "R" * 31]
    pairs = [(left, right) for left in lefts for right in rights]
    answers = gnubg("named", [{"names": names, "file": at} for at, names in enumerate(pairs)])
    for at, (names, answer) in enumerate(zip(pairs, answers, strict=True)):
        read = {
            it: api.replay((tmp_path / f"{at}.{it}").read_bytes()) for it in ("mat", "sgf", "gam")
        }
        assert [each["faults"] for each in read.values()] == [[]] * 3
        for record in (read["mat"]["record"], read["sgf"]["record"]):
            assert (record["score"], tuple(record["players"].values())) == (answer["score"], names)
        last, alone = read["mat"]["record"]["games"][-1]["result"], read["gam"]["record"]
        if len(names[0].encode()) < 31:
            assert alone["score"] == {"black": 0, "white": 0} | {last["winner"]: last["points"]}
            assert tuple(alone["players"].values()) == names
        else:  # Nothing parts the two names, and a game of one move shows no columns.
            codes = [each["code"] for each in read["gam"]["warnings"]]
            assert codes == ["ignored_line", "unknown_winner"]
            assert alone["score"] == {"black": 0, "white": 0}


def test_what_the_manual_says_that_it_cannot_read_in_a_mat_file(api, gnubg, tmp_path):
    move = {"player": "black", "type": "move", "dice": [3, 1], "notation": "8/5 6/5"}
    turns = [move, {"player": "black", "type": "concede", "cause": "time"}]
    for length in (64, 65):
        record = {"match_length": length, "games": [{"turns": turns}]}
        (tmp_path / f"{length}.mat").write_text(api.export(record, "mat"))
    answers = gnubg("imported", [{"path": "65.mat"}, {"path": "64.mat"}])
    assert [answer["games"] for answer in answers] == [0, 1]
    assert b"Conceded" in (tmp_path / "output.txt").read_bytes()
