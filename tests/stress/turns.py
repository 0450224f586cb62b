"""Real games' turns on one worker, beside a queue of large records."""

import http.client
import json
import random
import threading
import time
from collections import Counter
from datetime import datetime

from bgrules import Settings, create_app
from bgrules.api.long_work import SHORT_LIST
from tests.bench import records
from tests.stress.loads import SECONDS, repeat
from tests.support import costly
from tests.support.api import Api
from tests.support.processes import bgrules_server

NAME = "turns: real games beside 6 connections of large records"
UPLOADERS = 6


def turns_of(api, games):
    """Each move as a backend asks for it, with the next roll's graph. Short ones, and long ones."""
    short, long = [], []
    for game in games:
        turns = game["turns"]
        for before, turn, after in zip(turns, turns[1:], turns[2:], strict=False):
            if turn["type"] == after["type"] == "move" and turn["dice"] and after["dice"]:
                body = {"position": before["position"], "player": turn["player"]}
                body |= {"action": {"type": "move", "move": turn["notation"]}}
                body |= {"dice": turn["dice"], "next_dice": after["dice"]}
                nodes = len(api.post("/v1/actions", **body)["next"]["nodes"])
                (long if nodes > 2 * SHORT_LIST else short).append(body)
    return short, [*long, costly.HEAVY_NEXT]


def records_waited_for(log):
    """For each turn, how many records the worker answered while it had that turn."""
    entries = [entry for entry in map(json.loads, log.splitlines()) if "duration_ms" in entry]
    for entry in entries:
        entry["end"] = datetime.fromisoformat(entry["time"]).timestamp()
    done = [e["end"] for e in entries if (e["path"], e["status"]) == (costly.REPLAY, 200)]
    return [
        sum(turn["end"] - turn["duration_ms"] / 1000 < end < turn["end"] for end in done)
        for turn in entries
        if turn["path"] == "/v1/actions"
    ]


def measure(word):
    if word not in NAME:
        return
    api, rng = Api(create_app(Settings())), random.Random(1)
    games = records.random_games(api, 25)
    kinds, upload = turns_of(api, games), (costly.REPLAY, records.as_mat(games * 8).encode())
    stop, uploads, statuses, times = threading.Event(), Counter(), Counter(), []
    with bgrules_server() as server:
        arguments = upload, server.port, stop, uploads
        threads = [threading.Thread(target=repeat, args=arguments) for _ in range(UPLOADERS)]
        for thread in threads:
            thread.start()
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        deadline = time.monotonic() + 2 * SECONDS
        try:
            while time.monotonic() < deadline:
                for turns in kinds:
                    started = time.perf_counter()
                    connection.request("POST", "/v1/actions", costly.encoded(rng.choice(turns)))
                    answer = connection.getresponse()
                    answer.read()
                    statuses[answer.status] += 1
                    times.append(time.perf_counter() - started)
        finally:
            stop.set()
            for thread in threads:
                thread.join()
        most = max(records_waited_for(server.log()))
    answers = ", ".join(f"{count} x {status}" for status, count in statuses.items())
    size = f"{uploads[200]} of {len(upload[1]) // 1000} KB"
    yield (
        NAME,
        answers,
        size,
        f"{max(times):.2f} s",
        str(most),
        set(statuses) == {200} and most <= 1,
    )
