"""A caller who stalls is given up, and meanwhile holds a bounded amount of memory."""

import resource
import select
import socket
from contextlib import ExitStack

import pytest
import requests

from tests.support import costly
from tests.support.processes import bgrules_server, wait_until
from tests.support.records import sample
from tests.support.sockets import answer_on, connect, head


@pytest.fixture
def server():
    with bgrules_server(env={"BGRULES_CLIENT_TIMEOUT": "1"}) as running:
        yield running


@pytest.fixture
def patient():
    with bgrules_server(env={"BGRULES_CLIENT_TIMEOUT": "100"}) as running:
        yield running


def slow_reader(server):
    """It asks for an export of 24 MB, and reads nothing yet."""
    path, body = costly.long_names()
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(head(path, len(body)) + body)
    return connection


def takes_a_small_record(server):
    return requests.post(server.url + costly.REPLAY, sample("steps.mat")).ok


def refusals(server, limit):
    return (
        f'bgrules_overloaded_total{{limit="{limit}"}}' in requests.get(f"{server.url}/metrics").text
    )


def test_a_body_that_stalls_is_given_up(server):
    with connect(server) as connection:
        connection.sendall(head("/v1/moves", 100) + b"{")
        assert answer_on(connection)[1]["code"] == "request_timeout"


def test_an_answer_that_is_not_read_is_given_up(server):
    with slow_reader(server):
        assert wait_until(lambda: "not read in time" in server.log(), "the answer to be dropped")


def test_unread_answers_keep_out_only_other_large_ones(patient):
    with ExitStack() as stack:
        statuses = [stack.enter_context(slow_reader(patient)).recv(12)[9:] for _ in range(2)]
        assert statuses == [b"200", b"503"]
        assert refusals(patient, "answers")
        assert takes_a_small_record(patient)


def test_stalled_uploads_keep_out_only_other_large_ones(patient):
    with ExitStack() as stack:
        for _ in range(12):
            connection = stack.enter_context(connect(patient))
            connection.sendall(head(costly.REPLAY, 2**22) + b" " * 4_100_000)
        assert wait_until(lambda: refusals(patient, "uploads"), "an upload to be refused")
        assert takes_a_small_record(patient)


def ask_for_health(connection):
    connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
    return answer_on(connection)[0]


def test_a_stalled_head_ends_at_the_client_timeout_and_an_idle_connection_does_not(server):
    with connect(server) as idle, connect(server) as stalled:
        assert ask_for_health(idle) == 200
        stalled.sendall(b"GET /healthz HTTP/1.1\r\n")
        assert stalled.recv(1) == b""
        assert select.select([idle], [], [], 6)[0] == []
        assert ask_for_health(idle) == 200


def test_an_idle_connection_ends_at_the_keepalive():
    settings = {"BGRULES_KEEPALIVE": "1", "BGRULES_CLIENT_TIMEOUT": "100"}
    with bgrules_server(env=settings) as server, connect(server) as idle:
        assert (ask_for_health(idle), idle.recv(1)) == (200, b"")


def test_an_idle_connection_does_not_hold_up_a_shutdown(patient):
    with connect(patient) as idle:
        assert ask_for_health(idle) == 200
        patient.process.terminate()
        assert patient.process.wait(60) == 0
    assert "graceful timeout" not in patient.log()


def test_idle_connections_make_way_for_a_new_caller():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    with bgrules_server() as server, ExitStack() as stack:
        for _ in range(1000):
            assert ask_for_health(stack.enter_context(connect(server))) == 200
        assert requests.get(f"{server.url}/healthz", timeout=30).ok
