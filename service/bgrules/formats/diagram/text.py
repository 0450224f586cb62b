"""A board in plain ASCII, for terminals and logs."""

from collections.abc import Sequence
from typing import Final

from bgrules.formats.diagram.scene import BOTTOM_ROW, TALLEST_STACK, TOP_ROW, Scene
from bgrules.rules.board import BAR, OFF
from bgrules.rules.players import Player

_MARKS: Final = {"black": "X", "white": "O"}
_EDGE: Final = "+" + "-" * 19 + "+---+" + "-" * 19 + "+"


def draw_text(scene: Scene) -> str:
    top_row, bottom_row = (
        row[:: -1 if scene.home == "left" else 1] for row in (TOP_ROW, BOTTOM_ROW)
    )
    # Each player's checkers wait on the half of the bar from which they will enter.
    upper = _half(scene, top_row, on_bar=scene.bottom)
    lower = _half(scene, bottom_row, on_bar=scene.top)[::-1]
    rows = [*upper, _row([""] * 12, "BAR"), *lower]
    cube_row = {scene.top: 0, None: TALLEST_STACK, scene.bottom: -1}[scene.position.cube.owner]
    rows[cube_row] += f" [{scene.cube_face}]"
    lines = [
        _player(scene, scene.top),
        _row([*map(str, top_row)], "", wall=" "),
        _EDGE,
        *rows,
        _EDGE,
        _row([*map(str, bottom_row)], "", wall=" "),
        _player(scene, scene.bottom),
        f"{scene.stakes}. Cube at {scene.cube_words}.",
        f"{scene.headline}.",
    ]
    return "".join(line.rstrip() + "\n" for line in lines)


def _player(scene: Scene, player: Player) -> str:
    off = scene.position.side(player)[OFF]
    return f"{player.title()} ({_MARKS[player]}): {scene.standing(player)}, {off} off"


def _half(scene: Scene, points: range, on_bar: Player) -> list[str]:
    """The rows from the edge of the board inwards."""
    waiting = scene.position.side(on_bar)[BAR]
    return [
        _row(
            [_cell(*scene.stack(point), level) or "." * (level == 0) for point in points],
            _cell(on_bar, waiting, level).center(3),
        )
        for level in range(TALLEST_STACK)
    ]


def _cell(player: Player, count: int, level: int) -> str:
    if level == TALLEST_STACK - 1 and count > TALLEST_STACK:
        return str(count)
    return _MARKS[player] if count > level else ""


def _row(cells: Sequence[str], bar: str, wall: str = "|") -> str:
    left, right = ("".join(f"{cell:>3}" for cell in part) for part in (cells[:6], cells[6:]))
    return f"{wall}{left} {wall}{bar:3}{wall}{right} {wall}"
