"""The requests of the fixed operations. Here their numbers become the mover's own."""

from typing import Any

from marshmallow import ValidationError, validates_schema
from marshmallow.fields import String

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema, T_co
from bgrules.documents.schemas.frame import (
    FixedBoardSchema,
    FixedMoveFields,
    FixedStepSchema,
    FrameSchema,
    frame_of,
    resolve_fixed_move,
    resolve_steps,
)
from bgrules.documents.schemas.moves import STEPS
from bgrules.documents.schemas.position import RulesSchema, StakeFields, around_board
from bgrules.documents.schemas.strict import List, Nested
from bgrules.documents.schemas.values import PLAYER, DiceField
from bgrules.formats.frame import Frame
from bgrules.operations.requests import MovesRequest, NextRequest, ValidateRequest
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.position import Position
from bgrules.rules.turn import check_roll


class FixedFields(RequestSchema[T_co], StakeFields):
    frame = Nested(FrameSchema, required=True)
    board = Nested(FixedBoardSchema, required=True)
    turn = String(required=True, validate=PLAYER)
    dice = DiceField(required=True)
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)


class FixedMovesSchema(FixedFields[MovesRequest]):
    def build(self, data: Json) -> MovesRequest:
        frame, position = _read(data)
        return MovesRequest(position, data["dice"], frame=frame)


class FixedValidateSchema(FixedFields[ValidateRequest], FixedMoveFields):
    @validates_schema
    def check_that_one_is_given(self, data: Json, **_: Any) -> None:
        if ("steps" in data) == ("after" in data):
            raise ValidationError('Give "steps" or "after", and not both.', "steps")

    def build(self, data: Json) -> ValidateRequest:
        frame, position = _read(data)
        move = resolve_fixed_move(data, frame, position, position.turn)
        return ValidateRequest(position, data["dice"], move, frame=frame)


class FixedNextSchema(FixedFields[NextRequest]):
    steps = List(Nested(FixedStepSchema), load_default=(), validate=STEPS)

    def build(self, data: Json) -> NextRequest:
        frame, position = _read(data)
        steps = resolve_steps(data["steps"], frame, position.turn)
        return NextRequest(position, data["dice"], steps, frame=frame)


def _read(data: Json) -> tuple[Frame, Position]:
    frame, turn = frame_of(data["frame"]), data["turn"]
    board = frame.read_board(data["board"], turn)
    position = around_board(board, turn, data, data["rules"], "/board")
    check_roll(position, data["dice"])
    return frame, position
