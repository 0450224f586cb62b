"""Many operations on one position each, in one request."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from flask import Blueprint, Response

from bgrules.api.body import read_json
from bgrules.api.long_answers import long_response
from bgrules.api.middleware.guard import Guard
from bgrules.api.problems import PROBLEM_TYPE, Problem, http_problem, problem_of
from bgrules.api.responses import JSON_TYPE
from bgrules.documents import Json
from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.batch import BatchRequest
from bgrules.errors import Error
from bgrules.pacing import LIGHT_WORK, announce, paced

MOST_MOVES: Final = 50_000

blueprint = Blueprint("batch", __name__)

_BATCH_REQUEST: Final = BatchRequest()

# A batch may wait for its turn after it is counted, and these bound what it holds meanwhile.
_MOST_MOVES_AT_ONCE: Final = 1_500
"""The first moves are rendered as they are found, while they are still in the processor's cache."""
_MOST_MOVES_KEPT: Final = 8_000
"""Moves beyond these are only counted, and are found anew when their turn comes."""

_Loaded = tuple[str, Json | Problem]
_Pending = tuple[str, Callable[[], Json] | Problem]


@blueprint.post("/v1/batch")
def batch() -> Response:
    requests = _load_all(read_json())
    return long_response({"responses": _answers(_counted(requests))})


def _load_all(document: object) -> list[_Loaded]:
    announce(LIGHT_WORK + 1)
    requests: list[_Loaded] = []
    for item in paced(load(_BATCH_REQUEST, document)["requests"]):
        path = item["path"]
        try:
            requests.append((path, load(OPERATIONS[path].schema, item["body"])))
        except Error as error:
            requests.append((path, problem_of(error)))
    return requests


def _counted(requests: list[_Loaded]) -> Iterator[_Pending]:
    """What renders each answer. Past the first few, none is given out until all are counted."""
    held: deque[_Pending] = deque()
    moves = 0
    for number, (path, loaded) in enumerate(paced(requests), 1):
        count, answer = _plan(path, loaded)
        moves += count
        if moves > MOST_MOVES:
            detail = (
                f"The first {number} requests already list over {MOST_MOVES} moves. "
                "Split the batch."
            )
            raise http_problem(413, detail)
        if moves <= _MOST_MOVES_AT_ONCE:
            yield path, answer
        elif moves > _MOST_MOVES_KEPT and count and isinstance(loaded, dict):
            held.append((path, partial(OPERATIONS[path].answer, loaded)))
        else:
            held.append((path, answer))
    announce(moves)
    while held:
        yield held.popleft()


def _plan(path: str, loaded: Json | Problem) -> tuple[int, Callable[[], Json] | Problem]:
    try:
        return (0, loaded) if isinstance(loaded, Problem) else OPERATIONS[path].plan(loaded)
    except Error as error:
        return 0, problem_of(error)


def _answers(prepared: Iterator[_Pending]) -> Iterator[Json]:
    """Each is checked against its own operation."""
    guard = Guard.of_current_app()
    for path, pending in prepared:
        if isinstance(pending, Problem):
            status, media_type, body = pending.status, PROBLEM_TYPE, pending.document
        else:
            status, media_type, body = 200, JSON_TYPE, pending()
        if objection := guard and guard.objection("POST", path, status, media_type, body):
            status, body = objection.status, objection.document
        yield {"status": status, "body": body}
