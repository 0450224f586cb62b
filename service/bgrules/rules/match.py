"""The score of a match, and when its Crawford game falls (rule 12)."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from bgrules.rules.options import Rules
from bgrules.rules.players import PLAYERS, Player

LONGEST_MATCH: Final = 32767
HIGHEST_SCORE: Final = 2**31 - 1


class Score(NamedTuple):
    """Each player's points."""

    black: int = 0
    white: int = 0

    def of(self, player: Player) -> int:
        return self[PLAYERS.index(player)]

    def plus(self, player: Player, points: int) -> "Score":
        return self._replace(**{player: min(self.of(player) + points, HIGHEST_SCORE)})


_NO_POINTS: Final = Score()


@dataclass(frozen=True)
class Match:
    """A match to `length` points, as it stands before a game."""

    length: int
    score: Score = _NO_POINTS
    crawford: bool | None = None
    """Whether this is the Crawford game. It must be given while one player alone needs one point.

    At any other score it is None, so that no False is carried to a score where it would count.
    """

    def __post_init__(self) -> None:
        is_plain = self.crawford is False and isinstance(self.score, tuple)
        if is_plain and not (min(self.score) < max(self.score) == self.length - 1):
            object.__setattr__(self, "crawford", None)

    @property
    def winner(self) -> Player | None:
        return next((player for player in PLAYERS if self.needs(player) <= 0), None)

    def needs(self, player: Player) -> int:
        return self.length - self.score.of(player)

    def may_be_crawford(self, rules: Rules) -> bool:
        """Whether this score fits a Crawford game: one player, and only one, needs one point."""
        nearer, further = sorted(map(self.needs, PLAYERS))
        return rules.crawford and nearer == 1 and further > 1

    def moved_to(self, score: Score, rules: Rules) -> "Match":
        """The match once a game has brought it to `score`."""
        first_time = min(map(self.needs, PLAYERS)) > 1
        crawford = first_time and Match(self.length, score).may_be_crawford(rules)
        return Match(self.length, score, crawford)
