"""The operations on one position, each from a loaded request to its answer.

They know nothing of HTTP, so that a view and a batch give the same answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from bgrules.api import render
from bgrules.api.problems import Json, blaming, game_problem
from bgrules.api.schemas.base import Closed
from bgrules.api.schemas.games import ActionRequest
from bgrules.api.schemas.moves import MovesRequest, NextRequest, ValidateRequest
from bgrules.api.schemas.position import PositionRequest, RollRequest
from bgrules.formats.notation import Style, explain
from bgrules.rules.actions import Action, act
from bgrules.rules.board import pips
from bgrules.rules.claims import Move, StepClaim
from bgrules.rules.cube import cube_status
from bgrules.rules.errors import BadRoll, IllegalAction
from bgrules.rules.guidance import guide
from bgrules.rules.judge import judge
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import Turn

_FIELD_AT_FAULT: Final = {"wrong_player": "/player", "resignation_not_accepted": "/accepted_by"}


def begin_turn(position: Position, dice: Dice | None) -> Turn:
    try:
        return Turn(position, dice)
    except BadRoll as error:
        raise game_problem(error, "/dice") from None


class Listing:
    """A request for the legal moves, which can be counted before they are rendered."""

    def __init__(
        self, position: Position, dice: Dice | None, style: Style, include: Sequence[str]
    ) -> None:
        self._position, self._dice, self._style, self._include = position, dice, style, include
        try:
            self._turn: Turn | None = begin_turn(position, dice)
        except IllegalAction:
            self._turn = None  # The game is over or a double is pending, as `cube` will say.

    def count(self) -> int:
        return len(self._turn.plays) if self._turn else 0

    def answer(self) -> Json:
        position, turn = self._position, self._turn
        answer: Json = {
            "position": render.position(position),
            "dice": self._dice,
            "moves": [],
            "forfeit": None,
            "cube": render.cube_status(cube_status(position)),
            "next_cube": None,
            "result": None if turn else render.result(game_result(position)),
        }
        if turn:
            moves = render.moves(turn, turn.plays or [turn.start.play], self._style, self._include)
            if turn.plays:
                answer["moves"] = moves
            else:
                answer["forfeit"] = {**moves[0], "reason": turn.forfeit_reason}
            next_cube = cube_status(position.after_move(position.board))
            answer["next_cube"] = render.cube_status(next_cube)
        return answer


def list_moves(position: Position, dice: Dice | None, style: Style, include: Sequence[str]) -> Json:
    return Listing(position, dice, style, include).answer()


def validate_move(position: Position, dice: Dice | None, style: Style, move: Move) -> Json:
    try:
        turn = begin_turn(position, dice)
        play = judge(turn, move)
    except IllegalAction as refusal:
        reason = {"code": refusal.code, "message": explain(refusal, style), "step": refusal.step}
        return {"legal": False, "reason": reason}
    return {"legal": True, "move": render.moves(turn, [play], style)[0]}


def next_steps(
    position: Position, dice: Dice | None, style: Style, steps: Sequence[StepClaim]
) -> Json:
    with blaming("/position"):
        turn = begin_turn(position, dice)
    with blaming("/steps"):
        progress, complete, offered, paths = guide(turn, steps)
    return {
        "board": render.board(replace(position, board=progress.play.board)),
        "dice_left": progress.dice_left,
        "next_steps": [*map(render.step, offered)],
        "next_paths": [
            {"from": path[0].start, "to": path[-1].end, "steps": [*map(render.step, path)]}
            for path in paths
        ],
        "complete": complete,
        "move": render.moves(turn, [progress.play], style)[0] if complete else None,
    }


def cube(position: Position, dice: Dice | None) -> Json:
    return {"cube": render.cube_status(cube_status(position, rolled=dice is not None))}


def result(position: Position) -> Json:
    return {"result": render.result(game_result(position))}


def apply_action(position: Position, dice: Dice | None, player: Player, action: Action) -> Json:
    try:
        after = act(position, player, action, dice).position
    except BadRoll as error:
        raise game_problem(error, "/dice") from None
    except IllegalAction as error:
        raise game_problem(error, _FIELD_AT_FAULT.get(error.code, "/action")) from None
    return {"position": render.position(after), **cube(after, None), **result(after)}


def convert(position: Position, dice: Dice | None) -> Json:
    return {
        "position": render.position(position),
        "dice": dice,
        **{name: write(position, dice) for name, write in render.ID_WRITERS.items()},
        "pips": {player: pips(position.side(player)) for player in PLAYERS},
    }


class Operation(NamedTuple):
    schema: Closed
    answer: Callable[..., Json]
    """Takes the loaded fields as keyword arguments. Raises `Problem`."""


MOVES_PATH: Final = "/v1/moves"
OPERATIONS: Final = {
    MOVES_PATH: Operation(MovesRequest(), list_moves),
    "/v1/moves/validate": Operation(ValidateRequest(), validate_move),
    "/v1/moves/next": Operation(NextRequest(), next_steps),
    "/v1/cube": Operation(RollRequest(), cube),
    "/v1/result": Operation(PositionRequest(), result),
    "/v1/actions": Operation(ActionRequest(), apply_action),
    "/v1/positions/convert": Operation(RollRequest(), convert),
}
