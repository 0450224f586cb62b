"""IDs, the cube, notation and .mat files against the real GNU Backgammon."""

import json
import random
import subprocess
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.boards import from_counts, match, other
from tests.support.player import play_session
from tests.support.records import sample
from tests.support.sampling import constructed_board, distinct_played_boards, roll


@pytest.fixture
def gnubg(program, tmp_path):
    def ask(jobs):
        (tmp_path / "jobs.json").write_text(json.dumps(jobs))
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
    for state, own_plays, theirs in zip(states, plays, gnubg(jobs), strict=True):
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


def types_of(record):
    return [turn["type"] for game in record["games"] for turn in game["turns"]]


def test_it_imports_an_export_to_the_same_score(api, gnubg, tmp_path):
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
        (tmp_path / "match.mat").write_text(api.export(record, "mat"))
        (answer,) = gnubg([{"path": "match.mat", "jacoby": record["rules"].get("jacoby")}])
        assert answer == {"score": record["score"], "games": len(record["games"])}

    assert {name for each in records for name in types_of(each)} >= {"resign", "pass", "raccoon"}
