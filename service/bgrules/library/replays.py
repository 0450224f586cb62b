"""Recorded games: replay them, and write them in another format."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Final

from bgrules.documents import Json
from bgrules.documents.files import read_file, read_path, read_saved
from bgrules.documents.render_record import render_replay
from bgrules.documents.schemas.base import invalid_input
from bgrules.documents.schemas.stream import ProofSchema, StreamSchema
from bgrules.documents.schemas.strict import Text
from bgrules.library.arguments import argument, one_of, request_of
from bgrules.library.move import Move
from bgrules.library.position import Position, public_position
from bgrules.library.results import as_plain_json
from bgrules.library.stream import Stream, stream_argument
from bgrules.operations.records import replay_record
from bgrules.operations.requests import ReplayRequest
from bgrules.records import record as core
from bgrules.records.decisions import Decision, decisions, first_position
from bgrules.records.readers.source import Source
from bgrules.records.transcript import Finding, Names, TurnType
from bgrules.records.writers import WRITERS, RecordFormat, write_record
from bgrules.rules.match import Score
from bgrules.rules.options import Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice, Play
from bgrules.rules.scoring import Result

_TEXT: Final = Text()
_COMMITMENT: Final = StreamSchema().fields["published"]


@dataclass(frozen=True)
class Turn:
    """One thing that a player did in a replayed game."""

    line: int | None
    player: Player
    type: TurnType
    dice: Dice | None
    notation: str | None
    position: Position | None
    """After the turn; None once a fault has left the board unknown."""
    before: Position | None = field(default=None, repr=False, compare=False)
    """The position in which it was made, with its rules, score and Crawford flag."""
    move: Move | None = field(default=None, repr=False, compare=False)
    """If it is a legal play, a forfeited one too."""


@dataclass(frozen=True, slots=True)
class Game:
    """A game of a `Replay`."""

    number: int
    score: Score
    """Before the game."""
    start: Position | None
    """The set-up, if the game does not begin from the usual one, and if it is possible."""
    turns: tuple[Turn, ...] = field(repr=False)
    result: Result | core.StatedResult | None


@dataclass(frozen=True)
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

    @property
    def audit(self) -> core.Audit | None:
        """What has been shown of the dice. None without a stream."""
        return self._record.audit

    @property
    def rules(self) -> Rules:
        return self._record.rules

    @property
    def tags(self) -> dict[str, str]:
        """The event, the date and the like, as a new dictionary."""
        return dict(self._record.tags)

    @property
    def format(self) -> str:
        """The format that was detected: `table`, `mat`, `sgf`, `xg`, `xgp` or `json`."""
        return self._record.format

    def to_json(self) -> Json:
        """The answer of `/v1/records/replay`, as a new dictionary."""
        return as_plain_json(render_replay(self._record))

    def export(self, format: RecordFormat) -> str:
        """Text that replays to the same verdict. Raises `Error` if the format cannot hold that."""
        return write_record(self._record, one_of("format", format, WRITERS)).decode()


def replay(
    data: bytes | bytearray | str | os.PathLike[str] | Mapping[str, Any],
    *,
    charset: str | None = None,
    stream: Stream | None = None,
    commitment: str | None = None,
    receipt: str | None = None,
    salt: str | None = None,
) -> Replay:
    """Judge a file by its `Path`, its bytes or its text, or a JSON record.

    Raises `Unreadable` if it is none of these. With a `stream`, every roll is checked against it,
    and its seed against the `commitment` that was published, if that is given. The `receipt` that
    a player kept and their own `salt` can prove that nobody has picked a roll.
    """
    audited = stream_argument(stream)
    request = _read(data, argument(_TEXT, "charset", str(charset)) if charset else None)
    request.stream = audited or request.stream
    if commitment is not None:
        if not request.stream:
            raise invalid_input({"stream": "Is required with a commitment."})
        published = argument(_COMMITMENT, "commitment", commitment)
        request.stream = replace(request.stream, published=published)
    if receipt is not None or salt is not None:
        request.proof = request_of(ProofSchema, receipt=receipt, salt=salt)
    return public_replay(replay_record(request))


def _read(data: object, charset: str | None) -> ReplayRequest:
    if isinstance(data, Mapping):
        return read_saved(dict(data))
    if isinstance(data, os.PathLike):
        return read_file(Source(read_path(data), charset))
    if isinstance(data, bytes | bytearray | memoryview):
        return read_file(Source(bytes(data), charset))
    if isinstance(data, str):
        return read_file(Source(argument(_TEXT, "text", data)))
    raise invalid_input({"data": "Must be a file's path, its bytes, its text, or a JSON record."})


def public_replay(record: core.Record) -> Replay:
    return Replay(
        record.names,
        record.match_length,
        record.score,
        record.winner,
        tuple(record.findings.faults),
        tuple(record.findings.warnings),
        tuple(_game(record, index) for index in range(len(record.games))),
        record,
    )


def _game(record: core.Record, index: int) -> Game:
    game = record.games[index]
    start = game.start and first_position(record, index)
    turns = tuple(map(_turn, decisions(record, index)))
    return Game(
        game.number, game.score, public_position(start) if start else None, turns, game.result
    )


def _turn(decision: Decision) -> Turn:
    turn, move = decision.turn, None
    before = public_position(decision.before) if decision.before else None
    after = public_position(turn.position) if turn.position else None
    if before and turn.steps is not None and decision.is_legal:
        move = Move(before, reduce(Play.then, turn.steps, Play(*before._state.board)))
    return Turn(turn.line, turn.player, turn.type, turn.dice, turn.notation, after, before, move)
