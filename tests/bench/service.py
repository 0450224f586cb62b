"""Throughput, the heaviest roll and memory, on real servers over loopback."""

import http.client
import json
import random
import statistics
import subprocess
import time
from operator import truediv
from pathlib import Path

from tests.bench.beside import row
from tests.support.arrays import wildbg
from tests.support.boards import from_counts
from tests.support.costly import HEAVY
from tests.support.processes import bgrules_server, memory_mb
from tests.support.sampling import distinct_played_boards, roll

POSITIONS = 20_000
BATCH = 100
REQUESTS_A_WORKER = 200_000


def write_corpus(folder):
    rng, cube = random.Random(1), {"value": 1, "owner": None}
    turns = [
        (board, rng.choice(["black", "white"]), roll(rng))
        for board in distinct_played_boards(rng, POSITIONS)
    ]
    rng.shuffle(turns)
    bodies = [
        {"position": from_counts(board, turn, cube=cube), "dice": dice}
        for board, turn, dice in turns
    ]
    arrays = [
        {"layout": "wildbg", "board": wildbg(board), "dice": dice} for board, _, dice in turns
    ]
    files = {
        "single": bodies,
        "batch": in_batches("/v1/moves", bodies),
        "compact": in_batches("/v1/moves/compact", arrays),
        "graphs": in_batches("/v1/moves/graph", bodies),
    }
    for name, documents in files.items():
        (folder / name).write_text("".join(json.dumps(each) + "\n" for each in documents))
    return files["batch"]


def in_batches(path, bodies):
    return [
        {"requests": [{"path": path, "body": body} for body in bodies[at : at + BATCH]]}
        for at in range(0, len(bodies), BATCH)
    ]


def load(url, bodies, seconds, connections=32):
    """Requests completed and their rate. Any failed request spoils the measurement."""
    script = Path(__file__).with_name("post.lua")
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", "--timeout", "10", "-s", script]
    start = str(random.random())
    output = subprocess.run([*command, url, "--", bodies, start], capture_output=True, check=True)
    done, microseconds, failed = map(int, output.stdout.split(b"totals")[1].split())
    if failed:
        raise SystemExit(f"{failed} requests to {url} failed")
    time.sleep(1)  # The batches that wrk left behind would slow whatever is measured next.
    return done, done / microseconds * 1e6


def post(server, path, document):
    """The answer, and the seconds from sending the request to its last byte."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    started = time.perf_counter()
    connection.request("POST", path, json.dumps(document), {"Content-Type": "application/json"})
    body = connection.getresponse().read()
    seconds = time.perf_counter() - started
    connection.close()
    return json.loads(body), seconds


def count_plays(server, batches):
    answers = [
        each for batch in batches for each in post(server, "/v1/batch", batch)[0]["responses"]
    ]
    if any(answer["status"] != 200 for answer in answers):
        raise SystemExit("a position of the corpus was refused")
    return statistics.mean(len(answer["body"]["moves"]) for answer in answers)


def measure(baseline, folder, rounds, seconds, with_memory):
    """Yields the rows of the table: measure, figure, target, and whether it is met."""
    batches = write_corpus(folder)
    with (
        bgrules_server(workers=2, program=baseline) as old,
        bgrules_server(workers=2) as server,
    ):
        plays = count_plays(server, batches)
        yield "corpus", f"{POSITIONS:,} positions, {plays:.1f} plays each", "", None
        pairs = [("moves", "single"), ("batch", "batch"), ("batch", "compact")]
        runs = [(to, *pair) for pair in pairs for to in (old, server)] + [
            (server, "batch", "graphs")
        ]
        rates = [
            [load(f"{to.url}/v1/{path}", folder / name, seconds)[1] for to, path, name in runs]
            for _ in range(rounds)
        ]
        old_single, single, old_batch, batch, old_compact, compact, graphs = zip(
            *rates, strict=True
        )
        for name, size, own, former in (
            ("POST /v1/moves, requests", 1, single, old_single),
            (f"batches of {BATCH} /v1/moves, positions", BATCH, batch, old_batch),
            (f"batches of {BATCH} /v1/moves/compact, positions", BATCH, compact, old_compact),
        ):
            figure = f"{statistics.median(own) * size:,.0f}"
            yield row(f"{name} a second", figure, map(truediv, own, former))
        yield (
            "a graph against a move list, in batches",
            f"{statistics.median(map(truediv, batch, graphs)):.2f} x the time",
            "",
            None,
        )

        for path, items in (("/v1/moves", "moves"), ("/v1/moves/graph", "nodes")):
            timings = [post(server, path, HEAVY) for _ in range(21)]
            times = [seconds * 1000 for _, seconds in timings]
            name = f"a 1-1 with {len(timings[0][0][items]):,} {items}"
            figure = f"{statistics.median(times):.0f} ms (slowest {max(times):.0f})"
            yield name, figure, "", None

        if with_memory:
            yield measure_memory(server, folder / "single")


def measure_memory(server, bodies):
    done, halfway = 0, None
    while done < 2 * REQUESTS_A_WORKER:
        done += load(f"{server.url}/v1/moves", bodies, 5)[0]
        now = max(map(memory_mb, server.workers()))
        halfway = halfway or (done >= REQUESTS_A_WORKER and now)
    name = f"memory of a worker after {REQUESTS_A_WORKER:,} requests"
    figure = f"{now:.1f} MB ({halfway:.1f} at half)"
    return name, figure, "under 100 MB, flat", now < 100 and now - halfway < 2
