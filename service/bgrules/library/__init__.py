"""The public Python classes and functions, which `bgrules` hands out under its own name."""

from bgrules.formats.errors import Unreadable
from bgrules.library.engines import Comparison, cases, compare
from bgrules.library.games import NewGame, roll_dice, start_game
from bgrules.library.move import Move
from bgrules.library.outcomes import Graph, Outcome
from bgrules.library.position import Position
from bgrules.library.replays import Replay, replay
from bgrules.library.stream import Stream
from bgrules.rules.errors import IllegalAction

__all__ = [
    "Comparison",
    "Graph",
    "IllegalAction",
    "Move",
    "NewGame",
    "Outcome",
    "Position",
    "Replay",
    "Stream",
    "Unreadable",
    "cases",
    "compare",
    "replay",
    "roll_dice",
    "start_game",
]
