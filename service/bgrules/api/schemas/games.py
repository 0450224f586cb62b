"""Requests that start a game and act in it."""

from typing import Any, Final, get_args

from marshmallow import ValidationError

from bgrules.api.problems import Json
from bgrules.api.schemas.base import Closed, Value, array, nested, one_of
from bgrules.api.schemas.moves import resolve_move, stated_move
from bgrules.api.schemas.position import RollRequest, die, kind, match, player, rules
from bgrules.rules.actions import MoveAction, Resignation
from bgrules.rules.cube import CubeAction
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import DEFAULT_RULES, MOST_AUTOMATIC_DOUBLES

ACTION_TYPES: Final = ("move", *get_args(CubeAction), "resign")

action_type = one_of(ACTION_TYPES)


class OpeningRollSchema(Closed):
    black = Value(die, required=True)
    white = Value(die, required=True)


class GameRequest(Closed):
    match = Value(match, load_default=None)
    rules = Value(rules, load_default=DEFAULT_RULES)
    opening_rolls = Value(
        array(nested(OpeningRollSchema(), OpeningRoll), 0, MOST_AUTOMATIC_DOUBLES),
        load_default=None,
        allow_none=False,
    )


class CubeActionSchema(Closed):
    type = Value(action_type, required=True)


class MoveActionSchema(CubeActionSchema):
    move = Value(stated_move, required=True)


class ResignActionSchema(CubeActionSchema):
    kind = Value(kind, required=True)


_CUBE_ACTION: Final = CubeActionSchema()
_OTHER_ACTIONS: Final = {"move": MoveActionSchema(), "resign": ResignActionSchema()}


def _action(value: Any) -> Json:
    if not isinstance(value, dict):
        raise ValidationError('Must be an object such as {"type": "double"}.')
    name = value.get("type")
    schema = _OTHER_ACTIONS.get(name, _CUBE_ACTION) if isinstance(name, str) else _CUBE_ACTION
    return schema.load(value)


class ActionRequest(RollRequest):
    accepted_by = Value(player)
    player = Value(player, required=True)
    action = Value(_action, required=True)

    def resolve(self, loaded: Json) -> Json:
        loaded = super().resolve(loaded)
        action, accepted_by = loaded["action"], loaded.pop("accepted_by", None)
        if action["type"] == "move":
            move = resolve_move(action["move"], loaded["position"], "/action/move")
            loaded["action"] = MoveAction(move)
        elif action["type"] == "resign":
            loaded["action"] = Resignation(action["kind"], accepted_by)
        else:
            loaded["action"] = action["type"]
        return loaded
