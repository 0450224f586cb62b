"""A tournament clock with a delay. Every time is in milliseconds, and is an argument."""

from collections.abc import Mapping
from typing import NamedTuple

from bgrules.rules.players import PLAYERS, Player


class Clock(NamedTuple):
    delay: int
    reserve: Mapping[Player, int]
    free: Mapping[Player, int]
    """What is left of each player's latest delay."""
    since: int
    """The moment, counted from 1970, at which those two held."""

    @classmethod
    def set_to(cls, reserve_seconds: int, delay_seconds: int, at: int) -> "Clock":
        reserve, delay = reserve_seconds * 1000, delay_seconds * 1000
        return cls(delay, dict.fromkeys(PLAYERS, reserve), dict.fromkeys(PLAYERS, delay), at)

    def deadline(self, player: Player) -> int:
        return self.since + self.free[player] + self.reserve[player]

    def run(self, player: Player | None, until: int) -> "Clock":
        """Charge `player`, or nobody, for the time until then. Time that runs backwards is none."""
        until = max(until, self.since)
        if player is None:
            return self._replace(since=until)
        free = self.free[player] - (until - self.since)
        reserve = max(self.reserve[player] + min(free, 0), 0)
        return Clock(
            self.delay,
            {**self.reserve, player: reserve},
            {**self.free, player: max(free, 0)},
            until,
        )

    def with_new_delay(self, player: Player) -> "Clock":
        return self._replace(free={**self.free, player: self.delay})
