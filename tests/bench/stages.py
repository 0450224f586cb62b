"""Where the time of one position goes, in process."""

import gc
import time

import orjson

from bgrules.api.body import parse_json
from bgrules.api.contract import check_response
from bgrules.documents.operations import LIST_MOVES
from bgrules.documents.schemas.base import load


def measure(bodies):
    """Yields each stage and its mean microseconds, on a second pass over the request bodies."""
    names = ("parsing", "marshmallow", "generating", "building", "contract check", "encoding")
    schema, clock = LIST_MOVES.schema, time.perf_counter
    gc.freeze()
    gc.set_threshold(50_000)
    for _ in range(2):
        totals = [0.0] * len(names)
        for body in bodies:
            marks = [clock()]
            document = parse_json(body)
            marks.append(clock())
            request = load(schema, document)
            marks.append(clock())
            outcome = LIST_MOVES.run(request)
            marks.append(clock())
            answer = LIST_MOVES.answer(request, outcome)
            marks.append(clock())
            check_response("POST", LIST_MOVES.path, 200, "application/json", answer)
            marks.append(clock())
            orjson.dumps(answer)
            marks.append(clock())
            totals = [total + marks[at + 1] - marks[at] for at, total in enumerate(totals)]
    for name, total in zip(names, totals, strict=True):
        yield name, total / len(bodies) * 1e6
