"""`bgrules serve` as a real process on loopback."""

import json
import re
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from tests.support.boards import position
from tests.support.processes import bgrules_server, wait_until

OPENING = {"position": position(), "dice": [3, 1]}


@pytest.fixture(scope="module")
def server():
    with bgrules_server(workers=2) as running:
        yield running


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def answer_on(connection):
    head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    return int(head.split()[1]), json.loads(body)


def test_idle_connections_do_not_stall_it(server):
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(server)) for _ in range(50)]
        for connection in idle[25:]:
            connection.sendall(b"POST /v1/dice HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n")
        assert (
            len(requests.post(f"{server.url}/v1/moves", json=OPENING, timeout=30).json()["moves"])
            == 16
        )
        # It answered while they were waiting, and did not first wait for them to time out.
        idle[0].sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        assert answer_on(idle[0])[0] == 200


def test_metrics_are_summed_over_the_workers(server):
    def workers_that_answered():
        entries = map(json.loads, server.log().splitlines())
        return {entry["pid"] for entry in entries if entry.get("path") == "/v1/cube"}

    sent = 0
    with ThreadPoolExecutor(8) as pool:
        while len(workers_that_answered()) < 2 and sent < 5000:
            sent += len(
                list(
                    pool.map(
                        lambda _: requests.post(f"{server.url}/v1/cube", json=OPENING), range(50)
                    )
                )
            )
    assert len(workers_that_answered()) == 2
    for _ in range(4):
        text = requests.get(f"{server.url}/metrics").text
        assert float(re.search(r'requests_total\{.*"/v1/cube".*\} (\S+)', text)[1]) == sent


def test_a_response_arrives_in_one_piece_so_that_a_proxy_can_retry(server):
    with connect(server) as connection:
        for _ in range(200):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            assert connection.recv(4096).endswith(b"}")
        connection.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert connection.recv(4096).endswith(b"\r\n\r\n")


def test_a_chunked_body_is_read_up_to_the_limit(server):
    def post(size):
        body = json.dumps(OPENING).ljust(size).encode()
        chunks = (body[at : at + 4096] for at in range(0, size, 4096))
        return requests.post(f"{server.url}/v1/moves", data=chunks).status_code

    assert (post(512 * 1024), post(512 * 1024 + 1)) == (200, 413)


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"nonsense\r\n\r\n", 400),
        (b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n", 414),
        (b"GET / HTTP/1.1\r\nHost: x\r\nX: " + b"x" * 9000 + b"\r\n\r\n", 431),
        (b"POST /v1/moves HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
        (b"POST /v1/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{}", 400),
        (b"POST /v1/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n", 413),
    ],
    ids=["no request", "long line", "long header", "bad chunk", "short body", "huge length"],
)
def test_broken_http_gets_a_problem_too(server, sent, status):
    with connect(server) as connection:
        connection.sendall(sent.replace(b"Host: x", b"Host: x\r\nConnection: close"))
        connection.shutdown(socket.SHUT_WR)
        code, document = answer_on(connection)
    assert (code, document["status"]) == (status, status)


def test_sigterm_finishes_the_request_in_flight():
    body = json.dumps(OPENING).encode()
    head = f"POST /v1/moves HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
    with bgrules_server() as server, connect(server) as connection:
        connection.sendall(f"{head}Connection: close\r\nExpect: 100-continue\r\n\r\n".encode())
        assert connection.recv(25) == b"HTTP/1.1 100 Continue\r\n\r\n"
        server.process.send_signal(signal.SIGTERM)
        wait_until(lambda: is_refusing(server), "the server to stop listening")
        connection.sendall(body)
        status, answer = answer_on(connection)
        connection.close()
        assert (status, len(answer["moves"])) == (200, 16)
        assert server.process.wait(60) == 0


def is_refusing(server):
    try:
        connect(server).close()
    except ConnectionError:
        return True
    return False
