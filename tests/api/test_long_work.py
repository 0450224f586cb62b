"""Each size at which a request becomes long work, as docs/configuration.md gives it."""

import gzip
from types import SimpleNamespace

import pytest

from bgrules.api.hosting import RUN_JOB
from tests.support import costly
from tests.support.boards import counts, position
from tests.support.costly import OPENING, encoded
from tests.support.frames import App
from tests.support.matches import KEY, Table

APP = App("black", 0)


def job_for(api, path, body, **headers):
    """The job that the request became, if any."""
    jobs = []

    def run_job(job):
        jobs.append(job)
        return SimpleNamespace(body=b"", status=204, headers=[])

    response = api.http.post(path, data=body, headers=headers, environ_base={RUN_JOB: run_job})
    assert response.status_code == (204 if jobs else 200), response.text
    return jobs[0] if jobs else None


def plays(count, path="/v1/moves", **fields):
    """A batch that lists as many plays: 52 for each 4-4 from the start, and then one at a time."""
    lone = {"position": position({24: 1}, {24: 1}), "dice": [3, 2]}
    bodies = []
    for dice, many in (([2, 2], 75), ([4, 4], 52), ([3, 1], 16), ([6, 5], 7)):
        bodies += [OPENING | {"dice": dice}] * (count // many)
        count %= many
    bodies += [lone] * count
    if "fixed" in path:
        bodies = [in_a_frame(**body) for body in bodies]
    return "/v1/batch", encoded(
        {"requests": [{"path": path, "body": it | fields} for it in bodies]}
    )


def in_a_frame(position, dice):
    sides = tuple(counts(position["board"][each]) for each in ("black", "white"))
    return {"frame": APP.frame, "board": APP.board(sides, "black"), "turn": "black", "dice": dice}


EDGES = {
    "a body": (8 * 1024, lambda n: ("/v1/cube", encoded(OPENING).ljust(n))),
    "the body of a match": (128 * 1024, lambda n: ("/v1/matches", encoded({"key": KEY}).ljust(n))),
    "items in a batch": (8, lambda n: costly.batch(n, OPENING, "/v1/cube")),
    "an ID": (600, lambda n: ("/v1/cube", encoded({"position": "4HPwATDgc/ABMA".ljust(n)}))),
    "IDs in a batch": (
        300,
        lambda n: costly.batch(2, {"position": "4HPwATDgc/ABMA".ljust(n)}, "/v1/cube"),
    ),
    "rolls": (250, lambda n: ("/v1/dice", encoded({"count": n}))),
    "moves": (250, plays),
    "moves with an ID": (83, lambda n: plays(n, include=["xgid"])),
    "moves in fixed numbers": (125, lambda n: plays(n, "/v1/fixed/moves")),
}


@pytest.mark.parametrize("name", EDGES)
def test_a_request_is_short_at_the_edge_and_long_past_it(api, name):
    most, request = EDGES[name]
    assert [bool(job_for(api, *request(size))) for size in (most, most + 1)] == [False, True]


@pytest.mark.parametrize(("size", "is_long"), [(8192, False), (8193, True)])
def test_a_body_counts_once_it_is_unzipped(api, size, is_long):
    body = gzip.compress(encoded(OPENING).ljust(size))
    assert bool(job_for(api, "/v1/cube", body, **{"Content-Encoding": "gzip"})) == is_long


@pytest.mark.parametrize(("count", "is_long"), [(2, False), (3, True)])
def test_four_compact_plays_count_as_one(api, count, is_long):
    """The start has 447 plays in all."""
    request = costly.batch(count, {"position": position()}, "/v1/moves/compact")
    assert bool(job_for(api, *request)) == is_long


def test_two_nodes_of_a_graph_count_as_one(api):
    body = OPENING | {"dice": [4, 4]}
    fitting = 500 // len(api.post("/v1/moves/graph", **body)["nodes"])
    batches = (costly.batch(count, body, "/v1/moves/graph") for count in (fitting, fitting + 1))
    assert (fitting < 8, [bool(job_for(api, *each)) for each in batches]) == (True, [False, True])


def test_records_and_batches_are_bulk_work_and_a_request_on_one_position_is_not(api):
    record = "/v1/matches/record", encoded({"key": KEY, "state": Table().state})
    view = "/v1/matches/view", record[1].ljust(200_000)
    requests = (record, costly.batch(9, OPENING), view, ("/v1/moves", encoded(costly.HEAVY)))
    assert [job_for(api, *each).is_bulk for each in requests] == [True, True, False, False]
