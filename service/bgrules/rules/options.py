"""The points on which rule books differ, and the variants (rules 2, 11, 12, 13 and 15)."""

from dataclasses import dataclass, fields
from typing import Final, Literal

from bgrules.rules.board import Side, make_side

Variant = Literal["standard", "nackgammon", "hypergammon"]
BackgammonRule = Literal["standard", "bar_only", "none"]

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

    variant: Variant = "standard"
    max_cube: int = 64
    crawford: bool = True
    jacoby: bool = False
    beavers: int = 0
    automatic_doubles: int = 0
    backgammon: BackgammonRule = "standard"

    @property
    def checkers(self) -> int:
        """How many checkers each player has."""
        return sum(STARTING_SIDES[self.variant])

    def changes(self) -> dict[str, str | int | bool]:
        """The options that differ from the defaults."""
        return {
            option.name: value
            for option in fields(self)
            if (value := getattr(self, option.name)) != option.default
        }


DEFAULT_RULES: Final = Rules()
