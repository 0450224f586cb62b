"""The routes of the operations on one position."""

from functools import partial

from flask import Blueprint, Response, request

from bgrules.api.body import read_json
from bgrules.api.long_work import SHORT_LIST, hand_over_if, hand_over_long_text
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, JsonResponse, cacheable
from bgrules.documents.operations import LIST_MOVES, OPERATIONS, Operation, OutcomeT, RequestT
from bgrules.documents.schemas.base import load

blueprint = Blueprint("positions", __name__)


def _post(path: str) -> Response:
    operation, document = OPERATIONS[path], read_json()
    hand_over_long_text([document])
    return _answer(operation, load(operation.schema, document))


for _path in OPERATIONS:
    blueprint.add_url_rule(_path, _path, partial(_post, _path), methods=["POST"])


@blueprint.get(LIST_MOVES.path)
def moves_by_id() -> Response:
    hand_over_long_text([request.args])
    return cacheable(_answer(LIST_MOVES, load_query(LIST_MOVES.schema, request.args)), A_DAY)


def _answer(operation: Operation[RequestT, OutcomeT], asked: RequestT) -> Response:
    outcome = operation.run(asked)
    hand_over_if(operation.cost(asked, outcome) > SHORT_LIST)
    return JsonResponse(operation.answer(asked, outcome))
