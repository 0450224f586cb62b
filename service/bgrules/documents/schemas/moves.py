"""Requests that list, judge and build moves."""

from typing import Any, Final, get_args

from marshmallow import post_load
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema, T_co
from bgrules.documents.schemas.position import RollFields, board_field, read_situation
from bgrules.documents.schemas.strict import Boolean, Either, Integer, List, Nested
from bgrules.documents.schemas.values import DIE
from bgrules.formats.notation.reader import LONGEST_NOTATION, read_notation
from bgrules.formats.notation.writer import Style
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import GraphRequest, MovesRequest, NextRequest, ValidateRequest
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.claims import Claim, StepClaim
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position

NOTATION: Final = Length(max=LONGEST_NOTATION)
# Longer than any legal play, so that a play with too many steps gets a verdict and not a 400.
STEPS: Final = Length(max=16)


class StepSchema(BaseSchema):
    start = Integer(required=True, data_key="from", validate=Range(OFF, BAR))
    end = Integer(required=True, data_key="to", validate=Range(OFF, BAR))
    die = Integer(validate=DIE)
    hit = Boolean()

    @post_load
    def build(self, data: Json, **_: Any) -> StepClaim:
        return StepClaim(**data)


class BoardMoveSchema(BaseSchema):
    board = board_field()


class MoveField(Either):
    """Loads notation that is not yet read, steps, or a board, all for `resolve_move`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            {
                str: String(validate=NOTATION),
                list: List(Nested(StepSchema), validate=STEPS),
                dict: Nested(BoardMoveSchema),
            },
            'Must be notation, a list of steps or {{"board": ...}}.',
            **options,
        )


def resolve_move(
    stated: str | list[StepClaim] | Json, position: Position, dice: Dice | None, at: str
) -> Claim:
    if isinstance(stated, str):
        with errors_point_at(at):
            return read_notation(stated, dice)
    return Board.for_turn(position.turn, **stated["board"]) if isinstance(stated, dict) else stated


class NotatedFields(RollFields[T_co]):
    style = String(load_default="standard", data_key="notation", validate=OneOf(get_args(Style)))


class MovesSchema(NotatedFields[MovesRequest]):
    include = List(
        String(validate=OneOf(["xgid", "gnubg_id"])), load_default=(), validate=Length(max=2)
    )

    def build(self, data: Json) -> MovesRequest:
        position, dice, warnings = read_situation(data)
        return MovesRequest(position, dice, data["style"], data["include"], warnings=warnings)


class ValidateSchema(NotatedFields[ValidateRequest]):
    move = MoveField(required=True)

    def build(self, data: Json) -> ValidateRequest:
        position, dice, warnings = read_situation(data)
        move = resolve_move(data["move"], position, dice, "/move")
        return ValidateRequest(position, dice, move, data["style"], warnings=warnings)


class NextSchema(NotatedFields[NextRequest]):
    steps = List(Nested(StepSchema), load_default=(), validate=STEPS)

    def build(self, data: Json) -> NextRequest:
        position, dice, warnings = read_situation(data)
        return NextRequest(position, dice, data["steps"], data["style"], warnings=warnings)


class GraphSchema(NotatedFields[GraphRequest]):
    def build(self, data: Json) -> GraphRequest:
        position, dice, warnings = read_situation(data)
        return GraphRequest(position, dice, data["style"], warnings=warnings)
