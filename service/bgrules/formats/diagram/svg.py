"""A board as SVG: no script, no style sheet, and legible when printed in grey."""

import math
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Final

from bgrules.formats.diagram import geometry as at
from bgrules.formats.diagram.geometry import COLUMN, FRAME, RADIUS, Spot
from bgrules.formats.diagram.scene import TALLEST_STACK, TOP_ROW, Scene
from bgrules.rules.board import BAR, OFF, POINTS
from bgrules.rules.players import PLAYERS, Player, other
from bgrules.rules.steps import Step, moved

_INK: Final = "#1f2328"
_PAPER: Final = "#ffffff"
_FIELD: Final = "#f7f1e3"
_WOOD: Final = "#7a5c44"
_POINTS: Final = ("#dcc9a3", "#7f9f93")
_ARROW: Final = "#c8321e"
_CHECKERS: Final = {"black": "#2a2d33", "white": _PAPER}
_CORNERS: Final = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]


def draw_svg(scene: Scene) -> str:
    parts = [
        _tag("title", escape(f"Backgammon position: {scene.headline}")),
        _tag("desc", escape(scene.description())),
        _rect(0, 0, at.WIDTH, at.HEIGHT, fill=_PAPER),
        *_frame(scene),
        *(_point(scene, point) for point in POINTS),
        _bar(scene),
        *(_tray(scene, player) for player in PLAYERS),
        _cube(scene),
        *_dice(scene),
        *_arrows(scene),
        *_captions(scene),
    ]
    svg = _tag(
        "svg",
        "\n".join(["", *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {at.WIDTH} {at.HEIGHT}",
        width=at.WIDTH,
        height=at.HEIGHT,
        role="img",
        font_family="Helvetica, Arial, sans-serif",
        text_anchor="middle",
    )
    return svg + "\n"


def _frame(scene: Scene) -> Iterator[str]:
    height, width = at.BOTTOM - at.TOP, at.TRAY_LEFT + COLUMN - at.LEFT
    yield _rect(
        at.LEFT - FRAME, at.TOP - FRAME, width + 2 * FRAME, height + 2 * FRAME, fill=_WOOD, rx=6
    )
    for left in _halves(scene):
        yield _rect(left, at.TOP, at.BAR_LEFT - at.LEFT, height, fill=_FIELD)


def _halves(scene: Scene) -> list[float]:
    """Where the left and the right half of the board start."""
    width = at.BAR_LEFT - at.LEFT
    return sorted(at.left_of(scene, x, width) for x in (at.LEFT, at.BAR_LEFT + COLUMN))


def _point(scene: Scene, point: int) -> str:
    x, (y, inwards) = at.point_x(scene, point), at.edge(point in TOP_ROW)
    tip, half = y + inwards * at.POINT_LENGTH, COLUMN / 2
    player, count = scene.stack(point)
    parts = [
        _rect(x - half, min(y, tip), COLUMN, at.POINT_LENGTH, fill=_FIELD),
        _polygon([(x - half, y), (x + half, y), (x, tip)], fill=_POINTS[point % 2]),
        _text(x, y - inwards * (FRAME + 12), str(point), 16),
        *_stack(scene, player, scene.point_of(player, point), count, TALLEST_STACK),
    ]
    return _place(parts, **{each: scene.point_of(each, point) for each in PLAYERS})


def _bar(scene: Scene) -> str:
    parts = [
        _rect(
            at.left_of(scene, at.BAR_LEFT, COLUMN), at.TOP, COLUMN, at.BOTTOM - at.TOP, fill=_WOOD
        )
    ]
    for player in PLAYERS:
        parts += _stack(scene, player, BAR, scene.position.side(player)[BAR], at.TALLEST_ON_BAR)
    return _place(parts, black=BAR, white=BAR)


def _tray(scene: Scene, player: Player) -> str:
    y, inwards = at.edge(player == scene.top)
    inner, count = y + inwards * at.POINT_LENGTH, scene.position.side(player)[OFF]
    left = at.left_of(scene, at.TRAY_LEFT, COLUMN)
    parts = [_rect(left, min(y, inner), COLUMN, at.POINT_LENGTH, fill=_FIELD)]
    for level in range(count):
        x, y_slab = at.checker_spot(scene, player, OFF, level)
        fill = _CHECKERS[player]
        parts.append(_rect(x - RADIUS, y_slab - 4, 2 * RADIUS, 8, fill=fill, stroke=_INK, rx=2))
    if count:
        parts.append(_text(left + COLUMN / 2, inner - inwards * 16, str(count), 18, "bold"))
    return _place(parts, **{player: OFF})


def _place(parts: list[str], **numbers: int) -> str:
    """A group that says which place it is to each player, so that a page can make it clickable."""
    return _tag("g", "".join(parts), **{f"data_{name}": place for name, place in numbers.items()})


def _stack(scene: Scene, player: Player, place: int, count: int, tallest: int) -> Iterator[str]:
    for level in range(min(count, tallest)):
        spot = at.checker_spot(scene, player, place, level)
        yield _circle(spot, RADIUS - 0.75, fill=_CHECKERS[player], stroke=_INK, stroke_width=1.5)
    if count > tallest:
        x, y = at.checker_spot(scene, player, place, tallest)
        yield _text(x, y, str(count), 20, "bold", fill=_CHECKERS[other(player)])


def _cube(scene: Scene) -> str:
    size, face = at.CUBE_SIZE, str(scene.cube_face)
    tops = {scene.top: at.TOP, None: at.MIDDLE - size // 2, scene.bottom: at.BOTTOM - size}
    top = tops[scene.position.cube.owner]
    block = _rect(at.CUBE_LEFT, top, size, size, fill=_PAPER, stroke=_INK, stroke_width=2.5, rx=7)
    label = _text(at.CUBE_LEFT + size / 2, top + size / 2, face, min(30, 72 // len(face)), "bold")
    return _tag("g", block + label, data_part="cube")


def _dice(scene: Scene) -> Iterator[str]:
    """On the roller's right-hand half of the board."""
    player = scene.position.turn
    half_left = _halves(scene)[player == scene.bottom]
    for index, die in enumerate(sorted(scene.dice or (), reverse=True)):
        x, y = half_left + 3 * COLUMN + index * 52 - 26, at.MIDDLE
        face = _rect(x - 20, y - 20, 40, 40, fill=_CHECKERS[player], stroke=_INK, rx=7)
        spots = _CORNERS[: die - die % 2] + [(0, 0)] * (die % 2)
        colour = _CHECKERS[other(player)]
        dots = (_circle((x + dx * 10.5, y + dy * 10.5), 4, fill=colour) for dx, dy in spots)
        yield _tag("g", face + "".join(dots), data_part="die")


def _arrows(scene: Scene) -> Iterator[str]:
    """One for each step, from the checker that leaves to where it comes to rest."""
    player = scene.position.turn
    side = scene.position.side(player)
    # Checkers that go the same way keep their order, so that their arrows do not cross.
    for _, alike in groupby(scene.steps, key=lambda step: (step.start, step.end)):
        steps = list(alike)
        first = steps[0]
        leaving, arriving = side[first.start] - len(steps), side[first.end]
        for index, step in enumerate(steps):
            start = at.checker_spot(scene, player, step.start, leaving + index)
            end = at.checker_spot(scene, player, step.end, arriving + index)
            side = moved(side, step.start, step.end)
            yield _step(step, start, end)


def _step(step: Step, start: Spot, end: Spot) -> str:
    ring = ""
    if step.end != OFF:
        line = {"stroke_width": 4} if step.hit else {"stroke_width": 2, "stroke_dasharray": "5 4"}
        ring = _circle(end, RADIUS - 1, fill="none", stroke=_ARROW, **line)
    kind = "hit" if step.hit else "step"
    return _tag("g", ring + _arrow(start, end), data_part=kind, pointer_events="none")


def _arrow(start: Spot, end: Spot) -> str:
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    half = [(0, 2.5), (length - 18, 2.5), (length - 18, 9)]
    outline = [*half, (length, 0), *((along, -across) for along, across in reversed(half))]
    corners = [
        (start[0] + along * dx - across * dy, start[1] + along * dy + across * dx)
        for along, across in outline
    ]
    return _polygon(corners, fill=_ARROW, stroke=_PAPER, stroke_width=1)


def _captions(scene: Scene) -> Iterator[str]:
    for player, y in ((scene.top, at.TOP - 50), (scene.bottom, at.BOTTOM + 50)):
        yield _circle((at.LEFT, y), 8, fill=_CHECKERS[player], stroke=_INK, stroke_width=1.5)
        words = f"{player.title()}: {scene.standing(player)}"
        yield _text(at.LEFT + 16, y, words, 18, text_anchor="start")
    right = at.TRAY_LEFT + COLUMN + FRAME
    yield _text(right, at.TOP - 50, scene.stakes, 18, text_anchor="end")
    yield _text((at.LEFT + right) / 2, at.BOTTOM + 78, scene.headline, 19, "bold")


def _rect(x: float, y: float, width: float, height: float, **style: object) -> str:
    return _tag("rect", "", x=x, y=y, width=width, height=height, **style)


def _circle(centre: Spot, radius: float, **style: object) -> str:
    return _tag("circle", "", cx=centre[0], cy=centre[1], r=radius, **style)


def _polygon(corners: list[Spot], **style: object) -> str:
    points = " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)
    return _tag("polygon", "", points=points, **style)


def _text(
    x: float, y: float, words: str, size: int, weight: str = "normal", **style: object
) -> str:
    """Centred on `y` by hand: not every renderer knows `dominant-baseline`."""
    style = {"fill": _INK, "font_size": size, "font_weight": weight, **style}
    return _tag("text", escape(words), x=x, y=y + size * 0.35, **style)


def _tag(name: str, content: str, /, **attributes: object) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{format(value, "g" if isinstance(value, float) else "")}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"
