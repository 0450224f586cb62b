"""The manual's little server, as two players with a bad connection would meet it."""

import json
import random
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests

from tests.support.matches import KEY, decide
from tests.support.processes import ROOT, Server, bgrules_server, free_port


@pytest.fixture(scope="module")
def referee():
    with bgrules_server() as running:
        yield running


@pytest.fixture
def backend(referee, tmp_path):
    """Starts it, always on the same port and database."""
    port = free_port()

    def start(**settings):
        command = [sys.executable, ROOT / "docs/examples/backend.py", str(port), referee.url]
        env = {"MATCH_KEY": KEY} | ({"MATCH_SETTINGS": json.dumps(settings)} if settings else {})
        return Server(command, port, probe=None, env=env, cwd=tmp_path)

    return start


def new_seats(server):
    return {player: server.url + path for player, path in requests.post(server.url).json().items()}


def test_it_is_stopped_for_longer_than_a_players_time_and_nobody_is_charged(backend):
    with backend(length=1, clock={"reserve": 1, "delay": 2}) as first:
        seats = new_seats(first)
        for number, player in enumerate(seats):
            message = {"number": number, "action": {"type": "ready"}}
            before = requests.post(seats[player], json=message).json()
    time.sleep(3.1)
    with backend():
        message = {"number": 2, "action": decide(before, random.Random(1), eagerness=0)}
        view = requests.post(seats[before["awaiting"]["player"]], json=message).json()
    assert (view["last"]["type"], view["stream"]) == ("move", None)
    assert (view["clock"]["black"], view["clock"]["white"]) == (1, 1)
    assert view["clock"]["deadline"] > before["clock"]["deadline"]


def test_a_view_writes_nothing(backend, tmp_path):
    with backend() as server:
        seats = new_seats(server)
        with closing(sqlite3.connect(tmp_path / "matches.db")) as database:
            database.execute("BEGIN IMMEDIATE")  # Any other write would wait, and then fail.
            assert requests.get(seats["black"]).json()["number"] == 0


def test_it_is_killed_in_mid_turn_is_sent_every_message_twice_and_finishes(api, backend):
    rng = random.Random(1)

    def send_twice(view):
        message = {"number": view["number"], "action": decide(view, rng, eagerness=0.3)}
        url = seats[view["awaiting"]["player"]]
        applied, repeated = sorted(
            pool.map(lambda _: requests.post(url, json=message), range(2)),
            key=lambda response: response.status_code,
        )
        assert (applied.status_code, repeated.json().get("code")) == (200, "stale_action")
        return applied.json()

    with ThreadPoolExecutor(2) as pool:
        with backend() as first:
            seats = new_seats(first)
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
