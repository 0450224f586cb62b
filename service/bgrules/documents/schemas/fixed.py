"""The requests of the fixed operations. Here their numbers become the mover's own."""

from typing import Any

from marshmallow import ValidationError, validates_schema
from marshmallow.fields import String

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema, T_co
from bgrules.documents.schemas.frame import (
    FixedBoardSchema,
    FixedStepSchema,
    FrameSchema,
    fixed_position,
    numbering,
)
from bgrules.documents.schemas.moves import STEPS
from bgrules.documents.schemas.position import RulesSchema
from bgrules.documents.schemas.strict import List, Nested
from bgrules.documents.schemas.values import PLAYER, DiceField
from bgrules.formats.frame import FixedBoard, Numbering
from bgrules.operations.pointers import errors_lie_inside
from bgrules.operations.requests import FixedMovesRequest, FixedNextRequest, FixedValidateRequest
from bgrules.rules.board import Board
from bgrules.rules.claims import StepClaim
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.position import Position


class FixedFields(RequestSchema[T_co]):
    frame = Nested(FrameSchema, required=True)
    board = Nested(FixedBoardSchema, required=True)
    turn = String(required=True, validate=PLAYER)
    dice = DiceField(required=True)
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)


class FixedMovesSchema(FixedFields[FixedMovesRequest]):
    def build(self, data: Json) -> FixedMovesRequest:
        frame, position = _read(data)
        return FixedMovesRequest(position, data["dice"], frame=frame)


class FixedValidateSchema(FixedFields[FixedValidateRequest]):
    steps = List(Nested(FixedStepSchema), validate=STEPS)
    after = Nested(FixedBoardSchema)

    @validates_schema
    def check_that_one_is_given(self, data: Json, **_: Any) -> None:
        if ("steps" in data) == ("after" in data):
            raise ValidationError('Give "steps" or "after", and not both.', "steps")

    def build(self, data: Json) -> FixedValidateRequest:
        frame, position = _read(data)
        if "after" in data:
            move: Board | list[StepClaim] = resolve_after(data["after"], frame, position)
        else:
            move = resolve_steps(data["steps"], frame, position)
        return FixedValidateRequest(position, data["dice"], move, frame=frame)


class FixedNextSchema(FixedFields[FixedNextRequest]):
    steps = List(Nested(FixedStepSchema), load_default=(), validate=STEPS)

    def build(self, data: Json) -> FixedNextRequest:
        frame, position = _read(data)
        steps = resolve_steps(data["steps"], frame, position)
        return FixedNextRequest(position, data["dice"], steps, frame=frame)


def resolve_steps(steps: list[StepClaim], frame: Numbering, position: Position) -> list[StepClaim]:
    with errors_lie_inside("/steps"):
        return frame.read_steps(steps, position.turn)


def resolve_after(after: FixedBoard, frame: Numbering, position: Position) -> Board:
    return fixed_position(after, frame, position.turn, position.rules, "/after").board


def _read(data: Json) -> tuple[Numbering, Position]:
    frame = numbering(data["frame"])
    return frame, fixed_position(data["board"], frame, data["turn"], data["rules"], "/board")
