"""What may follow a roll in a record: notation, `???`, or Snowie's `Illegal play (...)`."""

import re
from typing import Final

from bgrules.formats.errors import UnreadableNotation
from bgrules.formats.notation.reader import read_notation
from bgrules.formats.notation.writer import write_as_written
from bgrules.rules.board import BAR, POINTS, Board, make_side
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.options import MOST_CHECKERS

ILLEGAL_PLAY: Final = r"illegal play ?\(.{0,600}?; ?\)"
UNWRITTEN: Final = "???"

_ILLEGAL_PLAY: Final = re.compile(ILLEGAL_PLAY, re.IGNORECASE)
# Snowie's position string ends with the mover's bar, 24 points, the other bar and the next roll.
# The points are numbered for the player who rolls next, whose checkers are the positive ones.
_SNOWIE_BOARD: Final = re.compile(r";((?:-?[0-9]{1,2};){26})[0-9];[0-9]; ?\)$")
_SNOWIE_HEAD: Final = "0;0;1;0;0;;;0;0;0;1;0"


def read_play(text: str) -> WrittenPlay | Board | None:
    """A board has no checkers off yet. None is a play not written down.

    Raises `UnreadableNotation`.
    """
    text = text.strip()
    if text and not text.strip("?"):
        return None
    if _ILLEGAL_PLAY.fullmatch(text):
        return _read_snowie_board(text)
    play = read_notation(text)
    if len(play.legs) > MOST_CHECKERS:
        raise UnreadableNotation(f"{len(play.legs)} movements are too many for one play.")
    return play


def write_unjudged(move: WrittenPlay | Board | None) -> str | None:
    """A play that is not known to be legal, in a form that `read_play` gives back."""
    if not isinstance(move, Board):
        return move and write_as_written(move)
    points = (move.opponent[point] - move.mover[BAR - point] for point in POINTS)
    counts = ";".join(map(str, (move.mover[BAR], *points, move.opponent[BAR])))
    return f"Illegal play ({_SNOWIE_HEAD};{counts};0;0;)"


def _read_snowie_board(text: str) -> Board:
    found = _SNOWIE_BOARD.search(text)
    if not found:
        raise UnreadableNotation('The position inside "Illegal play (...)" is damaged.')
    mover_bar, *points, opponent_bar = map(int, found[1].split(";")[:-1])
    counts = dict(zip(POINTS, points, strict=True))
    mover = {BAR - point: -count for point, count in counts.items() if count < 0}
    opponent = {point: count for point, count in counts.items() if count > 0}
    return Board(
        make_side(mover | {BAR: abs(mover_bar)}), make_side(opponent | {BAR: abs(opponent_bar)})
    )
