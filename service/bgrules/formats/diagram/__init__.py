"""Pictures of a position."""

from collections.abc import Callable
from typing import Final, Literal

from bgrules.formats.diagram.scene import Scene
from bgrules.formats.diagram.svg import draw_svg
from bgrules.formats.diagram.text import draw_text

DiagramFormat = Literal["svg", "text"]

DRAWERS: Final[dict[DiagramFormat, Callable[[Scene], str]]] = {"svg": draw_svg, "text": draw_text}
