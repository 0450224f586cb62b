"""A frame, and the boards and steps that are given in its numbers."""

from typing import Any, Final

from marshmallow import post_load
from marshmallow.validate import Length, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema
from bgrules.documents.schemas.moves import StepSchema
from bgrules.documents.schemas.strict import Integer, List, Nested
from bgrules.formats.frame import FixedBoard, Numbering, read_frame
from bgrules.operations.pointers import errors_lie_inside
from bgrules.rules.board import POINTS
from bgrules.rules.options import MOST_CHECKERS, Rules
from bgrules.rules.players import Player
from bgrules.rules.position import Position
from bgrules.rules.validity import checked

_NUMBER: Final = Range(-999, 999)
_COUNT: Final = Range(0, MOST_CHECKERS)


def _points() -> List[int]:
    count = Integer(validate=Range(-MOST_CHECKERS, MOST_CHECKERS))
    return List(count, required=True, validate=Length(len(POINTS), len(POINTS)))


class NumbersSchema(BaseSchema):
    black = Integer(required=True, validate=_NUMBER)
    white = Integer(required=True, validate=_NUMBER)


class CountsSchema(BaseSchema):
    black = Integer(required=True, validate=_COUNT)
    white = Integer(required=True, validate=_COUNT)


class FrameSchema(BaseSchema):
    """Loads the fields, for `numbering`."""

    start = _points()
    first_point = Integer(required=True, validate=Range(0, 1))
    bar = Nested(NumbersSchema)
    off = Nested(NumbersSchema)


class FixedBoardSchema(BaseSchema):
    points = _points()
    bar = Nested(CountsSchema, required=True)
    off = Nested(CountsSchema, required=True)

    @post_load
    def build(self, data: Json, **_: Any) -> FixedBoard:
        return FixedBoard(**data)


class FixedStepSchema(StepSchema):
    start = Integer(required=True, data_key="from", validate=_NUMBER)
    end = Integer(required=True, data_key="to", validate=_NUMBER)


def numbering(frame: Json) -> Numbering:
    with errors_lie_inside("/frame"):
        return read_frame(frame["start"], frame["first_point"], frame.get("bar"), frame.get("off"))


def fixed_position(
    fixed: FixedBoard, frame: Numbering, turn: Player, rules: Rules, at: str
) -> Position:
    """Raises `ImpossiblePosition`, which points `at` the board."""
    with errors_lie_inside(at):
        return checked(Position(frame.read_board(fixed, turn), turn, rules=rules))
