"""Start a match, and carry it on by one message. Times are milliseconds from 1970."""

import secrets
from dataclasses import replace
from typing import Final, NamedTuple

from bgrules.errors import Error
from bgrules.matches import history
from bgrules.matches.play import applied, conceded
from bgrules.matches.requests import MessageRequest, StartRequest, ViewRequest
from bgrules.matches.state import InvalidState, MatchState
from bgrules.operations.pointers import pointer
from bgrules.records.record import Record
from bgrules.records.replay import replay
from bgrules.records.transcript import Transcript
from bgrules.rules.actions import Concession
from bgrules.rules.errors import ImpossiblePosition, RulesError
from bgrules.rules.guidance import GraphNode

_WITHIN_ONE_DELAY: Final = ("roll", "reject_resignation")
"""After these, the player on the clock goes on with what is left of their delay."""


class Update(NamedTuple):
    """A state, and what its view needs besides."""

    state: MatchState
    at: int
    graph: list[GraphNode]
    """Of the move to come."""


def start_match(request: StartRequest, now: int) -> Update:
    """Raises `ImpossiblePosition` for options or a score that no game of it could have."""
    state = MatchState(id=new_id(), score=request.first_score, **vars(request))
    try:
        state.check_start()
    except ImpossiblePosition as defect:
        defect.pointer = pointer(defect.field).removeprefix("/match")
        raise
    return Update(state, now, [])


def new_id() -> str:
    return secrets.token_hex(16)


def view_match(request: ViewRequest, now: int) -> Update:
    state, at = request.state, now if request.at is None else request.at
    return _lost_on_time(state, at) or unchanged(state, at)


def apply_message(request: MessageRequest, now: int) -> Update:
    """Raises an `Error` for what is refused. No refusal depends on a die that is not yet rolled."""
    state, player, message, at = *request[:3], now if request.at is None else request.at
    if lost := _lost_on_time(state, at):
        return lost
    check_number(state, message.number, "/message/number")
    try:
        after, graph = applied(state, player, message)
    except Error as refusal:
        if isinstance(refusal, RulesError) and refusal.remedy:
            refusal.remedy = None  # A client has only to follow its view.
        inside = refusal.pointer if (refusal.pointer or "").startswith("/action") else "/action"
        refusal.pointer = "/player" if refusal.code == "wrong_player" else f"/message{inside}"
        raise
    return counted(state, after, at)._replace(graph=graph)


def record_of(state: MatchState) -> Record:
    """Raises `InvalidState` if its turns do not lead to its score."""
    try:
        games = history.read_games(state.history)
    except Error:
        raise InvalidState("has turns that cannot be read") from None
    if games:
        games[0].score, games[0].crawford = state.first_score, bool(state.crawford)
    record = replay(Transcript(games, state.players, state.length, state.rules, state.score))
    if record.findings.faults:
        raise InvalidState("has turns that do not lead to its score")
    return record


def check_number(state: MatchState, number: int, at: str) -> None:
    if number != state.number:
        words = f"This has the number {number}, but the match is at {state.number}."
        raise Error("stale_action", words, at)


def unchanged(state: MatchState, at: int) -> Update:
    """For a call that is no action."""
    standing = state.standing
    return Update(state, at, standing.graph() if standing else [])


def counted(before: MatchState, after: MatchState, at: int) -> Update:
    """Count the action that led from one state to the other, and its time."""
    if clock := before.clock:
        # It starts with the first opening roll, whatever time the calls before that had.
        has_started = before.phase.position is not None
        clock = clock.run(before.on_the_clock, at) if has_started else clock._replace(since=at)
        last, awaited = after.last, after.phase.player
        if last and last.type == "move":
            clock = clock.with_reserve(last.player, clock.reserve[last.player] + clock.increment)
        if last and awaited and last.type not in _WITHIN_ONE_DELAY:
            clock = clock.with_new_delay(awaited)
    return Update(replace(after, number=before.number + 1, clock=clock), at, [])


def _lost_on_time(state: MatchState, at: int) -> Update | None:
    player, clock, deadline = state.on_the_clock, state.clock, state.deadline
    if player and clock and clock.is_enforced and deadline is not None and at >= deadline:
        return counted(state, conceded(state, player, Concession("time")), at)
    return None
