"""Recorded games: replay them, and write them in another format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bgrules.documents import Json
from bgrules.documents.files import read_file, read_saved
from bgrules.documents.render_record import render_replay
from bgrules.documents.schemas.base import invalid_input
from bgrules.documents.schemas.games import DiceRequest
from bgrules.documents.schemas.record import ReplayTextRequest
from bgrules.library.arguments import as_plain_json, checked, one_of
from bgrules.library.position import Position, public_position
from bgrules.library.stream import Stream, stream_as_json
from bgrules.records import record as core
from bgrules.records.readers.source import Source
from bgrules.records.replay import replay as replay_transcript
from bgrules.records.transcript import Finding, Names, TurnType
from bgrules.records.writers import WRITERS, write_record
from bgrules.rules.match import Score
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.scoring import Result


@dataclass(frozen=True, slots=True)
class Turn:
    line: int | None
    player: Player
    type: TurnType
    dice: Dice | None
    notation: str | None
    position: Position | None
    """After the turn; None once a fault has left the board unknown."""


@dataclass(frozen=True, slots=True)
class Game:
    number: int
    score: Score
    """Before the game."""
    start: Position | None
    """The set-up, if the game does not begin from the usual one."""
    turns: tuple[Turn, ...] = field(repr=False)
    result: Result | core.StatedResult | None


@dataclass(frozen=True, slots=True)
class Replay:
    """A record as the rules have judged it."""

    players: Names
    match_length: int | None
    score: Score
    winner: Player | None
    faults: tuple[Finding, ...]
    warnings: tuple[Finding, ...] = field(repr=False)
    games: tuple[Game, ...] = field(repr=False)
    _record: core.Record = field(repr=False, compare=False)

    @property
    def valid(self) -> bool:
        return not self.faults

    def to_json(self) -> Json:
        """The answer of `/v1/records/replay`, as a new dictionary."""
        return as_plain_json(render_replay(self._record))

    def export(self, format: str) -> str:
        """Text that replays to the same verdict. Raises `Error` if the format cannot hold that."""
        one_of("format", format, WRITERS)
        return write_record(self._record, format).decode()


def replay(
    data: bytes | str | Mapping[str, Any],
    *,
    charset: str | None = None,
    stream: Stream | None = None,
) -> Replay:
    """Judge a file's bytes, its text, or a JSON record. Raises `Unreadable` if it is none.

    With a `stream`, every roll is checked against it too.
    """
    audited = checked(DiceRequest, stream=stream_as_json(stream)).get("stream")
    if isinstance(data, Mapping):
        transcript, _ = read_saved(dict(data))
    elif isinstance(data, bytes | bytearray):
        transcript, _ = read_file(Source(bytes(data), charset and str(charset)))
    elif isinstance(data, str):
        transcript, _ = read_file(Source(checked(ReplayTextRequest, text=data)["text"]))
    else:
        raise invalid_input({"data": "Must be a file's bytes, its text, or a JSON record."})
    record = replay_transcript(transcript, audited)
    return Replay(
        record.names,
        record.match_length,
        record.score,
        record.winner,
        tuple(record.findings.faults),
        tuple(record.findings.warnings),
        tuple(map(_game, record.games)),
        record,
    )


def _game(game: core.Game) -> Game:
    start = public_position(game.start) if game.start else None
    return Game(game.number, game.score, start, tuple(map(_turn, game.turns)), game.result)


def _turn(turn: core.RecordedTurn) -> Turn:
    position = public_position(turn.position) if turn.position else None
    return Turn(turn.line, turn.player, turn.type, turn.dice, turn.notation, position)
