"""Where the checkers stand (rule 1)."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bgrules.rules.players import Player

OFF: Final = 0
BAR: Final = 25
HOME: Final = 6
"""The highest point of the home board."""
POINTS: Final = range(1, BAR)

Side = bytes
"""One player's checkers, counted in their own numbering: off, points 1 to 24, then the bar.

The same point is `p` to one player and `BAR - p` to the other.
"""


class Board(NamedTuple):
    """Both sides, as the player on turn sees them. The rules of movement know no colours."""

    mover: Side
    opponent: Side

    @classmethod
    def for_turn(cls, turn: Player, black: Side, white: Side) -> "Board":
        return cls(black, white) if turn == "black" else cls(white, black)

    def flipped(self) -> "Board":
        return Board(self.opponent, self.mover)

    def __repr__(self) -> str:
        return f"Board(mover={occupied(self.mover)}, opponent={occupied(self.opponent)})"


def make_side(checkers: Mapping[int, int]) -> Side:
    """Build a side from its occupied places."""
    return bytes(checkers.get(place, 0) for place in range(BAR + 1))


def with_rest_off(side: Side, checkers: int) -> Side:
    """The side with as many of its `checkers` borne off as are not in play."""
    in_play = side[OFF + 1 :]
    return bytes([max(checkers - sum(in_play), 0)]) + in_play


def occupied(side: Side) -> dict[int, int]:
    """The places that hold checkers, rearmost first."""
    return {place: side[place] for place in range(BAR, -1, -1) if side[place]}


def rearmost(side: Side) -> int:
    """The place of the checker with furthest to go; `OFF` once all are borne off."""
    place = BAR
    while place > OFF and not side[place]:
        place -= 1
    return place


def has_finished(side: Side) -> bool:
    return side[OFF] > 0 and rearmost(side) == OFF


def pips(side: Side) -> int:
    return sum(place * count for place, count in enumerate(side))


def has_contact(board: Board) -> bool:
    """Whether a checker still has to pass one of the opponent's."""
    return rearmost(board.mover) + rearmost(board.opponent) > BAR
