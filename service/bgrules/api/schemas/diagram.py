"""The request for a diagram."""

from bgrules.api.problems import Json
from bgrules.api.schemas.base import Value, one_of
from bgrules.api.schemas.moves import resolve_move, stated_move
from bgrules.api.schemas.position import RollRequest, player


class DiagramRequest(RollRequest):
    move = Value(stated_move, load_default=None, allow_none=False)
    bottom = Value(player, load_default="black")
    format = Value(one_of(["svg", "text"]), load_default="svg")

    def resolve(self, loaded: Json) -> Json:
        loaded = super().resolve(loaded)
        if loaded["move"] is not None:
            loaded["move"] = resolve_move(loaded["move"], loaded["position"], "/move")
        return loaded
