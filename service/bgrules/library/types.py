"""The types of arguments, so that a type checker can find a misspelt name before a run does."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, NotRequired, SupportsIndex, TypedDict

from bgrules.rules.actions import ResignationAnswer
from bgrules.rules.cube import CubeAction
from bgrules.rules.options import BackgammonRule, Opener, Variant
from bgrules.rules.players import Player
from bgrules.rules.position import Offer

Roll = Collection[SupportsIndex]
"""Two dice, in a tuple, a list or a NumPy array."""
Numbers = Iterable[SupportsIndex]
Steps = Iterable[Numbers | Mapping[str, Any]]
"""Each a `Step`, the API's object, or a tuple that starts with from and to."""
ActionType = Literal[
    "move", "roll", CubeAction, "resign", "offer_resignation", ResignationAnswer, "concede"
]


class RuleOptions(TypedDict, total=False):
    """Any of the fields of `Rules`. The others stay as they are."""

    variant: Variant
    max_cube: int
    crawford: bool
    jacoby: bool
    beavers: int
    automatic_doubles: int
    backgammon: BackgammonRule
    dead_cube: bool
    opener: Opener


class ByPlayer(TypedDict):
    """A number for each player."""

    black: int
    white: int


class MatchOptions(TypedDict):
    """A `Match` as the API's object."""

    length: int
    score: NotRequired[ByPlayer]
    crawford: NotRequired[bool]


class CubeOptions(TypedDict):
    """A `Cube` as the API's object."""

    value: int
    owner: NotRequired[Player | None]
    offer: NotRequired[Offer]


class ClockOptions(TypedDict):
    """In seconds: each player's `reserve` for a whole match, the free `delay` of each turn, and the
    `increment` after each move. A clock that is not `enforced` ends nothing."""

    reserve: int
    delay: NotRequired[int]
    increment: NotRequired[int]
    enforced: NotRequired[bool]
