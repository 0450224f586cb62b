"""No text crashes the readers. `FUZZ_ROUNDS=100000 make test ARGS="-k fuzz"` runs longer."""

import json
import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.mutation import PIECES, check_survives, mutate, mutate_record, seeds
from tests.support.player import play_session

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "600"))


@pytest.fixture(scope="module")
def records(api):
    sessions = [(3, {}), (None, {"beavers": 2}), (None, {"jacoby": True, "max_cube": 2})]
    return [
        play_session(
            api, random.Random(1), length, {"variant": "hypergammon", **rules}, most_games=2
        )
        for length, rules in sessions
    ]


def test_mutated_json_records(api, records):
    rng = random.Random(3)
    for _ in range(ROUNDS // 2):
        assert check_survives(api, json.dumps(mutate_record(rng, rng.choice(records))))


@pytest.mark.parametrize("seed", [1, 2])
def test_mutated_text(api, records, seed):
    rng = random.Random(seed)
    texts = seeds() + [api.export(record, form) for record in records for form in ("table", "mat")]
    read = [check_survives(api, mutate(rng, rng.choice(texts))) for _ in range(ROUNDS)]
    assert 0.2 < sum(read) / ROUNDS < 0.8


@settings(max_examples=ROUNDS)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_arbitrary_input(api, data):
    check_survives(api, data)
