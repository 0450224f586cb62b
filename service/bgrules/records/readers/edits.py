"""A board or a cube that a file sets in mid-game, where no play leads to it."""

from bgrules.formats.errors import UnreadableRecord
from bgrules.records.transcript import Entry
from bgrules.rules.cube import OFFERS
from bgrules.rules.options import HIGHEST_CUBE
from bgrules.rules.players import other
from bgrules.rules.position import Cube


def edited(line: int | None, place: str = "") -> UnreadableRecord:
    message = f"The position was edited in mid-game{place}, so the play cannot be followed."
    return UnreadableRecord(message, line)


def cube_after(cube: Cube, entry: Entry) -> Cube:
    """The cube that a file must show next, if play goes on. The umpire judges the entry itself."""
    if entry.type not in OFFERS or entry.player is None or cube.value > HIGHEST_CUBE:
        return cube
    return Cube(cube.doubled, other(entry.player) if entry.type == "double" else cube.owner)
