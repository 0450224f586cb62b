"""What may follow a roll in a record: notation, `???`, or Snowie's `Illegal play (...)`."""

import re
from typing import Final

from bgrules.formats.errors import UnreadableNotation
from bgrules.formats.notation.reader import read_notation
from bgrules.formats.notation.writer import write_as_written
from bgrules.formats.positions.signed import board_from_signed, signed_counts
from bgrules.rules.board import Board
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.options import MOST_CHECKERS
from bgrules.rules.plays import Dice

ILLEGAL_PLAY: Final = r"illegal play ?\(.{0,600}?; ?\)"
UNWRITTEN: Final = "???"
CALLED_ILLEGAL: Final = "Illegal play"
"""A play of which the record says only that."""

_CALLED_ILLEGAL: Final = re.compile(
    r"[(\[]?\billegal\b(?:\s+(?:play|move))?[.!?]*[)\]]?[\s.!?]*", re.IGNORECASE
)
_ILLEGAL_PLAY: Final = re.compile(ILLEGAL_PLAY, re.IGNORECASE)
# Snowie's position string ends with the mover's bar, 24 points, the other bar and the next roll.
# The points are numbered for the player who rolls next, whose checkers are the positive ones.
_SNOWIE_BOARD: Final = re.compile(r";((?:-?[0-9]{1,2};){26})[0-9];[0-9]; ?\)$")
_SNOWIE_HEAD: Final = "0;0;1;0;0;;;0;0;0;1;0"


def read_play(text: str, dice: Dice | None = None) -> WrittenPlay | Board | None:
    """A board has no checkers off yet. None is a play not written down.

    Raises `UnreadableNotation`.
    """
    text = text.strip()
    if (text and not text.strip("?")) or is_called_illegal(text):
        return None
    if _ILLEGAL_PLAY.fullmatch(text):
        return _read_snowie_board(text)
    # Beside a play, the word is a transcriber's opinion. The play is judged all the same.
    play = read_notation(_CALLED_ILLEGAL.sub("", text) if "illegal" in text.lower() else text, dice)
    if len(play.legs) > MOST_CHECKERS:
        raise UnreadableNotation(f"{len(play.legs)} movements are too many for one play.")
    return play


def is_called_illegal(text: str) -> bool:
    return bool(_CALLED_ILLEGAL.fullmatch(text.strip()))


def write_unjudged(move: WrittenPlay | Board | None, dice: Dice | None = None) -> str | None:
    """A play that is not known to be legal, in a form that `read_play` gives back."""
    if isinstance(move, WrittenPlay):
        is_for_other_dice = move.roll and dice and sorted(move.roll) != sorted(dice)
        roll = "{}-{}: ".format(*move.roll) if move.roll and is_for_other_dice else ""
        return roll + write_as_written(move)
    if move is None:
        return None
    mover_bar, *others = signed_counts(move.opponent, move.mover)
    counts = ";".join(map(str, (-mover_bar, *others)))
    return f"Illegal play ({_SNOWIE_HEAD};{counts};0;0;)"


def _read_snowie_board(text: str) -> Board:
    found = _SNOWIE_BOARD.search(text)
    if not found:
        raise UnreadableNotation('The position inside "Illegal play (...)" is damaged.')
    mover_bar, *points, opponent_bar = map(int, found[1].split(";")[:-1])
    return board_from_signed([-abs(mover_bar), *points, abs(opponent_bar)]).flipped()
