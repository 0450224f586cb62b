"""What can be said of a position as it stands: the cube, the result, its IDs and its picture."""

from typing import NamedTuple

from bgrules.formats.diagram import DRAWERS
from bgrules.formats.diagram.scene import Scene
from bgrules.formats.frame import AppBoard
from bgrules.formats.positions import ID_FORMATS, IdFormat
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import ConvertRequest, DiagramRequest, PositionRequest
from bgrules.rules.board import pips
from bgrules.rules.cube import CubeStatus, cube_status
from bgrules.rules.judge import judge
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import Step
from bgrules.rules.turn import TurnToPlay


class Conversion(NamedTuple):
    ids: dict[IdFormat, str | None]
    pips: dict[Player, int]
    array: list[int] | None
    fixed: AppBoard | None


def get_cube_status(request: PositionRequest) -> CubeStatus:
    return cube_status(request.position, rolled=request.dice is not None)


def get_result(request: PositionRequest) -> Result | None:
    return game_result(request.position)


def convert_position(request: ConvertRequest) -> Conversion:
    position, layout = request.position, request.layout
    return Conversion(
        {name: form.write(position, request.dice) for name, form in ID_FORMATS.items()},
        {player: pips(position.side(player)) for player in PLAYERS},
        LAYOUTS[layout].write(*position.board) if layout else None,
        request.frame.write_board(position.board, position.turn) if request.frame else None,
    )


def draw_diagram(request: DiagramRequest) -> str:
    """Raises `IllegalAction` for a move that is not legal."""
    steps: tuple[Step, ...] = ()
    if request.move is not None:
        with errors_point_at("/move"):
            steps = judge(TurnToPlay(request.position, request.dice), request.move).steps
    scene = Scene(request.position, request.dice, steps, request.bottom, request.home)
    return DRAWERS[request.format](scene)
