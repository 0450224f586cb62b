"""Requests that list, judge and build moves."""

from typing import Any, get_args

from marshmallow import ValidationError

from bgrules.api.problems import Json, blaming
from bgrules.api.render import ID_WRITERS
from bgrules.api.schemas.base import Closed, Value, array, flag, nested, one_of, text, whole
from bgrules.api.schemas.position import RollRequest, die, sides
from bgrules.formats.notation import Style
from bgrules.formats.notation_reader import LONGEST_NOTATION, read_notation
from bgrules.rules.board import BAR, OFF, Board, Side
from bgrules.rules.claims import Move, StepClaim
from bgrules.rules.position import Position

StatedMove = str | list[StepClaim] | dict[str, Side]
"""A move that fits the schema: notation not yet read, steps, or each colour's side."""

style = one_of(get_args(Style))
notation = text(LONGEST_NOTATION)


class StepSchema(Closed):
    start = Value(whole(OFF, BAR), required=True, data_key="from")
    end = Value(whole(OFF, BAR), required=True, data_key="to")
    die = Value(die)
    hit = Value(flag)


class BoardMoveSchema(Closed):
    board = Value(sides, required=True)


# Longer than any legal play, so that a play with too many steps gets a verdict and not a 400.
_steps = array(nested(StepSchema(), StepClaim), 0, 16)
_board_move = nested(BoardMoveSchema(), lambda board: board)


def stated_move(value: Any) -> StatedMove:
    if isinstance(value, str):
        return notation(value)
    if isinstance(value, list):
        return _steps(value)
    if isinstance(value, dict):
        board: dict[str, Side] = _board_move(value)
        return board
    raise ValidationError('Must be notation, a list of steps or {"board": ...}.')


def resolve_move(stated: StatedMove, position: Position, at: str) -> Move:
    if isinstance(stated, str):
        with blaming(at):
            return read_notation(stated)
    return Board.for_turn(position.turn, **stated) if isinstance(stated, dict) else stated


class NotatedRequest(RollRequest):
    style = Value(style, load_default="standard", data_key="notation")


class MovesRequest(NotatedRequest):
    include = Value(array(one_of(ID_WRITERS), 0, len(ID_WRITERS)), load_default=())


class ValidateRequest(NotatedRequest):
    move = Value(stated_move, required=True)

    def resolve(self, loaded: Json) -> Json:
        loaded = super().resolve(loaded)
        loaded["move"] = resolve_move(loaded["move"], loaded["position"], "/move")
        return loaded


class NextRequest(NotatedRequest):
    steps = Value(_steps, load_default=())
