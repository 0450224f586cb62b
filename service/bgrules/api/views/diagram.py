"""A picture of a position."""

from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.operations import begin_turn
from bgrules.api.problems import Json, blaming
from bgrules.api.schemas.base import load
from bgrules.api.schemas.diagram import DiagramRequest
from bgrules.api.schemas.query import load_query
from bgrules.api.wire import A_DAY, cacheable, read_json
from bgrules.formats.diagram.scene import Scene
from bgrules.formats.diagram.svg import draw_svg
from bgrules.formats.diagram.text import draw_text
from bgrules.rules.judge import judge
from bgrules.rules.steps import Step

blueprint = Blueprint("diagram", __name__)

_REQUEST: Final = DiagramRequest()
_FORMATS: Final = {"svg": (draw_svg, "image/svg+xml"), "text": (draw_text, "text/plain")}


@blueprint.get("/v1/diagram")
def diagram_by_id() -> Response:
    return cacheable(_draw(load_query(_REQUEST, request.args)), A_DAY)


@blueprint.post("/v1/diagram")
def diagram() -> Response:
    return _draw(load(_REQUEST, read_json()))


def _draw(loaded: Json) -> Response:
    position, dice = loaded["position"], loaded["dice"]
    steps: tuple[Step, ...] = ()
    if loaded["move"] is not None:
        with blaming("/move"):
            steps = judge(begin_turn(position, dice), loaded["move"]).steps
    draw, media_type = _FORMATS[loaded["format"]]
    return Response(draw(Scene(position, dice, steps, loaded["bottom"])), mimetype=media_type)
