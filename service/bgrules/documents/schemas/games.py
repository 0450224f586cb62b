"""Requests that start a game and act in it."""

from typing import Any, Final, get_args

from marshmallow import fields, post_load
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema, RequestSchema, without_surplus
from bgrules.documents.schemas.moves import MoveField, resolve_move
from bgrules.documents.schemas.position import MatchSchema, RollFields, RulesSchema, read_situation
from bgrules.documents.schemas.stream import StreamSchema
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested
from bgrules.documents.schemas.values import CAUSE, DIE, KIND, PLAYER, DiceField
from bgrules.operations.requests import ActionRequest, DiceRequest, GameRequest
from bgrules.rules.actions import (
    Action,
    Concession,
    MoveAction,
    OfferToResign,
    Resignation,
    ResignationAnswer,
)
from bgrules.rules.cube import CUBE_ACTIONS
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import DEFAULT_RULES, MOST_AUTOMATIC_DOUBLES
from bgrules.rules.players import Player
from bgrules.rules.position import Position

ACTION_TYPES: Final = (
    "move",
    *CUBE_ACTIONS,
    "resign",
    "offer_resignation",
    *get_args(ResignationAnswer),
    "concede",
)
MOST_ROLLS: Final = 10_000


class OpeningRollSchema(BaseSchema):
    black = Integer(required=True, validate=DIE)
    white = Integer(required=True, validate=DIE)

    @post_load
    def build(self, data: Json, **_: Any) -> OpeningRoll:
        return OpeningRoll(**data)


class NewGameSchema(RequestSchema[GameRequest]):
    match = Nested(MatchSchema, load_default=None)
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)
    opening_rolls = List(Nested(OpeningRollSchema), validate=Length(max=MOST_AUTOMATIC_DOUBLES))
    stream = Nested(StreamSchema)

    def build(self, data: Json) -> GameRequest:
        rolls, stream = data.get("opening_rolls"), data.get("stream")
        return GameRequest(data["match"], data["rules"], rolls, stream)


class DiceSchema(RequestSchema[DiceRequest]):
    stream = Nested(StreamSchema)
    count = Integer(validate=Range(1, MOST_ROLLS))

    def build(self, data: Json) -> DiceRequest:
        return DiceRequest(data.get("stream"), data.get("count"))


class BareActionSchema(BaseSchema):
    type = String(required=True, validate=OneOf(ACTION_TYPES))


class MoveActionSchema(BareActionSchema):
    move = MoveField(required=True)


class ResignActionSchema(BareActionSchema):
    kind = String(required=True, validate=KIND)


class ConcedeActionSchema(BareActionSchema):
    cause = String(required=True, validate=CAUSE)
    kind = String(load_default=None, allow_none=False, validate=KIND)


class ActionField(fields.Field[Json]):
    """An action's `type` says which other fields it has."""

    default_error_messages = {"invalid": 'Must be an object such as {{"type": "double"}}.'}  # noqa: RUF012

    bare = BareActionSchema()
    schemas: Final = {
        "move": MoveActionSchema(),
        "resign": ResignActionSchema(),
        "offer_resignation": ResignActionSchema(),
        "concede": ConcedeActionSchema(),
    }

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        name = value.get("type")
        schema = self.schemas.get(name, self.bare) if isinstance(name, str) else self.bare
        return schema.load(without_surplus(schema, value))


class ActionSchema(RollFields[ActionRequest]):
    accepted_by = String(validate=PLAYER)
    player = String(required=True, validate=PLAYER)
    action = ActionField(required=True)
    next_dice = DiceField(load_default=None)
    stream = Nested(StreamSchema, load_default=None, allow_none=False)
    relayed = Boolean(load_default=False)

    def build(self, data: Json) -> ActionRequest:
        position, dice, warnings = read_situation(data)
        action = resolve_action(data["action"], position, data.get("accepted_by"))
        return ActionRequest(
            position,
            dice,
            data["player"],
            action,
            data["next_dice"],
            data["stream"],
            data["relayed"],
            warnings=warnings,
        )


def resolve_action(action: Json, position: Position, accepted_by: Player | None) -> Action:
    match action["type"]:
        case "move":
            return MoveAction(resolve_move(action["move"], position, "/action/move"))
        case "resign":
            return Resignation(action["kind"], accepted_by)
        case "offer_resignation":
            return OfferToResign(action["kind"])
        case "concede":
            return Concession(action["cause"], action["kind"])
    bare: Action = action["type"]
    return bare
