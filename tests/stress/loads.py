"""Hostile and merely heavy loads on two workers, while probes ask for the main job."""

import gzip
import http.client
import resource
import socket
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from functools import partial

import yaml

from bgrules import Settings, create_app
from tests.bench import records
from tests.stress import states
from tests.support import costly
from tests.support.api import Api
from tests.support.processes import ROOT, bgrules_server, shared_memory_mb
from tests.support.sockets import head

SECONDS = 12
DEPLOYMENT = yaml.safe_load((ROOT / "deploy" / "kubernetes" / "deployment.yaml").read_text())
(POD,) = DEPLOYMENT["spec"]["template"]["spec"]["containers"]
SLOWEST_PROBE = min(POD[probe]["timeoutSeconds"] for probe in ("readinessProbe", "livenessProbe"))
"""Any slower, and Kubernetes would count a busy pod's probe as failed."""
MOST_MB = 500
GZIP = {"Content-Encoding": "gzip"}
PROBES = [
    ("GET", "/healthz"),
    ("POST", "/v1/moves", costly.encoded(costly.OPENING)),
    ("POST", "/v1/cube", gzip.compress(costly.encoded(costly.OPENING)), GZIP),
    ("POST", *costly.batch(1, costly.OPENING)),
]


def repeat(request, port, stop, statuses):
    """Post on one kept-alive connection, and read every answer."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    while not stop.is_set():
        try:
            connection.request("POST" if request[1] else "GET", *request)
            response = connection.getresponse()
            while response.read(2**20):
                pass
        except OSError:
            statuses["broken"] += not stop.is_set()
            connection.close()
            continue
        statuses[response.status] += 1
        if response.status == 503:
            stop.wait(0.2)
    connection.close()


def send_and_stall(payloads, port, stop, statuses):
    """Send each payload on a connection of its own, and read no more than a status."""
    with ExitStack() as stack:
        connections = []
        for payload in payloads:
            connection = stack.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.settimeout(5)
            with suppress(OSError):
                connection.connect(("127.0.0.1", port))
                connection.sendall(payload)
            connections.append(connection)
        stop.wait(120)
        for connection in connections:
            connection.setblocking(False)
            try:
                statuses[int(connection.recv(12)[9:])] += 1
            except (OSError, ValueError):
                statuses["none"] += 1


def busy(count, request):
    return [partial(repeat, request)] * count


def stalled(count, payload):
    return [partial(send_and_stall, [payload] * count)]


def unread(count, request):
    path, body = request
    return stalled(count, head(path, len(body)) + body)


def cube_of(text):
    return "/v1/cube", costly.encoded({"position": text})


def loads():
    openings, sixty_fives = costly.batch(256, costly.OPENING), costly.lines("65:\n", most=50_000)
    heavy = "/v1/moves", costly.encoded({**costly.HEAVY, "include": ["xgid", "gnubg_id"]})
    heavy_graph, boards = costly.encoded(costly.HEAVY), costly.encoded(costly.wrong_boards(3003))
    all_rolls = costly.encoded(costly.ALL_ROLLS)
    stalled_body = head("/v1/moves", 510_000) + b" " * 500_000
    stalled_head = b"GET /healthz HTTP/1.1\r\n" + (b"X: " + b"x" * 8000 + b"\r\n") * 4
    tiny_chunks = b"POST /v1/moves HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    commented = costly.lines(";" + "x" * 999 + "\n", "Game 1\n")
    empty_members = costly.REPLAY, gzip.compress(b"") * 209_000, GZIP
    few_ogids, few_openings = costly.MANY_OGIDS[:600], costly.batch(8, costly.OPENING)
    api = Api(create_app(Settings()))
    upload = costly.REPLAY, records.large_xg(api, records.random_games(api, 4), 84_000)
    return {
        "16 connections, batches of 256 opening 3-1s": busy(16, openings),
        "16 connections, 49,990 unplayed 1-1s": busy(16, costly.lines("11:\n", costly.SPREAD_OUT)),
        "16 connections, 50,000 lines of `65:`": busy(16, sixty_fives),
        "12 unread answers of 27 MB": unread(12, sixty_fives),
        "18 unread exports of 24 MB": unread(18, costly.long_names()),
        "900 stalled bodies of 500 KB": stalled(900, stalled_body),
        "16 connections, 55,000 unknown keys in a board": busy(16, costly.unknown_keys()),
        "32 connections, records of 4 MiB": busy(32, commented),
        "16 connections, 4 MiB of unknown keys": busy(16, costly.unknown_keys(380_000)),
        "16 connections, compression bombs": busy(16, costly.xg_file(bytes(2560), 200_000)),
        "100 stalled records of 4 MB": stalled(100, head(costly.REPLAY, 2**22) + b" " * 4_000_000),
        "200 connections, the heaviest graph": busy(200, ("/v1/moves/graph", heavy_graph)),
        "200 connections, the heaviest 21 rolls": busy(200, ("/v1/moves/compact", all_rolls)),
        "200 connections, the heaviest view of a match": busy(200, states.heaviest_view()),
        "16 connections, 3,003 illegal boards": busy(16, ("/v1/moves/compare", boards)),
        "16 connections, 2,000 hard cases": busy(16, ("/v1/cases?count=2000", None)),
        "900 stalled heads of 32 KB": stalled(900, stalled_head),
        "16 bodies in chunks of one byte": stalled(1, tiny_chunks + b"1\r\n \r\n" * 500_000) * 16,
        "200 connections, the heaviest 1-1": busy(200, heavy),
        "32 connections, batches of 50,000 moves": busy(32, costly.batch(23, costly.HEAVY)),
        "100 connections, the heaviest 1-1": busy(100, heavy),
        "16 connections, 209,000 empty gzip members": busy(16, empty_members),
        "200 connections, a text of 255 OGIDs": busy(200, cube_of(costly.MANY_OGIDS)),
        "ordinary: 32 connections, an .xg": busy(32, upload),
        "ordinary: the same, beside an unread answer": unread(1, sixty_fives) + busy(32, upload),
        "short: 200 connections, opening 3-1s": busy(200, PROBES[1][1:]),
        "short: 200 connections, 600 characters of OGIDs": busy(200, cube_of(few_ogids)),
        "short: 200 connections, batches of 8 opening 3-1s": busy(200, few_openings),
    }


def probe(port, *request):
    """Seconds for a request on a new connection."""
    started = time.perf_counter()
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request(*request)
    response = connection.getresponse()
    response.read()
    connection.close()
    return time.perf_counter() - started if response.status == 200 else float("inf")


def watch_memory(processes, stop, samples):
    while not stop.wait(0.1):
        with suppress(OSError, StopIteration):  # One has died, which `run` reports.
            samples.append(sum(map(shared_memory_mb, processes)))


def run(name, clients):
    with bgrules_server(workers=2) as server:
        time.sleep(3)  # The second worker and the job processes are still starting.
        processes, stop, statuses, memory = server.processes(), threading.Event(), Counter(), []
        threads = [
            threading.Thread(target=watch_memory, args=(processes, stop, memory)),
            *(
                threading.Thread(target=each, args=(server.port, stop, statuses))
                for each in clients
            ),
        ]
        times, deadline = [], time.monotonic() + SECONDS
        try:
            for thread in threads:
                thread.start()
            while time.monotonic() < deadline:
                times.append([probe(server.port, *request) for request in PROBES])
                time.sleep(0.05)
            survived = server.processes() == processes
        finally:
            stop.set()
        answers = statuses.copy() if any(c.func is repeat for c in clients) else statuses
        if answers is not statuses:
            server.kill()
        for thread in threads:
            thread.join()
    counts = ", ".join(f"{count:,} x {status}" for status, count in (+answers).most_common())
    slowest = [max(each) for each in zip(*times, strict=True)]
    all_served = (+answers).keys() <= {200, 422} or not name.startswith(("short", "ordinary"))
    met = survived and all_served and max(slowest) < SLOWEST_PROBE and max(memory) < MOST_MB
    died = "" if survived else ", A PROCESS DIED"
    return counts + died, *(f"{each:.2f} s" for each in slowest), f"{max(memory):.0f} MB", met


def measure(word):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    for name, clients in loads().items():
        if word in name:
            yield name, *run(name, clients)
