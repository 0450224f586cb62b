"""The routes of a whole match. That of its record is bulk work, and stands with the records."""

import time
from collections.abc import Callable
from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.body import read_json
from bgrules.api.long_work import SHORT_LIST, SHORT_STATE, hand_over_if
from bgrules.api.responses import JsonResponse
from bgrules.documents import render_matches
from bgrules.documents.schemas.base import RequestSchema, T_co, load
from bgrules.documents.schemas.matches import (
    MessageRequestSchema,
    RulingRequestSchema,
    StartSchema,
    ViewSchema,
)
from bgrules.matches.referee import Update, apply_message, start_match, view_match
from bgrules.matches.rulings import apply_ruling

blueprint = Blueprint("matches", __name__)

_START: Final = StartSchema()
_MESSAGE: Final = MessageRequestSchema()
_RULING: Final = RulingRequestSchema()
_VIEW: Final = ViewSchema()


@blueprint.post("/v1/matches")
def matches() -> Response:
    return _answer(_START, start_match)


@blueprint.post("/v1/matches/actions")
def actions() -> Response:
    return _answer(_MESSAGE, apply_message)


@blueprint.post("/v1/matches/rulings")
def rulings() -> Response:
    return _answer(_RULING, apply_ruling)


@blueprint.post("/v1/matches/view")
def view() -> Response:
    return _answer(_VIEW, view_match)


def _answer(schema: RequestSchema[T_co], run: Callable[[T_co, int], Update]) -> Response:
    # A job is given the text in `environ`, so no player pays for a wait in its queue.
    now = int(request.environ.setdefault("bgrules.arrived", str(time.time_ns() // 10**6)))
    done = run(load(schema, read_json(short=SHORT_STATE)), now)
    hand_over_if(len(done.graph) > 2 * SHORT_LIST)
    return JsonResponse(render_matches.update(done))
