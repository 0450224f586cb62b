"""Pictures of a position (rule 21)."""

from typing import Final

from bgrules.formats.diagram.scene import Scene
from bgrules.formats.diagram.svg import draw_svg
from bgrules.formats.diagram.text import draw_text
from bgrules.rules.claims import Move
from bgrules.rules.judge import judge
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.turn import Turn

DRAWERS: Final = {"svg": draw_svg, "text": draw_text}


def draw(
    position: Position, dice: Dice | None, bottom: Player, form: str, move: Move | None = None
) -> str:
    """Raises `IllegalAction` for a `move` that is not legal."""
    steps = () if move is None else judge(Turn(position, dice), move).steps
    return DRAWERS[form](Scene(position, dice, steps, bottom))
