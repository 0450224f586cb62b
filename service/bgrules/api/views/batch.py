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
_MOST_MOVES_KEPT: Final = 10_000
"""A batch may wait for its turn after it is counted. Moves beyond these are then found anew."""

_Pending = Callable[[], Json] | Problem


@blueprint.post("/v1/batch")
def batch() -> Response:
    document = read_json()
    announce(LIGHT_WORK + 1)
    pending = _prepare(load(_BATCH_REQUEST, document)["requests"])
    return long_response({"responses": _answers(pending)})


def _prepare(requests: list[Json]) -> deque[tuple[str, _Pending]]:
    """Load every request and count the moves to be listed, before any answer is built."""
    prepared: deque[tuple[str, _Pending]] = deque()
    moves = 0
    for item in paced(requests):
        operation = OPERATIONS[item["path"]]
        try:
            loaded = load(operation.schema, item["body"])
            count, answer = operation.plan(loaded)
            moves += count
            is_kept = moves <= _MOST_MOVES_KEPT
            prepared.append(
                (item["path"], answer if is_kept else partial(operation.answer, loaded))
            )
        except Error as error:
            prepared.append((item["path"], problem_of(error)))
        if moves > MOST_MOVES:
            detail = (
                f"The first {len(prepared)} requests already list over {MOST_MOVES} moves. "
                "Split the batch."
            )
            raise http_problem(413, detail)
    announce(moves)
    return prepared


def _answers(prepared: deque[tuple[str, _Pending]]) -> Iterator[Json]:
    """Each is checked against its own operation."""
    guard = Guard.of_current_app()
    while prepared:
        path, pending = prepared.popleft()
        if isinstance(pending, Problem):
            status, media_type, body = pending.status, PROBLEM_TYPE, pending.document
        else:
            status, media_type, body = 200, JSON_TYPE, pending()
        if objection := guard and guard.objection("POST", path, status, media_type, body):
            status, body = objection.status, objection.document
        yield {"status": status, "body": body}
