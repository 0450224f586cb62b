"""Requests that start a game and act in it."""

from collections.abc import Mapping
from typing import Any, Final, Literal, get_args

from marshmallow import ValidationError, fields, post_load, validates_schema
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range, Regexp

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema, RequestSchema, without_surplus
from bgrules.documents.schemas.frame import (
    FixedMoveFields,
    FrameSchema,
    frame_of,
    resolve_fixed_move,
)
from bgrules.documents.schemas.moves import MoveField, resolve_move
from bgrules.documents.schemas.position import (
    MatchSchema,
    PositionSchema,
    RollFields,
    RulesSchema,
    as_position,
    read_situation,
)
from bgrules.documents.schemas.stream import GameStreamSchema, StreamSchema
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested, Text
from bgrules.documents.schemas.values import CAUSE, DIE, KIND, PLAYER, DiceField
from bgrules.errors import Error
from bgrules.formats.frame import Frame
from bgrules.operations.pointers import errors_lie_inside, errors_point_at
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
from bgrules.rules.dice_stream import DiceStream, due
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import DEFAULT_RULES, MOST_AUTOMATIC_DOUBLES
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position, Scope
from bgrules.rules.validity import checked

MOST_ROLLS: Final = 10_000
SALT: Final = Length(max=200)
HASH: Final = Regexp(r"[0-9a-fA-F]{64}\Z", error="Must be a SHA-256 as 64 hex digits.")


class OpeningRollSchema(BaseSchema):
    black = Integer(required=True, validate=DIE)
    white = Integer(required=True, validate=DIE)

    @post_load
    def build(self, data: Json, **_: Any) -> OpeningRoll:
        return OpeningRoll(**data)


class NewGameSchema(RequestSchema[GameRequest]):
    match = Nested(MatchSchema, load_default=None)
    rules = Nested(RulesSchema)
    previous = Nested(PositionSchema, post_load=as_position)
    opening_rolls = List(Nested(OpeningRollSchema), validate=Length(max=MOST_AUTOMATIC_DOUBLES))
    stream = Nested(GameStreamSchema)
    frame = Nested(FrameSchema)
    dice = DiceField()

    @validates_schema
    def check_that_one_is_given(self, data: Json, **_: Any) -> None:
        if "previous" in data and (data["match"] or "rules" in data):
            words = 'Carries the match and the rules on, so send neither "match" nor "rules".'
            raise ValidationError(words, "previous")

    def build(self, data: Json) -> GameRequest:
        with errors_point_at("/previous"):
            previous = checked(data["previous"]) if "previous" in data else None
        return GameRequest(
            data["match"],
            data.get("rules", DEFAULT_RULES),
            data.get("opening_rolls"),
            data.get("stream"),
            previous,
            frame_of(data["frame"]) if "frame" in data else None,
            data.get("dice"),
        )


class DiceSchema(RequestSchema[DiceRequest]):
    stream = Nested(StreamSchema)
    count = Integer(validate=Range(1, MOST_ROLLS))

    def build(self, data: Json) -> DiceRequest:
        return DiceRequest(data.get("stream"), data.get("count"))


class BareActionSchema(BaseSchema):
    type = String(required=True)


class MoveActionSchema(BareActionSchema, FixedMoveFields):
    move = MoveField()

    @validates_schema
    def check_that_one_is_given(self, data: Json, **_: Any) -> None:
        if len(data.keys() - {"type"}) != 1:
            raise ValidationError('Give one of "move", "steps" and "after".', "move")


class ResignActionSchema(BareActionSchema):
    kind = String(required=True, validate=KIND)


class ConcedeActionSchema(BareActionSchema):
    cause = String(required=True, validate=CAUSE)
    kind = String(load_default=None, allow_none=False, validate=KIND)
    scope = String(load_default="match", validate=OneOf(get_args(Scope)))


class ReadyActionSchema(BareActionSchema):
    salt = Text(validate=SALT)


class CommitActionSchema(BareActionSchema):
    hash = Text(required=True, validate=HASH)


_ACTIONS: Final[dict[str, type[BaseSchema]]] = {
    "move": MoveActionSchema,
    **dict.fromkeys(("roll", *CUBE_ACTIONS), BareActionSchema),
    **dict.fromkeys(("resign", "offer_resignation"), ResignActionSchema),
    **dict.fromkeys(get_args(ResignationAnswer), BareActionSchema),
    "concede": ConcedeActionSchema,
}
MATCH_ACTIONS: Final[dict[str, type[BaseSchema]]] = {
    **{name: schema for name, schema in _ACTIONS.items() if name != "resign"},
    "ready": ReadyActionSchema,
    "commit": CommitActionSchema,
    "leave": BareActionSchema,
}
"""Whoever resigns in one action says that the opponent has accepted, which no player may."""


class ActionField(fields.Field[Json]):
    """An object whose `type` says which other fields it has."""

    def __init__(
        self,
        schemas: Mapping[str, type[BaseSchema]] = _ACTIONS,
        example: str = "double",
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.example = example
        self.unknown_type = BaseSchema.from_dict(
            {"type": String(required=True, validate=OneOf(schemas))}
        )()
        self.schemas = {name: schema() for name, schema in schemas.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError(f'Must be an object such as {{"type": "{self.example}"}}.')
        name = value.get("type")
        schema = self.schemas.get(name if isinstance(name, str) else "", self.unknown_type)
        return schema.load(without_surplus(schema, value))


class ActionSchema(RollFields[ActionRequest]):
    accepted_by = String(validate=PLAYER)
    player = String(required=True, validate=PLAYER)
    action = ActionField(required=True)
    next_dice = DiceField(load_default=None)
    stream = Nested(GameStreamSchema, load_default=None, allow_none=False)
    relayed = Boolean(load_default=True)
    frame = Nested(FrameSchema)

    def build(self, data: Json) -> ActionRequest:
        position, dice, warnings = read_situation(data)
        frame = frame_of(data["frame"]) if "frame" in data else None
        who = data["player"], data.get("accepted_by")
        action = resolve_action(data["action"], position, *who, frame, dice, data["stream"])
        return ActionRequest(
            position,
            dice,
            data["player"],
            action,
            data["next_dice"],
            data["stream"],
            data["relayed"],
            frame=frame,
            warnings=warnings,
        )


def resolve_action(
    action: Json,
    position: Position,
    player: Player,
    accepted_by: Player | None,
    frame: Frame | None,
    dice: Dice | None = None,
    stream: DiceStream | None = None,
) -> Action | Literal["roll"]:
    match action["type"]:
        case "move" if "move" in action:
            roll = dice or position.dice or (due(stream) if stream else None)
            return MoveAction(resolve_move(action["move"], position, roll, "/action/move"))
        case "move" if frame:
            with errors_lie_inside("/action"):
                return MoveAction(resolve_fixed_move(action, frame, position, player))
        case "move":
            name = "steps" if "steps" in action else "after"
            message = f'"{name}" needs a "frame" beside the action. Without one, send "move".'
            raise Error("frame_required", message, f"/action/{name}")
        case "resign":
            return Resignation(action["kind"], accepted_by)
        case "offer_resignation":
            return OfferToResign(action["kind"])
        case "concede":
            return Concession(action["cause"], action["kind"], action["scope"])
    bare: Action = action["type"]
    return bare
