"""Each limit is refused by a real worker and its job process, each under a memory cap."""

import json
import resource
import socket

import pytest
import requests

from tests.support.boards import SPREAD, position
from tests.support.processes import bgrules_server, memory_mb

HEAVY = {"position": position(SPREAD, {24: 2}), "dice": [1, 1]}
LIGHT = {"position": position(), "dice": [3, 1]}
CAP = 256 * 2**20


def batch(count, path="/v1/moves", body=HEAVY):
    return json.dumps({"requests": [{"path": path, "body": body}] * count})


REFUSALS = {
    "a body over 512 KiB": ("/v1/moves", lambda: b" " * (512 * 1024 + 1), 413),
    "a chunked record": ("/v1/records/replay", lambda: iter([b"\n" * 2**16] * 65), 413),
    "256 heavy doublets": ("/v1/batch", lambda: batch(256), 413),
    "257 requests": ("/v1/batch", lambda: batch(257, body=LIGHT), 400),
    "long notation": (
        "/v1/moves/validate",
        lambda: json.dumps({**LIGHT, "move": "8/5 " * 100_000}),
        400,
    ),
    "a huge count": (
        "/v1/moves/validate",
        lambda: json.dumps({**LIGHT, "move": "8/5(999999999)"}),
        422,
    ),
    "deep nesting": ("/v1/moves", lambda: b"[" * 500_000, 400),
    "too many turns": ("/v1/records/replay", lambda: b"31: 31:\n" * 60_000, 413),
}


@pytest.fixture
def capped():
    with bgrules_server() as server:
        (worker,) = server.workers()
        processes = [worker, *server.job_processes()]
        for process in processes:
            resource.prlimit(process, resource.RLIMIT_AS, (CAP, CAP))
        yield server
        assert requests.post(f"{server.url}/v1/moves", json=LIGHT).ok
        assert [*server.workers(), *server.job_processes()] == processes


@pytest.mark.parametrize("name", REFUSALS)
def test_a_limit_is_refused(capped, name):
    path, body, status = REFUSALS[name]
    assert requests.post(capped.url + path, data=body(), timeout=60).status_code == status
    for process in (*capped.workers(), *capped.job_processes()):
        assert memory_mb(process, "VmHWM") < 100


def test_an_endless_chunked_body_is_refused_without_waiting_for_its_end(capped):
    with socket.create_connection(("127.0.0.1", capped.port), timeout=30) as connection:
        connection.sendall(
            b"POST /v1/moves HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
        )
        connection.sendall(b"40000000\r\n" + b" " * 600_000)  # The start of a chunk of 1 GiB.
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_the_largest_batches_that_are_allowed_fit_under_the_cap(capped):
    plays = len(requests.post(f"{capped.url}/v1/moves", json=HEAVY).json()["moves"])
    url, most = f"{capped.url}/v1/batch", 50_000 // plays
    assert len(requests.post(url, data=batch(most)).json()["responses"]) == most
    assert requests.post(url, data=batch(most + 1)).status_code == 413
    judged = batch(256, "/v1/moves/validate", {**HEAVY, "move": "24/23"})
    assert len(requests.post(url, data=judged).json()["responses"]) == 256
