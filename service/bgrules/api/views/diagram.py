"""A picture of a position."""

from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.body import read_json
from bgrules.api.long_work import hand_over_long_text
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, cacheable
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.diagram import DiagramSchema
from bgrules.operations.positions import draw_diagram
from bgrules.operations.requests import DiagramRequest

blueprint = Blueprint("diagram", __name__)

_SCHEMA: Final = DiagramSchema()
_TYPES: Final = {"svg": "image/svg+xml", "text": "text/plain"}


@blueprint.get("/v1/diagram")
def diagram_by_id() -> Response:
    hand_over_long_text([request.args])
    return cacheable(_draw(load_query(_SCHEMA, request.args)), A_DAY)


@blueprint.post("/v1/diagram")
def diagram() -> Response:
    document = read_json()
    hand_over_long_text([document])
    return _draw(load(_SCHEMA, document))


def _draw(asked: DiagramRequest) -> Response:
    return Response(draw_diagram(asked), mimetype=_TYPES[asked.format])
