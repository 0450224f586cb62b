"""The points on which rule books differ, and the variants (rules 2, 3, 11, 12, 13 and 15)."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Final, Literal, get_args

from bgrules.rules.board import Side, make_side

Variant = Literal["standard", "nackgammon", "hypergammon"]
BackgammonRule = Literal["standard", "bar_only", "none"]
Opener = Literal["roll", "winner"]

STARTING_SIDES: Final[dict[Variant, Side]] = {
    "standard": make_side({24: 2, 13: 5, 8: 3, 6: 5}),
    "nackgammon": make_side({24: 2, 23: 2, 13: 4, 8: 3, 6: 4}),
    "hypergammon": make_side({24: 1, 23: 1, 22: 1}),
}
MOST_CHECKERS: Final = 15
CUBE_VALUES: Final[tuple[int, ...]] = tuple(2**exponent for exponent in range(13))
HIGHEST_CUBE: Final = CUBE_VALUES[-1]
MOST_AUTOMATIC_DOUBLES: Final = 100
MONEY_ONLY: Final = ("jacoby", "beavers", "automatic_doubles")


@dataclass(frozen=True, slots=True)
class Rules:
    """The options that a game is played by."""

    variant: Variant = field(default="standard", metadata={"values": get_args(Variant)})
    max_cube: int = field(default=64, metadata={"values": CUBE_VALUES})
    crawford: bool = True
    jacoby: bool = False
    beavers: int = field(default=0, metadata={"values": range(3)})
    automatic_doubles: int = field(
        default=0, metadata={"values": range(MOST_AUTOMATIC_DOUBLES + 1)}
    )
    backgammon: BackgammonRule = field(
        default="standard", metadata={"values": get_args(BackgammonRule)}
    )
    dead_cube: bool = True
    opener: Opener = field(default="roll", metadata={"values": get_args(Opener)})

    @property
    def checkers(self) -> int:
        """How many checkers each player has."""
        return sum(STARTING_SIDES[self.variant])

    def changes(self) -> dict[str, str | int | bool]:
        """The options that differ from the defaults."""
        return {name: it for name, usual in _DEFAULTS if (it := getattr(self, name)) != usual}


DEFAULT_RULES: Final = Rules()
_DEFAULTS: Final = [(option.name, option.default) for option in fields(Rules)]
OPTIONS: Final[dict[str, Sequence[object]]] = {
    option.name: option.metadata.get("values", (True, False)) for option in fields(Rules)
}
"""The values of each option. The doors and the formats take their lists from here."""
