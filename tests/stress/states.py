"""The costliest states, which anyone can sign with a key of their own."""

import random
from dataclasses import replace

from bgrules import Position, Score, Stream
from bgrules.documents.sealed_state import seal, unseal
from bgrules.matches.history import FULL_AT_TURNS
from bgrules.matches.phase import Playing
from tests.support.costly import HEAVY, encoded
from tests.support.matches import KEY, Table, decide


def heaviest_view():
    state = unseal(KEY, Table(None).ready().state)
    index = Stream(state.stream.seed, state.stream.salt).rolls(999).index((1, 1))
    position = Position.from_json(HEAVY["position"] | {"dice": [1, 1]})._state
    sealed = seal(replace(state, index=index, phase=Playing(position, {})))
    return "/v1/matches/view", encoded({"key": KEY, "state": sealed})


def fullest_record(form):
    """One game, over and over."""
    table, rng = Table(None).ready(), random.Random(1)
    while not table.view["result"]:
        table.send(**decide(table.view, rng, eagerness=0))
    state = unseal(KEY, table.state)
    times = FULL_AT_TURNS // len(table.record()["record"]["games"][0]["turns"])
    score = Score(*(points * times for points in state.score))
    sealed = seal(replace(state, history=state.history * times, score=score))
    return "/v1/matches/record", encoded({"key": KEY, "state": sealed, "format": form})
