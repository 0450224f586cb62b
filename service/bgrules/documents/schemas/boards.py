"""Requests in which an engine's array or an app's own board may stand in place of a position."""

from typing import Any

from marshmallow import ValidationError, validates_schema
from marshmallow.fields import String

from bgrules.documents import Json
from bgrules.documents.schemas.base import T_co
from bgrules.documents.schemas.frame import FixedBoardSchema, FrameSchema, frame_of
from bgrules.documents.schemas.position import (
    STAKES,
    PositionField,
    RollFields,
    Situation,
    StakeFields,
    around_board,
    read_situation,
)
from bgrules.documents.schemas.strict import Nested
from bgrules.documents.schemas.values import LAYOUT, PLAYER, ArrayField
from bgrules.formats.frame import Frame
from bgrules.formats.positions.arrays import read_array
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import ConvertRequest, PositionRequest
from bgrules.rules.options import DEFAULT_RULES, Rules
from bgrules.rules.position import Position
from bgrules.rules.turn import check_roll


def from_array(data: Json) -> Position:
    rules = Rules(**data["rules"]) if "rules" in data else DEFAULT_RULES
    with errors_point_at("/board"):
        board = read_array(data["layout"], data["board"], rules.checkers)
    return around_board(board, data.get("turn", "black"), data, rules, "/board")


class PositionOrArrayFields(RollFields[T_co]):
    """`layout` and `board` may stand in place of `position`."""

    position = PositionField()
    layout = String(validate=LAYOUT)
    board = ArrayField()
    turn = String(validate=PLAYER)

    @validates_schema
    def check_that_one_is_given(self, data: Json, **_: Any) -> None:
        if "board" in data and "position" in data:
            raise ValidationError('Give "position" or "board", and not both.', "board")
        if "board" not in data and "position" not in data:
            raise ValidationError("Is required.", "position")
        if "turn" in data and "board" not in data:
            raise ValidationError('Goes with "board": a position has its own.', "turn")
        if "layout" not in data and ("board" in data or data.get("boards")):
            raise ValidationError("Is required.", "layout")

    def situation(self, data: Json) -> Situation:
        if "board" in data:
            return Situation(from_array(data), data["dice"])
        return read_situation(data)


class AnyBoardFields(PositionOrArrayFields[T_co], StakeFields):
    """So may `frame`, `fixed` and `turn`. Either kind of board may have its stakes beside it."""

    frame = Nested(FrameSchema)
    fixed = Nested(FixedBoardSchema)

    @validates_schema
    def check_that_one_is_given(self, data: Json, **options: Any) -> None:
        if "fixed" not in data:
            super().check_that_one_is_given(data, **options)
        elif "position" in data or "board" in data:
            raise ValidationError('Give only one of "position", "board" and "fixed".', "fixed")
        elif missing := [name for name in ("frame", "turn") if name not in data]:
            raise ValidationError(dict.fromkeys(missing, 'Is required with "fixed".'))
        if "position" in data and (stakes := [name for name in STAKES if name in data]):
            words = 'Goes with "board" or "fixed": a position has its own.'
            raise ValidationError(dict.fromkeys(stakes, words))

    def framed_situation(self, data: Json) -> tuple[Frame | None, Situation]:
        frame = frame_of(data["frame"]) if "frame" in data else None
        if frame and "fixed" in data:
            board, rules = frame.read_board(data["fixed"], data["turn"]), data.get("rules", {})
            position = around_board(board, data["turn"], data, Rules(**rules), "/fixed")
            situation = Situation(position, data["dice"])
        else:
            situation = self.situation(data)
        check_roll(situation.position, situation.dice)
        return frame, situation


class CubeStatusSchema(AnyBoardFields[PositionRequest]):
    def build(self, data: Json) -> PositionRequest:
        _, (position, dice, warnings) = self.framed_situation(data)
        return PositionRequest(position, dice, warnings=warnings)


class ConvertSchema(AnyBoardFields[ConvertRequest]):
    def build(self, data: Json) -> ConvertRequest:
        frame, (position, dice, warnings) = self.framed_situation(data)
        return ConvertRequest(position, dice, data.get("layout"), frame=frame, warnings=warnings)
