"""Long work gives way, is bounded, and stops for a caller who stalls or leaves.

These tests assert order and statuses. `make stress` measures the times.
"""

import json
import select
import socket
from contextlib import ExitStack

import pytest
import requests

from tests.support import costly
from tests.support.processes import bgrules_server, wait_until
from tests.support.sockets import answer_on, connect, exchange, head

PATH, BODY = costly.lines("11:\n", costly.SPREAD_OUT)
LONG_JOB = head(PATH, len(BODY)) + BODY


@pytest.fixture
def server():
    with bgrules_server(env={"BGRULES_CLIENT_TIMEOUT": "1"}) as running:
        yield running


def statuses(server, path):
    entries = map(json.loads, server.log().splitlines())
    return [entry["status"] for entry in entries if entry.get("path") == path]


def test_small_requests_pass_a_long_job_which_stops_when_its_caller_leaves(server):
    with connect(server) as connection:
        connection.sendall(LONG_JOB)
        for _ in range(10):
            assert requests.post(f"{server.url}/v1/moves", json=costly.OPENING).ok
        assert requests.post(f"{server.url}/v1/moves", json.dumps(costly.OPENING).ljust(10**5)).ok
        assert select.select([connection], [], [], 0)[0] == []
    assert wait_until(lambda: statuses(server, PATH), "the job to stop") == [499]


def test_requests_that_go_through_their_stages_together_keep_their_own_answers(server):
    rolls = [[high, low] for high in range(1, 7) for low in range(1, high + 1)]
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(server)) for _ in rolls]
        bodies = [costly.encoded({**costly.OPENING, "dice": dice}) for dice in rolls]
        for connection, body in zip(connections, bodies, strict=True):
            connection.sendall(head("/v1/moves", len(body)) + body[:-1])
        for connection in connections:
            connection.sendall(b"}")
        answers = [answer_on(connection) for connection in connections]
    assert [answer["dice"] for _, answer, _ in answers] == rolls
    assert sum(len(answer["moves"]) for _, answer, _ in answers) == 447
    assert len({headers["X-Request-ID"] for _, _, headers in answers}) == len(rolls)


def test_a_caller_who_only_stops_sending_still_gets_a_long_answer(server):
    path, body = costly.batch(256, costly.OPENING)
    status, answer, _ = exchange(server, head(path, len(body)) + body)
    assert (status, len(answer["responses"])) == (200, 256)


def test_too_many_long_jobs_are_refused_and_counted(server):
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(server)) for _ in range(6)]
        for connection in connections:
            connection.sendall(LONG_JOB)
        status, refusal, headers = answer_on(select.select(connections, [], [], 60)[0][0])
        assert (status, refusal["code"], headers["Retry-After"]) == (503, "overloaded", "2")
        assert (
            'bgrules_overloaded_total{limit="jobs"}' in requests.get(f"{server.url}/metrics").text
        )


def test_a_body_that_stalls_is_given_up(server):
    with connect(server) as connection:
        connection.sendall(head("/v1/moves", 100) + b"{")
        assert answer_on(connection)[1]["code"] == "request_timeout"


def test_an_answer_that_is_not_read_is_given_up(server):
    path, body = costly.long_names()
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.connect(("127.0.0.1", server.port))
        connection.sendall(head(path, len(body)) + body)
        assert wait_until(lambda: "not read in time" in server.log(), "the answer to be dropped")
