"""The request for a diagram."""

from marshmallow.fields import String
from marshmallow.validate import OneOf

from bgrules.documents import Json
from bgrules.documents.schemas.moves import MoveField, resolve_move
from bgrules.documents.schemas.position import RollRequest
from bgrules.documents.schemas.values import PLAYER
from bgrules.formats.diagram import DRAWERS


class DiagramRequest(RollRequest):
    move = MoveField()
    bottom = String(load_default="black", validate=PLAYER)
    form = String(load_default="svg", data_key="format", validate=OneOf(DRAWERS))

    def resolve(self, data: Json) -> None:
        super().resolve(data)
        if "move" in data:
            data["move"] = resolve_move(data["move"], data["position"], "/move")
