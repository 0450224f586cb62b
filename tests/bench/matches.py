"""An action in a match to 25, early and late, beside the same action through `/v1/actions`."""

import random
import statistics
import time

import orjson

from bgrules import Settings, create_app
from bgrules.documents.sealed_state import unseal
from tests.support.frames import App
from tests.support.matches import KEY, Table, decide

FRAME = App("black", 0).frame
SHARE = 300


def play(length):
    """For each action: its microseconds, those of `/v1/actions`, and two sizes."""
    http, rng = create_app(Settings()).test_client(), random.Random(1)
    table, samples = Table(length, frame=FRAME, clock={"reserve": 10**6, "delay": 12}), []

    def timed(path, body):
        data, started = orjson.dumps(body), time.perf_counter()
        response = http.post(path, data=data)
        seconds = time.perf_counter() - started
        assert response.status_code == 200, response.text
        return response.json, seconds * 1e6

    while player := table.awaited:
        action, before = decide(table.view, rng, eagerness=0.003), table.view["position"]
        dice = unseal(KEY, table.state).stream
        stream = {"seed": dice.seed, "salt": dice.salt, "index": dice.index}
        message = {"number": table.view["number"], "action": action}
        request = {"key": KEY, "state": table.state, "player": player, "message": message}
        answer, own = timed("/v1/matches/actions", request | {"at": "2026-05-01T12:00:00Z"})
        table.keep(answer)
        if action["type"] != "ready":
            alone = {"position": before, "player": player, "action": action, "stream": stream}
            _, other = timed("/v1/actions", alone | {"frame": FRAME})
            samples.append((own, other, len(table.state), len(orjson.dumps(table.view))))
    return samples


def measure():
    """Yields the rows of the table. The requests are made in process, with the usual checks."""
    samples = play(25)
    for name, part in (("first", samples[:SHARE]), ("last", samples[-SHARE:])):
        own, other, state, view = map(statistics.median, zip(*part, strict=True))
        name = f"the {name} {SHARE} of {len(samples):,} actions"
        figure = f"{own:,.0f} \u00b5s = {own / other:.2f} x /v1/actions with a frame"
        yield f"{name}: time", figure, "at most 1 x", own <= other
        yield f"{name}: state", f"{state:,.0f} characters", "", None
        yield f"{name}: view", f"{view:,.0f} bytes", "under 3 KB", view < 3000
