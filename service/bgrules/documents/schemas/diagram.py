"""The request for a diagram."""

from typing import get_args

from marshmallow.fields import String
from marshmallow.validate import OneOf

from bgrules.documents import Json
from bgrules.documents.schemas.moves import MoveField, resolve_move
from bgrules.documents.schemas.position import RollFields, read_situation
from bgrules.documents.schemas.values import PLAYER
from bgrules.formats.diagram import DRAWERS
from bgrules.formats.diagram.scene import Home
from bgrules.operations.requests import DiagramRequest


class DiagramSchema(RollFields[DiagramRequest]):
    move = MoveField()
    bottom = String(load_default="black", validate=PLAYER)
    format = String(load_default="svg", validate=OneOf(DRAWERS))
    home = String(load_default="right", validate=OneOf(get_args(Home)))

    def build(self, data: Json) -> DiagramRequest:
        position, dice, _ = read_situation(data)  # A picture has no place for warnings.
        move = resolve_move(data["move"], position, dice, "/move") if "move" in data else None
        return DiagramRequest(position, dice, move, data["bottom"], data["format"], data["home"])
