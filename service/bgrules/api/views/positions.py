"""The routes of the operations on one position."""

from functools import partial

from flask import Blueprint, Response, request

from bgrules.api.body import read_json
from bgrules.api.list_lengths import list_lengths
from bgrules.api.long_work import hand_over_long_lists, hand_over_long_text
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, JsonResponse, cacheable
from bgrules.documents.operations import MOVES_PATH, OPERATIONS
from bgrules.documents.schemas.base import load

blueprint = Blueprint("positions", __name__)


def _post(path: str) -> Response:
    operation, document = OPERATIONS[path], read_json()
    hand_over_long_text([document])
    loaded = load(operation.schema, document)
    hand_over_long_lists(list_lengths(path, loaded))
    response = JsonResponse(operation.answer(loaded))
    if loaded.get("stream"):  # The answer holds dice that the players have not seen.
        response.headers["Cache-Control"] = "no-store"
    return response


for _path in OPERATIONS:
    blueprint.add_url_rule(_path, _path, partial(_post, _path), methods=["POST"])


@blueprint.get(MOVES_PATH)
def moves_by_id() -> Response:
    operation = OPERATIONS[MOVES_PATH]
    hand_over_long_text([request.args])
    loaded = load_query(operation.schema, request.args)
    hand_over_long_lists(list_lengths(MOVES_PATH, loaded))
    answer = operation.answer(loaded)
    return cacheable(JsonResponse(answer), A_DAY)
