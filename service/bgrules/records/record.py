"""A record after its replay: each turn with its position, and what was found on the way.

Where the record was at fault, it keeps what was stated, so that replaying it finds the same faults.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bgrules.records.transcript import Finding, Names, TurnType
from bgrules.rules.match import Match, Score
from bgrules.rules.options import Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Kind, Position
from bgrules.rules.scoring import Result
from bgrules.rules.steps import Step


class RecordedTurn(NamedTuple):
    line: int | None
    player: Player
    type: TurnType
    position: Position | None
    """After the turn; None once a fault has left the board unknown."""
    dice: Dice | None = None
    notation: str | None = None
    steps: tuple[Step, ...] | None = None
    """The steps of a move that was judged legal."""
    kind: Kind | None = None
    cause: Cause | None = None
    wrong_cube: int | None = None
    """The value that an offer was said to have, where that is a fault."""


class StatedResult(NamedTuple):
    """A result on the record's word: a settlement, a fault, or one that a fault leaves open."""

    winner: Player
    points: int
    match: Match | None
    match_winner: Player | None
    settled: bool = False


@dataclass
class RecordedGame:
    number: int
    score: Score
    crawford: bool
    automatic_doubles: int
    start: Position | None = None
    """The set-up, if the game does not begin from the usual one."""
    turns: list[RecordedTurn] = field(default_factory=list)
    result: Result | StatedResult | None = None

    @property
    def winner(self) -> Player | None:
        return self.result.winner if self.result else None

    @property
    def unplayed_roll(self) -> Dice | None:
        """The dice of the last turn, if the game stops there before they are played."""
        if self.start and not self.turns:
            return self.start.dice
        last = self.turns[-1] if self.turns and not self.result else None
        return last.dice if last and last.type == "move" and last.notation is None else None


@dataclass
class Findings:
    faults: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)


class Audit(NamedTuple):
    """What has been shown of a record's dice, and of how many `rolls`."""

    verdict: Literal["proven", "consistent", "failed"]
    rolls: int
    message: str


@dataclass
class Record:
    names: Names
    match_length: int | None
    rules: Rules
    score: Score
    winner: Player | None
    games: list[RecordedGame]
    findings: Findings
    format: str
    tags: dict[str, str]
    dice: Dice | None
    """A roll still to play where the record stops."""
    audit: Audit | None = None
    """None if the dice were not checked."""

    def winner_before(self, index: int) -> Player | None:
        """Who won the game before the one at this index."""
        return self.games[index - 1].winner if index else None
