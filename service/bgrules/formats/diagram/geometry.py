"""Where things stand in the SVG diagram."""

from typing import Final

from bgrules.formats.diagram.scene import BOTTOM_ROW, TALLEST_STACK, TOP_ROW, Scene
from bgrules.rules.board import BAR, HOME, OFF
from bgrules.rules.players import Player

Spot = tuple[float, float]

COLUMN: Final = 44
RADIUS: Final = 20
FRAME: Final = 10
SLAB: Final = 11
"""The room for a borne-off checker, seen edge on."""
TALLEST_ON_BAR: Final = 3

LEFT: Final = 20
BAR_LEFT: Final = LEFT + HOME * COLUMN
RIGHT: Final = BAR_LEFT + (HOME + 1) * COLUMN
TRAY_LEFT: Final = RIGHT + FRAME
CUBE_SIZE: Final = 56
CUBE_LEFT: Final = TRAY_LEFT + COLUMN + 2 * FRAME
WIDTH: Final = CUBE_LEFT + CUBE_SIZE + FRAME

TOP: Final = 68
POINT_LENGTH: Final = TALLEST_STACK * 2 * RADIUS
MIDDLE: Final = TOP + POINT_LENGTH + 32
BOTTOM: Final = 2 * MIDDLE - TOP
HEIGHT: Final = BOTTOM + 96


def edge(is_top: bool) -> tuple[int, int]:
    """The y of an edge of the board, and the direction that leads inwards from it."""
    return (TOP, 1) if is_top else (BOTTOM, -1)


def left_of(scene: Scene, x: float, width: float = 0) -> float:
    """Where a part starts that would start at `x` with the home boards on the right."""
    return LEFT + TRAY_LEFT + COLUMN - x - width if scene.home == "left" else x


def point_x(scene: Scene, point: int) -> float:
    """The centre line of a point, in the diagram's numbering."""
    column = (TOP_ROW if point in TOP_ROW else BOTTOM_ROW).index(point)
    return left_of(scene, LEFT + (column + (column >= HOME) + 0.5) * COLUMN)


def checker_spot(scene: Scene, player: Player, place: int, level: int) -> Spot:
    """The centre of a player's checker on one of their places; `level` counts from 0."""
    if place == OFF:
        y, inwards = edge(player == scene.top)
        return left_of(scene, TRAY_LEFT + COLUMN / 2), y + inwards * ((level + 0.5) * SLAB + 1)
    if place == BAR:
        # On the half of the bar from which the checker will enter.
        outwards = -1 if player == scene.bottom else 1
        offset = (min(level, TALLEST_ON_BAR - 1) + 1.5) * 2 * RADIUS
        return left_of(scene, BAR_LEFT + COLUMN / 2), MIDDLE + outwards * offset
    point = scene.point_of(player, place)
    y, inwards = edge(point in TOP_ROW)
    return point_x(scene, point), y + inwards * (min(level, TALLEST_STACK - 1) * 2 + 1) * RADIUS
