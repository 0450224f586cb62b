"""`bgrules serve` as a real process on loopback."""

import gzip
import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from bgrules.rules import steps
from tests.support.costly import OPENING
from tests.support.processes import bgrules_server, wait_until
from tests.support.records import sample
from tests.support.sockets import answer_on, connect, exchange, head


@pytest.fixture(scope="module")
def server():
    with bgrules_server(workers=2) as running:
        yield running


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
        (b"POST /v1/dice HTTP/1.1\r\nHost: x\r\nExpect: more\r\n\r\n", 417),
        (b"POST /v1/dice HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: zip\r\n\r\n", 501),
    ],
    ids=["no request", "long line", "long header", "chunk", "short", "huge", "expect", "coding"],
)
def test_broken_http_gets_a_problem_with_the_usual_headers(server, sent, status):
    code, document, headers = exchange(server, sent)
    assert (code, document["status"], headers["Access-Control-Allow-Origin"]) == (
        status,
        status,
        "*",
    )
    assert headers["X-Request-ID"]
    assert headers["Date"]


def test_a_cut_off_upload_is_not_judged(server):
    match = sample("steps.mat").encode()
    first_game = match.partition(b" Game 2")[0]
    status, refusal, _ = exchange(server, head("/v1/records/replay", len(match)) + first_game)
    assert (status, f"{len(first_game)} of {len(match)} bytes" in refusal["detail"]) == (400, True)
    chunked = b"POST /v1/records/replay HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    assert exchange(server, b"%b%x\r\n%b\r\n" % (chunked, len(first_game), first_game))[0] == 400


@pytest.mark.parametrize(
    ("coding", "body", "status"),
    [
        ("gzip", gzip.compress(json.dumps(OPENING).encode()), 200),
        ("gzip", gzip.compress(json.dumps(OPENING).encode())[:-9], 400),
        ("gzip", gzip.compress(b" " * 10**7), 413),
        ("br", b"anything", 415),
        ("snappy", json.dumps(OPENING).encode(), 415),
        ("UTF-8", json.dumps(OPENING).encode(), 200),
    ],
    ids=["gzip", "cut off", "bomb", "brotli", "snappy", "a charset"],
)
def test_a_compressed_body(server, coding, body, status):
    headers = {"Content-Encoding": coding}
    assert requests.post(f"{server.url}/v1/moves", body, headers=headers).status_code == status


def test_a_large_answer_is_compressed_for_those_who_accept_it(server):
    url, etags = f"{server.url}/v1/moves?position=4HPwATDgc/ABMA&dice=44", set()
    for accepted, coding in (("gzip", "gzip"), ("identity", None), ("gzip;q=0", None)):
        headers = {"Accept-Encoding": accepted}
        first = requests.get(url, headers=headers)
        assert (first.headers.get("Content-Encoding"), len(first.json()["moves"])) == (coding, 52)
        again = requests.get(url, headers=headers | {"If-None-Match": first.headers["ETag"]})
        assert (again.status_code, again.headers["ETag"]) == (304, first.headers["ETag"])
        assert first.headers["Vary"] == again.headers["Vary"] == "Accept-Encoding"
        etags.add(first.headers["ETag"])
    strong, weak = sorted(etags)
    assert weak == f"W/{strong}"
    assert "Content-Encoding" not in requests.get(f"{server.url}/healthz").headers


def test_sigterm_finishes_the_request_in_flight():
    body = json.dumps(OPENING).encode()
    start = f"POST /v1/moves HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
    with bgrules_server() as server, connect(server) as connection:
        connection.sendall(f"{start}Connection: close\r\nExpect: 100-continue\r\n\r\n".encode())
        assert connection.recv(25) == b"HTTP/1.1 100 Continue\r\n\r\n"
        server.process.send_signal(signal.SIGTERM)
        wait_until(server.is_refusing, "the server to stop listening")
        connection.sendall(body)
        status, answer, _ = answer_on(connection)
        connection.close()
        assert (status, len(answer["moves"])) == (200, 16)
        assert server.process.wait(60) == 0


def test_the_log_is_json_to_its_last_line_through_a_reload_and_a_stop():
    with bgrules_server() as server:
        (first,) = server.workers()
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: first not in server.workers(), "the first worker to leave")
        (second,) = server.workers()
        assert requests.get(f"{server.url}/healthz").ok
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        last = {entry["pid"]: entry for entry in map(json.loads, server.log().splitlines())}
    assert last[server.process.pid]["message"] == "Shutting down: Master"
    assert all(last[pid]["message"].startswith("Worker exiting") for pid in (first, second))


def test_the_start_up_log_says_whether_the_build_is_compiled(server):
    (entry,) = (json.loads(line) for line in server.log().splitlines() if '"compiled":' in line)
    assert entry["compiled"] == (not steps.__file__.endswith(".py"))


@pytest.mark.parametrize(("size", "status"), [(32_768, 200), (32_769, 431), (800_000, 431)])
def test_a_head_may_be_32_kib_in_all(server, size, status):
    lines = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"
    lines += (b"Accept-Encoding: " + b"x," * 4000 + b"\r\n") * min(size // 8100, 96)
    with connect(server) as connection:
        connection.sendall((lines + b"X: ").ljust(size - 4, b"x") + b"\r\n\r\n")
        assert answer_on(connection)[0] == status


@pytest.mark.parametrize(("size", "line", "header"), [(8190, 404, 200), (8191, 414, 431)])
def test_the_request_line_and_one_header_may_have_8190_bytes(server, size, line, header):
    """A header's line end counts, and the request line's does not."""
    long_line = b"GET /".ljust(size - 9, b"x") + b" HTTP/1.1\r\nHost: x\r\n\r\n"
    long_header = (
        b"GET /healthz HTTP/1.1\r\nHost: x\r\n" + b"X: ".ljust(size - 2, b"x") + b"\r\n\r\n"
    )
    assert [exchange(server, sent)[0] for sent in (long_line, long_header)] == [line, header]
