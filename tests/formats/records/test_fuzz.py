"""No text crashes the readers. `FUZZ_ROUNDS=100000 make test ARGS="-k fuzz"` runs longer."""

import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.mutation import PIECES, check_survives, mutate, seeds
from tests.support.player import play_session

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "600"))


@pytest.mark.parametrize("seed", [1, 2])
def test_mutated_records(api, seed):
    rng = random.Random(seed)
    texts = seeds()
    for length, rules in ((3, {}), (None, {"beavers": 2})):
        record = play_session(api, rng, length, {"variant": "hypergammon", **rules}, most_games=2)
        texts += [api.export(record, form) for form in ("table", "mat")]
    read = [check_survives(api, mutate(rng, rng.choice(texts))) for _ in range(ROUNDS)]
    assert 0.2 < sum(read) / ROUNDS < 0.8


@settings(max_examples=ROUNDS)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_arbitrary_input(api, data):
    check_survives(api, data)
