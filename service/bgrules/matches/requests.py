"""What the referee is asked. A time is in milliseconds from 1970, and None stands for now."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bgrules.formats.frame import Frame
from bgrules.matches.state import MatchState
from bgrules.records.transcript import Names
from bgrules.records.writers import RecordFormat
from bgrules.rules.actions import Action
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
    seconds: tuple[int, int] | None
    """The clock's reserve and delay."""
    at: int | None


class Message(NamedTuple):
    number: int
    type: str
    salt: str | None
    action: Callable[[Position], Action | Literal["roll"]]
    """Reads it against the game, for any type but `ready` and `leave`. Raises an `Error`."""


class MessageRequest(NamedTuple):
    state: MatchState
    player: Player
    message: Message
    at: int | None


class ViewRequest(NamedTuple):
    state: MatchState
    at: int | None


class RecordRequest(NamedTuple):
    state: MatchState
    format: RecordFormat | None
    """None for JSON."""
