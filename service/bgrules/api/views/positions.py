"""The routes of the operations on one position."""

from functools import partial

from flask import Blueprint, Response, request

from bgrules.api.operations import MOVES_PATH, OPERATIONS, Operation
from bgrules.api.schemas.base import load
from bgrules.api.schemas.query import load_query
from bgrules.api.wire import A_DAY, JsonResponse, cacheable, read_json

blueprint = Blueprint("positions", __name__)


def _post(operation: Operation) -> Response:
    return JsonResponse(operation.answer(**load(operation.schema, read_json())))


for _path, _operation in OPERATIONS.items():
    blueprint.add_url_rule(
        _path, _operation.answer.__name__, partial(_post, _operation), methods=["POST"]
    )


@blueprint.get(MOVES_PATH)
def moves_by_id() -> Response:
    schema, answer = OPERATIONS[MOVES_PATH]
    return cacheable(JsonResponse(answer(**load_query(schema, request.args))), A_DAY)
