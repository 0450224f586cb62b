"""The routes of the operations on one position."""

from functools import partial

from flask import Blueprint, Response, request

from bgrules.api.body import read_json
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, JsonResponse, cacheable
from bgrules.documents.operations import MOVES_PATH, OPERATIONS, Operation
from bgrules.documents.schemas.base import load
from bgrules.pacing import end_stage

blueprint = Blueprint("positions", __name__)


def _post(operation: Operation) -> Response:
    document = read_json()
    end_stage()
    loaded = load(operation.schema, document)
    end_stage()
    response = JsonResponse(operation.answer(loaded))
    if loaded.get("stream"):  # The answer holds dice that the players have not seen.
        response.headers["Cache-Control"] = "no-store"
    return response


for _path, _operation in OPERATIONS.items():
    blueprint.add_url_rule(_path, _path, partial(_post, _operation), methods=["POST"])


@blueprint.get(MOVES_PATH)
def moves_by_id() -> Response:
    operation = OPERATIONS[MOVES_PATH]
    answer = operation.answer(load_query(operation.schema, request.args))
    return cacheable(JsonResponse(answer), A_DAY)
