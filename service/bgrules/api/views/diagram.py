"""A picture of a position."""

from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.body import read_json
from bgrules.api.long_work import hand_over_long_text
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, cacheable
from bgrules.documents import Json
from bgrules.documents.errors import errors_point_at
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.diagram import DiagramRequest
from bgrules.formats.diagram import draw

blueprint = Blueprint("diagram", __name__)

_REQUEST: Final = DiagramRequest()
_TYPES: Final = {"svg": "image/svg+xml", "text": "text/plain"}


@blueprint.get("/v1/diagram")
def diagram_by_id() -> Response:
    hand_over_long_text([request.args])
    return cacheable(_draw(load_query(_REQUEST, request.args)), A_DAY)


@blueprint.post("/v1/diagram")
def diagram() -> Response:
    document = read_json()
    hand_over_long_text([document])
    return _draw(load(_REQUEST, document))


def _draw(loaded: Json) -> Response:
    loaded.pop("warnings", None)  # A picture has no place for them.
    with errors_point_at("/move"):
        return Response(draw(**loaded), mimetype=_TYPES[loaded["form"]])
