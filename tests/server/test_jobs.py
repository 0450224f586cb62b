"""Long work in the real server's job process.

These tests assert order and statuses. `make stress` measures the times.
"""

import cProfile
import gzip
import json
import os
import select
import signal
import socket
import struct
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
import requests

from bgrules.api.hosting import RUN_JOB
from bgrules.rules import steps
from tests.support import costly
from tests.support.costly import HEAVY, OPENING, encoded
from tests.support.processes import bgrules_server, is_running, wait_until
from tests.support.records import sample
from tests.support.sockets import answer_on, connect, exchange, head

RECORD = costly.REPLAY, sample("steps.mat").encode()
SECONDS_OF_WORK = costly.lines(costly.BACK_AND_FORTH)
GZIP = {"Content-Encoding": "gzip"}
SHORT = {
    "an opening": ("/v1/moves", encoded(OPENING), {}),
    "gzipped": ("/v1/cube", gzip.compress(encoded(OPENING)), GZIP),
    "a small batch": (*costly.batch(4, OPENING, "/v1/moves/graph"), {}),
    "a verdict on a heavy roll": ("/v1/moves/validate", encoded({**HEAVY, "move": "24/20"}), {}),
    "21 rolls": ("/v1/moves/compact", encoded({"position": OPENING["position"]}), {}),
    "an empty record": (costly.REPLAY, b"", {}),
}
LONG = {
    "a record": (*RECORD, {}),
    "an export": (costly.EXPORT, encoded({"format": "mat", "record": {"games": []}}), {}),
    "cases": ("/v1/cases?count=3", None, {}),
    "a heavy roll": ("/v1/moves", encoded(HEAVY), {}),
    "a heavy roll, by GET": (f"/v1/moves?position={costly.HEAVY_XGID}", None, {}),
    "a heavy roll in a batch": (*costly.batch(1, HEAVY), {}),
    "a heavy graph": ("/v1/moves/graph", encoded(HEAVY), {}),
    "a heavy roll to come": ("/v1/actions", encoded(costly.HEAVY_NEXT), {}),
    "21 heavy rolls": ("/v1/moves/compact", encoded(costly.ALL_ROLLS), {}),
    "many dice": ("/v1/dice", encoded({"count": 999, "stream": {"seed": "s"}}), {}),
    "a large batch": (*costly.batch(9, OPENING, "/v1/cube"), {}),
    "a large body": ("/v1/cube", encoded(OPENING).ljust(10_000), {}),
    "a large body, gzipped": ("/v1/cube", gzip.compress(encoded(OPENING).ljust(10_000)), GZIP),
    "a large body that is refused": ("/v1/cube", b"[" * 10_000, {}),
    "empty gzip members": ("/v1/cube", gzip.compress(b"") * 1000, GZIP),
    "a text of many IDs": ("/v1/cube", encoded({"position": costly.MANY_OGIDS}), {}),
    "a large script": ("/assets/swagger-ui-bundle.js", None, {}),
}


@pytest.fixture(scope="module")
def shared():
    with bgrules_server() as running:
        yield running


@pytest.fixture
def server():
    with bgrules_server() as running:
        yield running


def ask(server, path, body, headers=None, seconds=60):
    method = "GET" if body is None else "POST"
    return requests.request(method, server.url + path, data=body, headers=headers, timeout=seconds)


def sent(server, path, body):
    """A connection whose request the worker has read whole."""
    connection = connect(server)
    connection.sendall(head(path, len(body)) + body)
    for _ in range(len(body) // 8192 + 3):  # Each takes a round, in which the worker reads a piece.
        assert ask(server, "/healthz", None).ok
    return connection


@contextmanager
def stopped_job_process(server):
    assert ask(server, *RECORD).ok
    (pid,) = server.job_processes()
    os.kill(pid, signal.SIGSTOP)
    try:
        yield pid
    finally:
        if is_running(pid):
            os.kill(pid, signal.SIGCONT)


def statuses(server, path):
    entries = map(json.loads, server.log().splitlines())
    return [entry["status"] for entry in entries if entry.get("path") == path]


@pytest.mark.parametrize("name", SHORT)
def test_a_short_request_needs_no_job_process(shared, name):
    with stopped_job_process(shared):
        assert ask(shared, *SHORT[name]).status_code == (422 if "empty" in name else 200)


@pytest.mark.parametrize("name", LONG)
def test_a_long_request_goes_to_the_job_process_and_gets_the_same_answer(shared, api, name):
    path, body, headers = LONG[name]
    headers = {**headers, "X-Request-ID": "mine", "Accept-Encoding": "identity"}
    with ThreadPoolExecutor() as pool:
        with stopped_job_process(shared):
            future = pool.submit(ask, shared, path, body, headers)
            with pytest.raises(TimeoutError):
                future.result(0.3)
        served = future.result()
    own = api.http.open(path, method=served.request.method, data=body, headers=headers)
    assert (served.status_code, served.content) == (own.status_code, own.data)
    assert {name: served.headers[name] for name, _ in own.headers} == dict(own.headers)


def test_a_long_answer_has_its_head_and_its_etag(shared):
    url = f"{shared.url}/v1/cases?count=20"
    whole, only_head = requests.get(url), requests.head(url)
    assert only_head.headers["Content-Length"] == whole.headers["Content-Length"]
    again = requests.get(url, headers={"If-None-Match": whole.headers["ETag"]})
    assert (whole.headers["Content-Encoding"], again.status_code) == ("gzip", 304)


def test_a_job_process_has_a_lower_priority(shared):
    assert ask(shared, *RECORD).ok
    worker, job = (*shared.workers(), *shared.job_processes())
    assert os.getpriority(os.PRIO_PROCESS, job) > os.getpriority(os.PRIO_PROCESS, worker)


def test_32_uploads_at_once_are_all_answered_and_each_is_logged_once(server):
    with ThreadPoolExecutor(32) as pool:
        answers = pool.map(lambda _: ask(server, RECORD[0], RECORD[1].ljust(84_000)), range(32))
        assert [answer.status_code for answer in answers] == [200] * 32
    wait_until(lambda: len(statuses(server, RECORD[0])) >= 32, "the log")
    assert statuses(server, RECORD[0]) == [200] * 32


def test_a_caller_who_only_stops_sending_still_gets_a_long_answer(shared):
    path, body = costly.batch(256, OPENING)
    status, answer, _ = exchange(shared, head(path, len(body)) + body)
    assert (status, len(answer["responses"])) == (200, 256)


def test_a_job_process_that_dies_in_mid_job_loses_only_that_request(server):
    assert ask(server, *RECORD).ok
    (first,) = server.job_processes()
    with sent(server, *SECONDS_OF_WORK) as doomed, sent(server, *RECORD) as waiting:
        assert select.select([doomed, waiting], [], [], 0)[0] == []
        os.kill(first, signal.SIGKILL)
        status, problem, _ = answer_on(doomed)
        assert (status, problem["code"], answer_on(waiting)[0]) == (500, "internal_error", 200)
    assert len(server.processes()) == 3
    assert wait_until(lambda: "a job did not finish" in server.log(), "the log")


def test_a_job_process_that_dies_while_idle_loses_nothing(server):
    assert ask(server, *RECORD).ok
    (first,) = server.job_processes()
    os.kill(first, signal.SIGKILL)
    wait_until(lambda: not server.job_processes(), "the worker to notice")
    assert ask(server, *RECORD).ok


def test_a_job_that_passes_its_deadline_loses_only_that_request():
    with (
        bgrules_server(env={"BGRULES_JOB_TIMEOUT": "2"}) as server,
        stopped_job_process(server) as first,
        sent(server, *RECORD) as late,
        sent(server, *RECORD) as waiting,
    ):
        status, problem, _ = answer_on(late)
        assert (status, problem["code"], answer_on(waiting)[0]) == (504, "gateway_timeout", 200)
        assert not is_running(first)
        assert len(server.processes()) == 3


def test_a_record_that_has_waited_too_long_is_refused_and_counted_but_a_turn_is_not(server):
    with ExitStack() as stack:
        with stopped_job_process(server):
            asked = [RECORD, LONG["a heavy graph"][:2], RECORD]
            _, turn, record = (stack.enter_context(sent(server, *each)) for each in asked)
            status, refusal, headers = answer_on(record)
        assert answer_on(turn)[0] == 200
    assert (status, refusal["code"], headers["Retry-After"]) == (503, "overloaded", "2")
    assert 'bgrules_overloaded_total{limit="jobs"} 1.0' in ask(server, "/metrics", None).text


def test_a_turn_waits_for_the_running_record_and_for_no_other(server):
    with ExitStack() as stack:
        with stopped_job_process(server):
            asked = [*[RECORD] * 4, LONG["a heavy roll to come"][:2]]
            connections = [stack.enter_context(sent(server, *each)) for each in asked]
        assert [answer_on(connection)[0] for connection in connections] == [200] * 5
    wait_until(lambda: len(statuses(server, RECORD[0])) == 5, "the log")
    paths = [json.loads(line).get("path", "") for line in server.log().splitlines()]
    assert [path for path in paths if "/v1/" in path].index("/v1/actions") == 2


@pytest.mark.parametrize("is_reset", [False, True], ids=["closed", "reset"])
def test_a_waiting_request_whose_caller_has_gone_is_dropped(server, is_reset):
    with stopped_job_process(server), sent(server, *RECORD), sent(server, *RECORD) as leaving:
        leaving.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", is_reset, 0))
    assert wait_until(lambda: 499 in statuses(server, RECORD[0]), "the request to be dropped")


def test_a_waiting_caller_who_has_stopped_sending_is_sent_no_status(server):
    with ExitStack() as stack:
        with stopped_job_process(server):
            _, leaving = (stack.enter_context(sent(server, *RECORD)) for _ in range(2))
            leaving.shutdown(socket.SHUT_WR)
        assert leaving.recv(100) == b""
    assert wait_until(lambda: 499 in statuses(server, RECORD[0]), "the request to be logged")
    assert '"level":"error"' not in server.log()


@pytest.mark.parametrize("send", [os.kill, os.killpg], ids=["to the master", "to every process"])
def test_sigterm_finishes_running_and_waiting_jobs_and_leaves_no_process(server, send):
    with ExitStack() as stack:
        with stopped_job_process(server):
            connections = [stack.enter_context(sent(server, *RECORD)) for _ in range(8)]
            send(server.process.pid, signal.SIGTERM)
            wait_until(server.is_refusing, "the server to stop listening")
        assert [answer_on(connection)[0] for connection in connections] == [200] * 8
    wait_until(server.has_exited, "the server to leave")
    assert server.processes() == []


def test_sighup_under_load_loses_no_request_and_leaves_no_process(server):
    assert ask(server, *RECORD).ok
    old = [*server.workers(), *server.job_processes()]

    def client(request):
        answers = Counter()
        while any(map(is_running, old)) and answers.total() < 5000:
            answers[ask(server, *request).status_code] += 1
        return answers

    with ThreadPoolExecutor(4) as pool:
        clients = pool.map(client, [RECORD, RECORD, LONG["a heavy roll"], SHORT["an opening"]])
        wait_until(lambda: len(statuses(server, RECORD[0])) > 4, "the load")
        server.process.send_signal(signal.SIGHUP)
        assert sum(clients, Counter()).keys() == {200}
    assert (any(map(is_running, old)), len(server.processes())) == (False, 3)


def test_a_job_process_leaves_when_its_worker_is_killed(server):
    assert ask(server, *RECORD).ok
    (job,) = server.job_processes()
    os.kill(server.workers()[0], signal.SIGKILL)
    wait_until(lambda: not is_running(job), "the job process to leave")
    assert ask(server, *RECORD).ok


def test_a_new_job_process_keeps_no_callers_connection_open(server):
    with connect(server) as connection:
        assert ask(server, *RECORD).ok
        os.kill(server.job_processes()[0], signal.SIGKILL)
        wait_until(lambda: not server.job_processes(), "the worker to notice")
        assert ask(server, *RECORD).ok
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        assert (answer_on(connection)[0], connection.recv(1)) == (200, b"")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/moves", OPENING),
        ("/v1/moves/compact", OPENING),
        ("/v1/actions", {**costly.HEAVY_NEXT, "next_dice": [6, 5]}),
        ("/v1/batch", {"requests": [{"path": "/v1/moves", "body": OPENING}]}),
    ],
)
@pytest.mark.skipif(not steps.__file__.endswith(".py"), reason="compiled calls cannot be counted")
def test_a_worker_works_a_short_request_out_once(api, path, body):
    with cProfile.Profile() as profile:
        answer = api.http.post(path, json=body, environ_base={RUN_JOB: None})
    work = ("act", "step_graph") if "action" in body else ("legal_plays",)
    calls = {getattr(e.code, "co_name", None): e.callcount for e in profile.getstats()}
    assert (answer.status_code, [calls[name] for name in work]) == (200, [1] * len(work))
