"""A clock with a delay and an increment. Every time is in milliseconds, and is an argument."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from bgrules.rules.players import PLAYERS, Player

MOST_SECONDS: Final = 100_000_000
"""Of a reserve, a delay or an increment: over three years."""


class Clock(NamedTuple):
    delay: int
    reserve: Mapping[Player, int]
    free: Mapping[Player, int]
    """What is left of each player's latest delay."""
    since: int = 0
    """The moment, counted from 1970, at which those two held."""
    increment: int = 0
    is_enforced: bool = True
    is_paused: bool = False

    @classmethod
    def of_seconds(cls, reserve: int, delay: int, increment: int, enforced: bool) -> "Clock":
        reserves, delays = (dict.fromkeys(PLAYERS, each * 1000) for each in (reserve, delay))
        return cls(delay * 1000, reserves, delays, 0, increment * 1000, enforced)

    def deadline(self, player: Player) -> int | None:
        return None if self.is_paused else self.since + self.free[player] + self.reserve[player]

    def run(self, player: Player | None, until: int) -> "Clock":
        """Charge `player`, or nobody, for the time until then. Time that runs backwards is none."""
        until = max(until, self.since)
        if player is None or self.is_paused:
            return self._replace(since=until)
        free = self.free[player] - (until - self.since)
        return self._replace(
            reserve={**self.reserve, player: max(self.reserve[player] + min(free, 0), 0)},
            free={**self.free, player: max(free, 0)},
            since=until,
        )

    def with_new_delay(self, player: Player) -> "Clock":
        return self._replace(free={**self.free, player: self.delay})

    def with_reserve(self, player: Player, reserve: int) -> "Clock":
        return self._replace(reserve={**self.reserve, player: min(reserve, MOST_SECONDS * 1000)})
