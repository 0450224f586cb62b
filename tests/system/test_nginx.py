"""Debian's nginx with the shipped configuration, in front of real replicas on loopback."""

import os
import random
import re
import select
import signal
import socket
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
import requests

from bgrules.api.contract import check_response
from tests.support import reference
from tests.support.boards import from_counts, sides_of
from tests.support.examples import answer_named
from tests.support.processes import ROOT, Server, bgrules_server, free_port, wait_until
from tests.support.sampling import distinct_played_boards, roll
from tests.support.sockets import answer_on, connect, exchange, head

CLIENTS = 6
MOST_REQUESTS_EACH = 20_000
OPENING = {"position": "4HPwATDgc/ABMA", "dice": [3, 1]}


@pytest.fixture
def nginx(program):
    @contextmanager
    def start(replicas, rate=None, changes=()):
        """Only the lines marked ADJUST are changed, and `changes`."""
        port, config = free_port(), (ROOT / "deploy" / "nginx.conf").read_text()
        config = config.replace("listen 8080;", f"listen 127.0.0.1:{port};")
        config = re.sub(
            r"server bgrules:8000(.*)",
            lambda line: "".join(f"server 127.0.0.1:{each.port}{line[1]}" for each in replicas),
            config,
        )
        config = re.sub(r"rate=\w+/s", f"rate={rate}", config) if rate else config
        for old, new in changes:
            config = config.replace(old, new)
        with tempfile.TemporaryDirectory() as prefix:
            Path(prefix).chmod(0o755)
            Path(prefix, "nginx.conf").write_text(config)
            command = [program("nginx"), "-p", prefix, "-e", "stderr", "-c", f"{prefix}/nginx.conf"]
            with Server(command, port) as proxy:
                yield proxy

    return start


class Load:
    """Clients that check every answer against the reference rules, until told to stop."""

    def __init__(self, url):
        rng = random.Random(7)
        self.cases = [(board, roll(rng)) for board in distinct_played_boards(rng, 300)]
        self.expected = [set(reference.legal_sequences(*case).values()) for case in self.cases]
        self.url, self.answered, self.failures, self.stop = url, [], [], threading.Event()

    def client(self, seed):
        rng = random.Random(seed)
        with requests.Session() as session:
            for _ in range(MOST_REQUESTS_EACH):
                if self.stop.is_set():
                    return
                index = rng.randrange(len(self.cases))
                board, dice = self.cases[index]
                try:
                    body = {"position": from_counts(board), "dice": dice}
                    answer = session.post(f"{self.url}/v1/moves", json=body, timeout=30).json()
                    moves = answer["moves"] or [answer["forfeit"]]
                    if {sides_of(move["position"], "black") for move in moves} != self.expected[
                        index
                    ]:
                        self.failures.append(body)
                except (requests.RequestException, KeyError) as error:
                    self.failures.append(repr(error))
                self.answered.append(index)

    def runs_on(self):
        goal = len(self.answered) + 400
        wait_until(lambda: len(self.answered) >= goal, "the clients to go on")


def test_no_request_fails_while_workers_and_replicas_die(nginx):
    with ExitStack() as stack:
        first, second = (stack.enter_context(bgrules_server(workers=2)) for _ in range(2))
        proxy = stack.enter_context(nginx([first, second], rate="100000r/s"))
        load, pool = Load(proxy.url), stack.enter_context(ThreadPoolExecutor(CLIENTS))
        stack.callback(load.stop.set)
        clients = [pool.submit(load.client, seed) for seed in range(CLIENTS)]
        load.runs_on()
        assert all("/v1/moves" in replica.log() for replica in (first, second))

        busy = re.findall(r'"pid":(\d+),"request_id"', first.log())[-1]
        os.kill(int(busy), signal.SIGKILL)
        load.runs_on()

        first.kill()
        load.runs_on()

        old_workers = set(second.workers())
        second.process.send_signal(signal.SIGHUP)
        wait_until(lambda: old_workers.isdisjoint(second.workers()), "the workers to be replaced")
        load.runs_on()

        stack.enter_context(bgrules_server(workers=2, port=first.port))
        second.process.send_signal(signal.SIGTERM)
        assert second.process.wait(60) == 0
        again = stack.enter_context(bgrules_server(workers=2, port=second.port))
        wait_until(lambda: "/v1/moves" in again.log(), "the restarted replica to get requests")

        load.stop.set()
        assert [client.result() for client in clients] == [None] * CLIENTS
        assert load.failures == []
        assert re.search(r'"upstream":"[^"]+, ', proxy.log()), "no request had to be tried again"


def assert_problem(response, status, code):
    assert (response.status_code, response.json()["code"]) == (status, code)
    check_response("POST", "/v1/moves", status, response.headers["Content-Type"], response.content)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["X-Request-ID"]


def test_its_own_refusals_are_the_contracts_problems(nginx):
    with bgrules_server() as replica, nginx([replica]) as proxy:
        url = f"{proxy.url}/v1/moves"
        assert_problem(requests.post(url, data=b" " * (512 * 1024 + 1)), 413, "too_large")
        assert_problem(requests.post(url, data=iter([b" " * 4096] * 129)), 413, "too_large")
        assert requests.get(f"{url}?{'x' * 9000}").json()["code"] == "too_large"
        assert requests.request("TRACE", url).json()["code"] == "method_not_allowed"
        for sent, status in (
            (b"POST /v1/dice HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: zip\r\n\r\n", 501),
            (b"GET /healthz HTTP/2.0\r\nHost: x\r\n\r\n", 505),
        ):
            assert exchange(proxy, sent)[1]["status"] == status
        replica.kill()
        assert_problem(requests.post(url, json=OPENING), 502, "bad_gateway")
        assert requests.post(url, json=OPENING).json() == answer_named("badGateway")
        logged = '"method":"POST","path":"/v1/moves","status":"502"'
        wait_until(lambda: logged in proxy.log(), "the request to be logged as it was sent")


def test_a_record_may_have_4_mib(nginx, server):
    record = b"1 3-1: 8/4\n".ljust(4 * 2**20)
    with nginx([server]) as proxy:
        url = f"{proxy.url}/v1/records/replay"
        assert requests.post(url, data=record).json()["valid"]
        assert_problem(requests.post(url, data=record + b" "), 413, "too_large")


def test_its_refusals_can_be_kept_from_other_origins(nginx, server):
    narrowed = [("default *;", 'default ""; https://app.example $http_origin;')]
    with nginx([server], changes=narrowed) as proxy:
        for origin, allowed in (("https://app.example",) * 2, ("https://other.example", None)):
            refusal = requests.request("TRACE", proxy.url, headers={"Origin": origin})
            assert refusal.headers.get("Access-Control-Allow-Origin") == allowed


def test_a_request_that_timed_out_is_not_repeated(nginx):
    sooner = [("proxy_read_timeout 30s", "proxy_read_timeout 5s")]
    with bgrules_server() as replica, nginx([replica], changes=sooner) as proxy:
        os.kill(replica.workers()[0], signal.SIGSTOP)
        assert_problem(requests.post(f"{proxy.url}/v1/moves", json=OPENING), 504, "gateway_timeout")
        only_one = f'"upstream":"127.0.0.1:{replica.port}"}}'
        assert wait_until(lambda: re.findall('"504".*', proxy.log()), "the log")[0].endswith(
            only_one
        )


def test_the_rate_limit(nginx, server):
    with nginx([server], rate="1r/s") as proxy, requests.Session() as session:
        responses = [session.post(f"{proxy.url}/v1/cube", json=OPENING) for _ in range(500)]
        assert all(session.options(f"{proxy.url}/v1/cube").ok for _ in range(20))
    assert {response.status_code for response in responses[:300]} == {200}
    limited = next(response for response in responses if response.status_code != 200)
    assert_problem(limited, 429, "rate_limited")
    assert limited.json() == answer_named("rateLimited")
    assert limited.headers["Retry-After"] == "1"


def test_gzip_etags_and_request_ids_pass_through(nginx, server):
    with nginx([server]) as proxy:
        url = f"{proxy.url}/v1/moves?position=4HPwATDgc/ABMA&dice=31"
        first = requests.get(url, headers={"X-Request-ID": "mine-1"})
        assert (first.headers["Content-Encoding"], first.headers["X-Request-ID"]) == (
            "gzip",
            "mine-1",
        )
        assert (
            requests.get(url, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
        )


def test_a_slow_client_never_reaches_a_replica(nginx):
    with bgrules_server() as replica, nginx([replica]) as proxy:
        with socket.create_connection(("127.0.0.1", proxy.port)) as slow:
            slow.sendall(b"POST /v1/cube HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        wait_until(lambda: "/v1/cube" in proxy.log(), "nginx to give the client up")
        assert requests.post(f"{proxy.url}/v1/moves", json=OPENING).ok
        assert "/v1/cube" not in replica.log()


def test_vary_is_sent_once(nginx, server):
    with nginx([server]) as proxy:
        response = requests.get(f"{proxy.url}/v1/moves?position=4HPwATDgc/ABMA&dice=31")
    assert (response.headers["Content-Encoding"], response.headers["Vary"]) == (
        "gzip",
        "Accept-Encoding",
    )


def test_an_address_has_at_most_32_long_requests_under_way(nginx):
    record = b"1 3-1: 8/4"
    with bgrules_server() as replica, nginx([replica]) as proxy, ExitStack() as stack:
        (job_process,) = replica.job_processes()
        os.kill(job_process, signal.SIGSTOP)
        connections = [stack.enter_context(connect(proxy)) for _ in range(33)]
        for connection in connections:
            connection.sendall(head("/v1/records/replay", len(record)) + record)
        assert select.select(connections, [], [], 60)[0]
        assert requests.post(f"{proxy.url}/v1/moves", json=OPENING).ok
        os.kill(job_process, signal.SIGCONT)
        statuses = sorted(answer_on(connection)[0] for connection in connections)
    assert statuses == [200] * 32 + [429]


def test_the_metrics_are_not_shown_through_the_proxy(nginx):
    with bgrules_server() as replica, nginx([replica]) as proxy:
        for path in ("/metrics", "/metrics?x", "/%6detrics", "//metrics", "/v1/../metrics"):
            sent = f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode()
            assert exchange(proxy, sent)[1]["code"] == "not_found"
        assert requests.get(f"{replica.url}/metrics").ok
