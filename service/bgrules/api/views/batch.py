"""Many operations on one position each, in one request."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import orjson
from flask import Blueprint, Response
from marshmallow import ValidationError

from bgrules.api.guard import Guard
from bgrules.api.operations import MOVES_PATH, OPERATIONS, Listing
from bgrules.api.problems import NOT_AN_OBJECT, PROBLEM_TYPE, Json, Problem, http_problem
from bgrules.api.schemas.base import Closed, Value, array, load, members, one_of
from bgrules.api.wire import JSON_TYPE, JsonResponse, read_json

MOST_REQUESTS: Final = 256
MOST_MOVES: Final = 50_000

blueprint = Blueprint("batch", __name__)

_Pending = Callable[[], Json] | Problem


def _any_object(value: Any) -> Json:
    if isinstance(value, dict):
        return value
    raise ValidationError(NOT_AN_OBJECT)


class ItemSchema(Closed):
    path = Value(one_of(OPERATIONS), required=True)
    body = Value(_any_object, required=True)


class BatchRequest(Closed):
    requests = Value(array(members(ItemSchema()), 0, MOST_REQUESTS), required=True)


_BATCH_REQUEST: Final = BatchRequest()


@blueprint.post("/v1/batch")
def batch() -> Response:
    pending = _prepare(load(_BATCH_REQUEST, read_json())["requests"])
    guard = Guard.of_current_app()
    outline, encoded = [], []
    # Each answer is checked against its own operation and encoded at once, so that only one is
    # ever held as objects. That leaves the outline for the check of the batch's response.
    while pending:
        status, body = _answer(*pending.popleft(), guard)
        outline.append({"status": status, "body": {}})
        encoded.append({"status": status, "body": orjson.Fragment(orjson.dumps(body))})
    return JsonResponse({"responses": outline}, encoded=orjson.dumps({"responses": encoded}))


def _prepare(requests: list[Json]) -> deque[tuple[str, _Pending]]:
    """Load every request and count the moves to be listed, before any answer is built."""
    prepared: deque[tuple[str, _Pending]] = deque()
    moves = 0
    for item in requests:
        path = item["path"]
        schema, answer = OPERATIONS[path]
        try:
            loaded = load(schema, item["body"])
            if path == MOVES_PATH:
                listing = Listing(**loaded)
                moves += listing.count()
                prepared.append((path, listing.answer))
            else:
                prepared.append((path, partial(answer, **loaded)))
        except Problem as problem:
            prepared.append((path, problem))
        if moves > MOST_MOVES:
            detail = (
                f"The first {len(prepared)} requests already list over {MOST_MOVES} moves. "
                "Split the batch."
            )
            raise http_problem(413, detail)
    return prepared


def _answer(path: str, pending: _Pending, guard: Guard | None) -> tuple[int, Json]:
    try:
        if isinstance(pending, Problem):
            raise pending
        status, media_type, body = 200, JSON_TYPE, pending()
    except Problem as problem:
        status, media_type, body = problem.status, PROBLEM_TYPE, problem.document
    objection = guard and guard.objection("POST", path, status, media_type, body)
    return (objection.status, objection.document) if objection else (status, body)
