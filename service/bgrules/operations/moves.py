"""List a roll's moves, judge one, and lead a player through one."""

from typing import NamedTuple

from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import (
    GraphRequest,
    MovesRequest,
    NextRequest,
    PositionRequest,
    ValidateRequest,
)
from bgrules.rules.cube import CubeStatus, cube_status
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import GraphNode, Guidance, guide, step_graph
from bgrules.rules.judge import judge
from bgrules.rules.phase import halt
from bgrules.rules.plays import Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.turn import ForfeitReason, TurnToPlay


class MoveList(NamedTuple):
    """What most callers do not need is worked out when it is read."""

    position: Position
    plays: list[Play]
    forfeit: ForfeitReason | None

    @property
    def cube(self) -> CubeStatus:
        return cube_status(self.position)

    @property
    def next_cube(self) -> CubeStatus | None:
        """The opponent's status after the move. None if it is not the time to move."""
        position = self.position
        return None if halt(position) else cube_status(position.after_move(position.board))

    @property
    def result(self) -> Result | None:
        return game_result(self.position)


def list_moves(request: MovesRequest) -> MoveList:
    """There are none, and no forfeit, once the game is over and while an offer is pending."""
    if halt(request.position):
        return MoveList(request.position, [], None)
    turn = TurnToPlay(request.position, request.dice)
    return MoveList(request.position, turn.plays, None if turn.plays else turn.forfeit_reason)


def validate_move(request: ValidateRequest) -> Play | IllegalAction:
    """An illegal move is an outcome like any other. Missing dice still raise `BadRoll`."""
    try:
        return judge(TurnToPlay(request.position, request.dice), request.move)
    except IllegalAction as refusal:
        return in_frame(request, refusal).with_traceback(None)


def next_steps(request: NextRequest) -> Guidance:
    try:
        with errors_point_at("/board" if request.frame else "/position"):
            turn = TurnToPlay(request.position, request.dice)
        with errors_point_at("/steps"):
            return guide(turn, request.steps)
    except IllegalAction as refusal:
        raise in_frame(request, refusal) from None


def build_graph(request: GraphRequest) -> list[GraphNode]:
    with errors_point_at("/position"):
        return step_graph(TurnToPlay(request.position, request.dice))


def in_frame(request: PositionRequest, refusal: IllegalAction) -> IllegalAction:
    return request.frame.reworded(refusal, request.position.turn) if request.frame else refusal
