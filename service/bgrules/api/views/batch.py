"""Many operations on one position each, in one request."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from flask import Blueprint, Response

from bgrules.api.body import read_json
from bgrules.api.long_answers import long_response
from bgrules.api.long_work import (
    SHORT_BATCH,
    SHORT_LIST,
    hand_over_if,
    hand_over_long_text,
)
from bgrules.api.middleware.guard import Guard
from bgrules.api.problems import PROBLEM_TYPE, Problem, http_problem, problem_of
from bgrules.api.responses import JSON_TYPE
from bgrules.documents import Json
from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.batch import BatchSchema
from bgrules.errors import Error
from bgrules.operations.requests import PositionRequest

MOST_MOVES: Final = 50_000

blueprint = Blueprint("batch", __name__)

_SCHEMA: Final = BatchSchema()


@dataclass
class _Item:
    """It has its request and then its outcome, unless a problem has ended it."""

    path: str
    request: PositionRequest | None = None
    outcome: object = None
    problem: Problem | None = None


@blueprint.post("/v1/batch")
def batch() -> Response:
    posted = load(_SCHEMA, read_json())
    hand_over_if(len(posted) > SHORT_BATCH)
    hand_over_long_text([body for _, body in posted])
    items = [_loaded(path, body) for path, body in posted]
    _run_all(items)
    return long_response({"responses": map(partial(_answer, Guard.of_current_app()), items)})


def _loaded(path: str, body: Json) -> _Item:
    try:
        return _Item(path, load(OPERATIONS[path].schema, body))
    except Error as error:
        return _Item(path, problem=problem_of(error))


def _run_all(items: list[_Item]) -> None:
    """Too many moves are refused before any is rendered."""
    moves, cost = 0, 0.0
    for number, item in enumerate(items, 1):
        if item.request:
            operation = OPERATIONS[item.path]
            try:
                item.outcome = operation.run(item.request)
                moves += operation.count_moves(item.outcome)
                cost += operation.cost(item.request, item.outcome)
            except Error as error:
                item.problem = problem_of(error)
        hand_over_if(cost > SHORT_LIST)
        if moves > MOST_MOVES:
            detail = f"The first {number} requests already list over {MOST_MOVES} moves."
            raise http_problem(413, f"{detail} Split the batch.")


def _answer(guard: Guard | None, item: _Item) -> Json:
    """Checked against its own operation."""
    if item.problem:
        status, media_type, body = item.problem.status, PROBLEM_TYPE, item.problem.document
    else:
        status, media_type = 200, JSON_TYPE
        body = OPERATIONS[item.path].answer(item.request, item.outcome)
    if objection := guard and guard.objection("POST", item.path, status, media_type, body):
        status, body = objection.status, objection.document
    return {"status": status, "body": body}
