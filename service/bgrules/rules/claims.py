"""The three ways in which a player can state a move, before it is judged."""

from itertools import pairwise
from typing import NamedTuple

from bgrules.rules.board import Board
from bgrules.rules.plays import Dice


class StepClaim(NamedTuple):
    """One step. Its die and whether it hits are checked if they are given."""

    start: int
    end: int
    die: int | None = None
    hit: bool | None = None
    may_drag: bool = False
    """Whether, without a die, it may stand for several steps of one checker."""


class Movement(NamedTuple):
    """The places that one checker is said to touch, and those said to be hits."""

    places: tuple[int, ...]
    hits: frozenset[int] = frozenset()


class WrittenPlay(NamedTuple):
    """Movements in any order, each of which may take several dice."""

    movements: tuple[Movement, ...]
    roll: Dice | None = None

    @property
    def legs(self) -> list[tuple[int, int]]:
        """Each stretch from one named place to the next."""
        return [leg for movement in self.movements for leg in pairwise(movement.places)]


Claim = list[StepClaim] | WrittenPlay | Board
"""Steps in the order played, a play as it is written down, or the board as it was left."""
