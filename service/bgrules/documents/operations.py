"""The operations on one position, each from a loaded request to its answer.

They know nothing of HTTP, so that a view and a batch give the same answer.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from marshmallow import Schema

from bgrules.documents import Json, render
from bgrules.documents.engine_operations import compact_moves, compare_moves
from bgrules.documents.errors import errors_point_at
from bgrules.documents.game_operations import Plan, apply_action
from bgrules.documents.schemas.engines import CompactRequest, CompareRequest, PositionOrArrayRequest
from bgrules.documents.schemas.games import ActionRequest
from bgrules.documents.schemas.moves import (
    MovesRequest,
    NextRequest,
    NotatedRequest,
    ValidateRequest,
)
from bgrules.documents.schemas.position import PositionRequest
from bgrules.formats.notation.writer import Style, explain
from bgrules.formats.positions import ID_FORMATS
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.rules.board import pips
from bgrules.rules.claims import Move, StepClaim
from bgrules.rules.cube import cube_status
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import guide, step_graph
from bgrules.rules.judge import judge
from bgrules.rules.phase import halt
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import Turn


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
        if refusal.code == "unreachable_board":
            reason["cause"] = refusal.cause.code if refusal.cause else None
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


def graph(position: Position, dice: Dice | None, style: Style) -> Plan:
    with errors_point_at("/position"):
        nodes = step_graph(Turn(position, dice))
    return len(nodes), lambda: render.graph(position, dice, nodes, style)


def cube(position: Position, dice: Dice | None, layout: str | None = None) -> Json:
    return {"cube": render.cube_status(cube_status(position, rolled=dice is not None))}


def result(position: Position) -> Json:
    return {"result": render.result(game_result(position))}


def convert(position: Position, dice: Dice | None, layout: str | None = None) -> Json:
    return {
        "position": render.position(position),
        "dice": dice,
        **{name: form.write(position, dice) for name, form in ID_FORMATS.items()},
        "pips": {player: pips(position.side(player)) for player in PLAYERS},
        **({"array": LAYOUTS[layout].write(*position.board)} if layout else {}),
    }


def _at_once(answer: Callable[..., Json]) -> Callable[..., Plan]:
    """The plan of an operation whose answer is always short."""
    return lambda **loaded: (0, answer(**loaded).copy)


class Operation(NamedTuple):
    schema: Schema
    planner: Callable[..., Plan]
    """Takes the loaded fields as keyword arguments."""

    def plan(self, loaded: Json) -> Plan:
        """Raises an `Error` for what the game refuses."""
        if "warnings" not in loaded:
            return self.planner(**loaded)
        moves, rendered = self.planner(**{k: v for k, v in loaded.items() if k != "warnings"})
        warnings = [warning._asdict() for warning in loaded["warnings"]]
        return moves, lambda: {**rendered(), "warnings": warnings}

    def answer(self, loaded: Json) -> Json:
        _, rendered = self.plan(loaded)
        return rendered()


MOVES_PATH: Final = "/v1/moves"
OPERATIONS: Final = {
    MOVES_PATH: Operation(MovesRequest(), list_moves),
    "/v1/moves/validate": Operation(ValidateRequest(), _at_once(validate_move)),
    "/v1/moves/next": Operation(NextRequest(), _at_once(next_steps)),
    "/v1/moves/graph": Operation(NotatedRequest(), graph),
    "/v1/moves/compact": Operation(CompactRequest(), compact_moves),
    "/v1/moves/compare": Operation(CompareRequest(), compare_moves),
    "/v1/cube": Operation(PositionOrArrayRequest(), _at_once(cube)),
    "/v1/result": Operation(PositionRequest(), _at_once(result)),
    "/v1/actions": Operation(ActionRequest(), apply_action),
    "/v1/positions/convert": Operation(PositionOrArrayRequest(), _at_once(convert)),
}
