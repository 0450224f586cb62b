"""A move or an action as a caller states it, read into what the rules judge."""

from collections.abc import Mapping
from typing import Any, Final, TypedDict

from bgrules.documents import Json
from bgrules.documents.schemas.base import explained
from bgrules.documents.schemas.frame import FixedStepSchema, resolve_fixed_move, resolve_steps
from bgrules.documents.schemas.games import ActionField
from bgrules.documents.schemas.moves import STEPS, MoveField, resolve_move
from bgrules.documents.schemas.strict import List, Nested
from bgrules.library.arguments import STEPS_FIELD, argument, dice_argument, steps_as_json
from bgrules.library.frame import FIXED_BOARD, FixedBoard, Frame, frame_argument
from bgrules.library.move import Move
from bgrules.library.types import Roll, Steps
from bgrules.operations.requests import NextRequest, ValidateRequest
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Kind, Position, Scope
from bgrules.rules.turn import check_roll

StatedMove = str | Move | Steps | Mapping[str, Any]
"""Notation, a `Move`, steps, or `{"board": ...}`."""

_MOVE: Final = explained(MoveField())
_FIXED_STEPS: Final = explained(List(Nested(FixedStepSchema), validate=STEPS))
_ACTION: Final = ActionField()


class ActionFields(TypedDict, total=False):
    """What an action has beside its type."""

    move: StatedMove
    steps: Steps
    after: FixedBoard
    kind: Kind
    cause: Cause
    scope: Scope


def stated_roll(state: Position, dice: Roll | None) -> Dice | None:
    roll = dice_argument(dice) or state.dice
    check_roll(state, roll)
    return roll


def stated_move(
    state: Position, dice: Roll | None, move: StatedMove, frame: Frame | None = None
) -> ValidateRequest:
    if frame is None:
        stated = argument(_MOVE, "move", _as_json(move))
        roll = stated_roll(state, dice)
        return ValidateRequest(state, roll, resolve_move(stated, state, roll, "/move"))
    own, roll = frame_argument(frame), stated_roll(state, dice)
    if isinstance(move, Mapping):
        stated = {"after": argument(FIXED_BOARD, "after", move)}
    else:
        stated = {"steps": argument(_FIXED_STEPS, "steps", steps_as_json(move))}
    claim = resolve_fixed_move(stated, own, state, state.turn)
    return ValidateRequest(state, roll, claim, frame=own)


def stated_steps(
    state: Position, dice: Roll | None, steps: Steps, frame: Frame | None
) -> NextRequest:
    given = steps_as_json(() if steps is None else steps)
    claims = argument(STEPS_FIELD if frame is None else _FIXED_STEPS, "steps", given)
    roll = stated_roll(state, dice)
    if frame is None:
        return NextRequest(state, roll, claims)
    own = frame_argument(frame)
    return NextRequest(state, roll, resolve_steps(claims, own, state.turn), frame=own)


def stated_action(action: str | Mapping[str, Any], fields: ActionFields) -> Any:
    stated: Json = {**(action if isinstance(action, Mapping) else {"type": action}), **fields}
    for name in stated.keys() & {"move", "steps"}:
        stated[name] = _as_json(stated[name])
    return argument(_ACTION, "action", stated)


def _as_json(move: object) -> object:
    return steps_as_json(move.steps if isinstance(move, Move) else move)
