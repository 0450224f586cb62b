"""What keeps a game from going on with a roll."""

from typing import Final, Literal

from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.position import Position

Halt = Literal["game_over", "resignation_pending", "double_pending"]

HALTS: Final[dict[Halt, str]] = {
    "game_over": "The game is over.",
    "resignation_pending": "The offer to resign must be answered first.",
    "double_pending": "The double must be answered first.",
}


def halt(position: Position) -> Halt | None:
    """None if the player on turn is to roll or to move."""
    if position.is_over:
        return "game_over"
    if position.resignation:
        return "resignation_pending"
    return "double_pending" if position.cube.offer else None


def halted(position: Position, cause: Halt) -> IllegalAction:
    player = None if cause == "game_over" else position.decider
    return IllegalAction(cause, HALTS[cause], Facts(player=player))
