"""A whole match in one stored value."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, overload

import orjson

from bgrules.documents import Json, render_matches
from bgrules.documents.schemas.matches import (
    MatchRecordSchema,
    MessageRequestSchema,
    RulingRequestSchema,
    StartSchema,
    ViewSchema,
)
from bgrules.library.arguments import request_of
from bgrules.library.frame import Frame, frame_argument
from bgrules.library.results import as_plain_json, explained_in_full, frozen_json
from bgrules.library.types import ByPlayer, ClockOptions, RuleOptions
from bgrules.matches import referee, rulings
from bgrules.records.transcript import Names
from bgrules.records.writers import RecordFormat
from bgrules.rules.match import Score
from bgrules.rules.options import Rules
from bgrules.rules.players import Player


@dataclass(frozen=True, slots=True)
class MatchUpdate:
    """Store the `state`, and then send the `view` to both players."""

    state: str
    _view: bytes = field(repr=False)

    @property
    def view(self) -> Json:
        """The API's view, as a new dictionary."""
        view: Json = orjson.loads(self._view)
        return view


def start_match(
    key: str,
    length: int | None = None,
    *,
    rules: Rules | RuleOptions | None = None,
    players: Names | Mapping[Player, str] | None = None,
    clock: ClockOptions | None = None,
    frame: Frame | None = None,
    at: datetime | str | None = None,
    score: Score | ByPlayer | None = None,
    crawford: bool | None = None,
) -> MatchUpdate:
    """A match to `length` points, or without one a money session. `key` is the app's secret.

    It starts from `score`. At match point, `crawford` must say whether that game is still to come.
    """
    request = request_of(
        StartSchema,
        key=key,
        length=length,
        rules=rules,
        players=players._asdict() if isinstance(players, Names) else players,
        clock=clock,
        frame=None if frame is None else frame_argument(frame).fields,
        at=at,
        score=score._asdict() if isinstance(score, Score) else score,
        crawford=crawford,
    )
    return _public(referee.start_match(request, _now()))


def apply_message(
    key: str,
    state: str,
    player: Player,
    message: Mapping[str, Any],
    *,
    at: datetime | str | None = None,
) -> MatchUpdate:
    """Apply `{"number": ..., "action": ...}` as `player` sent it. Raises `Error` if refused."""
    given = {"key": key, "state": state, "player": player, "message": message, "at": at}
    with explained_in_full():
        return _public(referee.apply_message(request_of(MessageRequestSchema, **given), _now()))


def apply_ruling(
    key: str,
    state: str,
    number: int,
    ruling: Mapping[str, Any],
    *,
    at: datetime | str | None = None,
) -> MatchUpdate:
    """Apply what the app has decided on the view with this `number`. Raises `Error` if refused."""
    given = {"key": key, "state": state, "number": number, "ruling": ruling, "at": at}
    return _public(rulings.apply_ruling(request_of(RulingRequestSchema, **given), _now()))


def view_match(key: str, state: str, *, at: datetime | str | None = None) -> MatchUpdate:
    """Where the match stands. Once a deadline has passed, it is lost on time."""
    return _public(referee.view_match(request_of(ViewSchema, key=key, state=state, at=at), _now()))


@overload
def match_record(key: str, state: str, format: Literal["json"] = "json") -> Json: ...
@overload
def match_record(key: str, state: str, format: RecordFormat) -> str: ...
def match_record(key: str, state: str, format: str = "json") -> Json | str:
    """The match so far. `replay` takes the JSON, which has the stream once it is all over."""
    request = request_of(MatchRecordSchema, key=key, state=state, format=format)
    written = render_matches.record(request)
    return written.decode() if isinstance(written, bytes) else as_plain_json(written)


def _now() -> int:
    return time.time_ns() // 10**6


def _public(done: referee.Update) -> MatchUpdate:
    answer = render_matches.update(done)
    return MatchUpdate(answer["state"], frozen_json(answer["view"]))
