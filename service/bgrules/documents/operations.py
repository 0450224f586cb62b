"""The operations on one position, each from a loaded request to its answer.

They know nothing of HTTP, so that a view and a batch give the same answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from marshmallow import Schema

from bgrules.documents import Json, render
from bgrules.documents.errors import errors_point_at
from bgrules.documents.schemas.games import ActionRequest
from bgrules.documents.schemas.moves import MovesRequest, NextRequest, ValidateRequest
from bgrules.documents.schemas.position import PositionRequest, RollRequest
from bgrules.formats.notation.writer import Style, explain
from bgrules.formats.positions import ID_FORMATS
from bgrules.pacing import announce
from bgrules.rules.actions import Action, act
from bgrules.rules.board import pips
from bgrules.rules.claims import Move, StepClaim
from bgrules.rules.cube import cube_status
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import guide
from bgrules.rules.judge import judge
from bgrules.rules.phase import halt
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import Turn

Plan = tuple[int, Callable[[], Json]]
"""How many moves an answer will list, and a function that renders it and refuses nothing."""

_FIELD_AT_FAULT: Final = {"wrong_player": "/player", "resignation_not_accepted": "/accepted_by"}


def list_moves(position: Position, dice: Dice | None, style: Style, include: Sequence[str]) -> Plan:
    # Once the game is over, and while an offer is pending, `cube` says what comes next.
    turn = None if halt(position) else Turn(position, dice)

    def rendered() -> Json:
        answer: Json = {
            "position": render.position(position),
            "dice": dice,
            "moves": [],
            "forfeit": None,
            "cube": render.cube_status(cube_status(position)),
            "next_cube": None,
            "result": None if turn else render.result(game_result(position)),
        }
        if turn:
            moves = render.moves(position, turn.plays or [turn.start.play], style, include)
            if turn.plays:
                answer["moves"] = moves
            else:
                answer["forfeit"] = {**moves[0], "reason": turn.forfeit_reason}
            next_cube = cube_status(position.after_move(position.board))
            answer["next_cube"] = render.cube_status(next_cube)
        return answer

    return len(turn.plays) if turn else 0, rendered


def validate_move(position: Position, dice: Dice | None, style: Style, move: Move) -> Json:
    try:
        play = judge(Turn(position, dice), move)
    except IllegalAction as refusal:
        reason = {"code": refusal.code, "message": explain(refusal, style), "step": refusal.step}
        return {"legal": False, "reason": reason}
    return {"legal": True, "move": render.moves(position, [play], style)[0]}


def next_steps(
    position: Position, dice: Dice | None, style: Style, steps: Sequence[StepClaim]
) -> Json:
    with errors_point_at("/position"):
        turn = Turn(position, dice)
    with errors_point_at("/steps"):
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
        "move": render.moves(position, [progress.play], style)[0] if complete else None,
    }


def cube(position: Position, dice: Dice | None) -> Json:
    return {"cube": render.cube_status(cube_status(position, rolled=dice is not None))}


def result(position: Position) -> Json:
    return {"result": render.result(game_result(position))}


def apply_action(position: Position, dice: Dice | None, player: Player, action: Action) -> Json:
    try:
        after = act(position, player, action, dice).position
    except IllegalAction as error:
        error.pointer = _FIELD_AT_FAULT.get(error.code, "/action")
        raise
    return {"position": render.position(after), **cube(after, None), **result(after)}


def convert(position: Position, dice: Dice | None) -> Json:
    return {
        "position": render.position(position),
        "dice": dice,
        **{name: form.write(position, dice) for name, form in ID_FORMATS.items()},
        "pips": {player: pips(position.side(player)) for player in PLAYERS},
    }


def _at_once(answer: Callable[..., Json]) -> Callable[..., Plan]:
    """The plan of an operation whose answer is always short."""
    return lambda **loaded: (0, answer(**loaded).copy)


class Operation(NamedTuple):
    schema: Schema
    plan: Callable[..., Plan]
    """Takes the loaded fields as keyword arguments. Raises an `Error`."""

    def answer(self, loaded: Any) -> Json:
        moves, rendered = self.plan(**loaded)
        announce(moves)
        return rendered()


MOVES_PATH: Final = "/v1/moves"
OPERATIONS: Final = {
    MOVES_PATH: Operation(MovesRequest(), list_moves),
    "/v1/moves/validate": Operation(ValidateRequest(), _at_once(validate_move)),
    "/v1/moves/next": Operation(NextRequest(), _at_once(next_steps)),
    "/v1/cube": Operation(RollRequest(), _at_once(cube)),
    "/v1/result": Operation(PositionRequest(), _at_once(result)),
    "/v1/actions": Operation(ActionRequest(), _at_once(apply_action)),
    "/v1/positions/convert": Operation(RollRequest(), _at_once(convert)),
}
