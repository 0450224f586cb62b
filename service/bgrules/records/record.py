"""A record after its replay: each turn with its position, and what was found on the way."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bgrules.records.transcript import Finding, Names, TurnType, Win
from bgrules.rules.match import Match, Score
from bgrules.rules.options import Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Kind, Position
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


class StatedResult(NamedTuple):
    """A result taken from the record's word, because a fault keeps it from being worked out."""

    winner: Player
    points: int
    match: Match | None


@dataclass
class Game:
    number: int
    score: Score
    crawford: bool
    automatic_doubles: int
    turns: list[RecordedTurn] = field(default_factory=list)
    result: Result | StatedResult | None = None
    disputed_win: Win | None = None
    """What the record says, where that is a fault. An export repeats it, and repairs nothing."""


@dataclass
class Findings:
    faults: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)


@dataclass
class Record:
    names: Names
    match_length: int | None
    rules: Rules
    score: Score
    winner: Player | None
    games: list[Game]
    findings: Findings
