"""Many operations on one position each, in one request."""

from collections.abc import Callable, Iterator
from typing import Final

from flask import Blueprint, Response

from bgrules.api.body import read_json
from bgrules.api.list_lengths import list_lengths
from bgrules.api.long_answers import long_response
from bgrules.api.long_work import (
    SHORT_BATCH,
    hand_over_if,
    hand_over_long_lists,
    hand_over_long_text,
)
from bgrules.api.middleware.guard import Guard
from bgrules.api.problems import PROBLEM_TYPE, Problem, http_problem, problem_of
from bgrules.api.responses import JSON_TYPE
from bgrules.documents import Json
from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.batch import BatchRequest
from bgrules.errors import Error

MOST_MOVES: Final = 50_000

blueprint = Blueprint("batch", __name__)

_BATCH_REQUEST: Final = BatchRequest()

_Pending = tuple[str, Callable[[], Json] | Problem]


@blueprint.post("/v1/batch")
def batch() -> Response:
    items = load(_BATCH_REQUEST, read_json())["requests"]
    hand_over_if(len(items) > SHORT_BATCH)
    hand_over_long_text([item["body"] for item in items])
    requests = [(item["path"], _loaded(**item)) for item in items]
    hand_over_long_lists(
        n for path, each in requests if isinstance(each, dict) for n in list_lengths(path, each)
    )
    return long_response({"responses": _answers(_counted(requests))})


def _loaded(path: str, body: Json) -> Json | Problem:
    try:
        loaded: Json = load(OPERATIONS[path].schema, body)
    except Error as error:
        return problem_of(error)
    return loaded


def _counted(requests: list[tuple[str, Json | Problem]]) -> list[_Pending]:
    """Too many moves are refused before any is rendered."""
    pending, moves = [], 0
    for number, (path, loaded) in enumerate(requests, 1):
        count, answer = _plan(path, loaded)
        moves += count
        if moves > MOST_MOVES:
            detail = f"The first {number} requests already list over {MOST_MOVES} moves."
            raise http_problem(413, f"{detail} Split the batch.")
        pending.append((path, answer))
    return pending


def _plan(path: str, loaded: Json | Problem) -> tuple[int, Callable[[], Json] | Problem]:
    try:
        return (0, loaded) if isinstance(loaded, Problem) else OPERATIONS[path].plan(loaded)
    except Error as error:
        return 0, problem_of(error)


def _answers(prepared: list[_Pending]) -> Iterator[Json]:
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
