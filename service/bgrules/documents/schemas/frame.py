"""A frame, and the boards and steps that are given in its numbers."""

from typing import Any, Final

from marshmallow import ValidationError, post_load
from marshmallow.validate import Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema
from bgrules.documents.schemas.moves import STEPS
from bgrules.documents.schemas.position import around_board
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested
from bgrules.documents.schemas.values import DIE, PointsField, for_each_player
from bgrules.formats.frame import AppBoard, FixedStep, Frame, read_frame
from bgrules.operations.pointers import errors_lie_inside
from bgrules.rules.claims import Claim, StepClaim
from bgrules.rules.options import MOST_CHECKERS
from bgrules.rules.players import Player
from bgrules.rules.position import Position

_NUMBER: Final = Range(-9_999, 9_999)
_COUNT: Final = Range(0, MOST_CHECKERS)


class FrameSchema(BaseSchema):
    """Loads the fields, for `frame_of`."""

    start = PointsField()
    first_point = Integer(required=True, validate=Range(0, 1))
    bar = for_each_player(_NUMBER)
    off = for_each_player(_NUMBER)


class FixedBoardSchema(BaseSchema):
    points = PointsField()
    bar = for_each_player(_COUNT, required=True)
    off = for_each_player(_COUNT, required=True)

    @post_load
    def build(self, data: Json, **_: Any) -> AppBoard:
        return AppBoard(**data)


class FixedStepSchema(BaseSchema):
    start = Integer(required=True, data_key="from", validate=_NUMBER)
    end = Integer(data_key="to", validate=_NUMBER)
    die = Integer(validate=DIE)
    hit = Boolean()

    @post_load
    def build(self, data: Json, **_: Any) -> FixedStep:
        if "end" not in data and "die" not in data:
            raise ValidationError('Give "to" or "die", or both.', "to")
        return FixedStep(**data)


class FixedMoveFields(BaseSchema):
    """The two ways to state a move in a frame, for `resolve_fixed_move`."""

    steps = List(Nested(FixedStepSchema), validate=STEPS)
    after = Nested(FixedBoardSchema)


def frame_of(frame: Json) -> Frame:
    with errors_lie_inside("/frame"):
        return read_frame(frame["start"], frame["first_point"], frame.get("bar"), frame.get("off"))


def resolve_steps(steps: list[FixedStep], frame: Frame, player: Player) -> list[StepClaim]:
    with errors_lie_inside("/steps"):
        return frame.read_steps(steps, player)


def resolve_fixed_move(data: Json, frame: Frame, position: Position, player: Player) -> Claim:
    if "steps" in data:
        return resolve_steps(data["steps"], frame, player)
    board = frame.read_board(data["after"], position.turn)
    return around_board(board, position.turn, {}, position.rules, "/after").board
