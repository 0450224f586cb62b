"""What the referee is asked. A time is in milliseconds from 1970, and None stands for now."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bgrules.formats.frame import Frame
from bgrules.matches.clock import Clock
from bgrules.matches.state import MatchState
from bgrules.records.transcript import Names
from bgrules.records.writers import RecordFormat
from bgrules.rules.actions import Action, Concession
from bgrules.rules.match import Score
from bgrules.rules.options import Rules
from bgrules.rules.players import Player
from bgrules.rules.position import Position


@dataclass(frozen=True)
class StartRequest:
    key: str = field(repr=False)
    length: int | None
    rules: Rules
    players: Names
    frame: Frame
    clock: Clock | None
    first_score: Score
    crawford: bool | None


class Message(NamedTuple):
    number: int
    type: str
    salt: str | None
    hash: str | None
    action: Callable[[Position], Action | Literal["roll"]]
    """Reads it against the game, unless it is `ready`, `commit` or `leave`. Raises an `Error`."""


class MessageRequest(NamedTuple):
    state: MatchState
    player: Player
    message: Message
    at: int | None


class Pause(NamedTuple):
    is_paused: bool


class SetTime(NamedTuple):
    player: Player
    reserve: int


class Forfeit(NamedTuple):
    player: Player
    concession: Concession


Ruling = Pause | SetTime | Forfeit | Literal["abort"]


class RulingRequest(NamedTuple):
    state: MatchState
    number: int
    ruling: Ruling
    at: int | None


class ViewRequest(NamedTuple):
    state: MatchState
    at: int | None


class RecordRequest(NamedTuple):
    state: MatchState
    format: RecordFormat | None
    """None for JSON."""
