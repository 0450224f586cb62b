"""No input crashes a reader, and no export changes a verdict.

`FUZZ_ROUNDS=20000 make test ARGS="-k fuzz"` runs longer.
"""

import json
import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import xg
from tests.support.effort import examples
from tests.support.mutation import (
    PIECES,
    check_survives,
    mutate,
    mutate_record,
    mutate_sgf,
    mutate_xg,
    seeds,
)
from tests.support.player import play_session

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", examples(300, 30)))


@pytest.fixture(scope="module")
def records(api):
    sessions = [(3, {}), (None, {"beavers": 2}), (None, {"jacoby": True, "max_cube": 2})]
    return [
        play_session(
            api, random.Random(1), length, {"variant": "hypergammon", **rules}, most_games=2
        )
        for length, rules in sessions
    ]


def readable(outcomes):
    return [outcome for outcome in outcomes if outcome]


def test_mutated_json_records(api, records):
    rng = random.Random(3)
    changed = (json.dumps(mutate_record(rng, rng.choice(records))) for _ in range(ROUNDS))
    outcomes = readable(check_survives(api, record) for record in changed)
    assert len(outcomes) > 0.9 * ROUNDS
    assert sum("mat" in refusing for _, refusing in outcomes) < 0.4 * ROUNDS


@pytest.mark.parametrize("seed", [1, 2])
def test_mutated_text(api, records, seed):
    rng = random.Random(seed)
    texts = seeds() + [api.export(record, form) for record in records for form in ("table", "mat")]
    read = readable(check_survives(api, mutate(rng, rng.choice(texts))) for _ in range(ROUNDS))
    assert 0.2 < len(read) / ROUNDS < 0.8
    assert sum("mat" in refusing for _, refusing in read) < 0.1 * len(read)


def test_mutated_sgf(api, records):
    rng, texts = random.Random(4), [api.export(record, "sgf") for record in records]
    read = readable(check_survives(api, mutate_sgf(rng, rng.choice(texts))) for _ in range(ROUNDS))
    assert 0.2 < len(read) / ROUNDS < 0.9


def test_mutated_xg(api, records):
    rng, files = random.Random(5), [xg.records(record) for record in records]
    read = readable(check_survives(api, mutate_xg(rng, rng.choice(files))) for _ in range(ROUNDS))
    assert 0.2 < len(read) / ROUNDS < 0.95


@settings(max_examples=ROUNDS)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_arbitrary_input(api, data):
    check_survives(api, data)


def test_mutated_ids(api):
    rng, seen = random.Random(6), set()
    written = api.convert("XGID=aa----E-C---eD---c-e----AB:1:-1:1:52:2:4:0:7:10")
    for _ in range(ROUNDS * 2):
        text = written[rng.choice(["xgid", "gnubg_id", "fibs", "ogid", "snowie"])]
        for _ in range(rng.choice([1, 1, 3])):
            at, piece = (
                rng.randrange(len(text)),
                rng.choice([*"019-:;aAzWNO \n\u00b2", "", "9" * 30]),
            )
            text = text[:at] + piece + text[at + rng.randrange(2) :]
        seen.add(api.http.post("/v1/positions/convert", json={"position": text}).status_code)
    assert seen == {200, 422}
