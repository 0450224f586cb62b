"""The manual's little server, as two players with a bad connection would meet it."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.matches import KEY, decide
from tests.support.processes import ROOT, Server, bgrules_server, free_port


def test_it_is_killed_in_mid_turn_is_sent_every_message_twice_and_finishes(api, tmp_path):
    port, rng = free_port(), random.Random(1)

    def backend():
        command = [sys.executable, ROOT / "docs/examples/backend.py", str(port), referee.url]
        return Server(command, port, probe=None, env={"MATCH_KEY": KEY}, cwd=tmp_path)

    def send_twice(view):
        message = {"number": view["number"], "action": decide(view, rng, eagerness=0.3)}
        url = seats[view["awaiting"]["player"]]
        applied, repeated = sorted(
            pool.map(lambda _: requests.post(url, json=message), range(2)),
            key=lambda response: response.status_code,
        )
        assert (applied.status_code, repeated.json().get("code")) == (200, "stale_action")
        return applied.json()

    with bgrules_server() as referee, ThreadPoolExecutor(2) as pool:
        with backend() as first:
            seats = {it: first.url + path for it, path in requests.post(first.url).json().items()}
            view = requests.get(seats["white"]).json()
            while not view["next"]:
                view = send_twice(view)
        with backend():
            assert requests.get(seats["black"]).json() | {"clock": 0} == view | {"clock": 0}
            assert requests.post(seats["black"], "{").status_code == 400
            assert requests.get(seats["black"] + "x").status_code == 404
            while view["awaiting"]:
                view = send_twice(view)
            record = requests.get(seats["white"] + "/record").json()
    replay = api.post("/v1/records/replay", **record)
    assert (replay["faults"], replay["record"]["score"]) == ([], view["score"])
    assert record["stream"] == view["stream"]
