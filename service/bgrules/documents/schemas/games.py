"""Requests that start a game and act in it."""

from typing import Any, Final, get_args

from marshmallow import fields, post_load
from marshmallow.fields import Nested, String
from marshmallow.validate import Length, OneOf

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema
from bgrules.documents.schemas.moves import MoveField, resolve_move
from bgrules.documents.schemas.position import MatchSchema, RollRequest, RulesSchema
from bgrules.documents.schemas.strict import Integer, List
from bgrules.documents.schemas.values import DIE, KIND, PLAYER
from bgrules.rules.actions import MoveAction, Resignation
from bgrules.rules.cube import CubeAction
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import DEFAULT_RULES, MOST_AUTOMATIC_DOUBLES

ACTION_TYPES: Final = ("move", *get_args(CubeAction), "resign")


class OpeningRollSchema(BaseSchema):
    black = Integer(required=True, validate=DIE)
    white = Integer(required=True, validate=DIE)

    @post_load
    def build(self, data: Json, **_: Any) -> OpeningRoll:
        return OpeningRoll(**data)


class GameRequest(BaseSchema):
    match = Nested(MatchSchema, load_default=None)
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)
    opening_rolls = List(Nested(OpeningRollSchema), validate=Length(max=MOST_AUTOMATIC_DOUBLES))


class DiceRequest(BaseSchema):
    pass


class BareActionSchema(BaseSchema):
    type = String(required=True, validate=OneOf(ACTION_TYPES))


class MoveActionSchema(BareActionSchema):
    move = MoveField(required=True)


class ResignActionSchema(BareActionSchema):
    kind = String(required=True, validate=KIND)


class ActionField(fields.Field[Json]):
    """An action's `type` says which other fields it has."""

    default_error_messages = {"invalid": 'Must be an object such as {{"type": "double"}}.'}  # noqa: RUF012

    bare = BareActionSchema()
    schemas: Final = {"move": MoveActionSchema(), "resign": ResignActionSchema()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        name = value.get("type")
        return (self.schemas.get(name, self.bare) if isinstance(name, str) else self.bare).load(
            value
        )


class ActionRequest(RollRequest):
    accepted_by = String(validate=PLAYER)
    player = String(required=True, validate=PLAYER)
    action = ActionField(required=True)

    def resolve(self, data: Json) -> None:
        super().resolve(data)
        action, accepted_by = data["action"], data.pop("accepted_by", None)
        if action["type"] == "move":
            data["action"] = MoveAction(
                resolve_move(action["move"], data["position"], "/action/move")
            )
        elif action["type"] == "resign":
            data["action"] = Resignation(action["kind"], accepted_by)
        else:
            data["action"] = action["type"]
