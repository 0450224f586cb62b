"""A match as its state and the view for both players, and as a record."""

from dataclasses import replace
from datetime import UTC, datetime

from bgrules.documents import Json, render, render_fixed
from bgrules.documents.render_record import render_replay
from bgrules.documents.schemas.matches import EPOCH, MILLISECOND
from bgrules.documents.sealed_state import seal
from bgrules.matches.phase import Over
from bgrules.matches.referee import Update, record_of
from bgrules.matches.requests import RecordRequest
from bgrules.matches.state import MatchState
from bgrules.records.writers import write_record
from bgrules.rules.board import pips
from bgrules.rules.players import PLAYERS

_FIRST_TIME, _LAST_TIME = (
    (each.replace(tzinfo=UTC) - EPOCH) // MILLISECOND for each in (datetime.min, datetime.max)
)


def update(done: Update) -> Json:
    return {"state": seal(done.state), "view": _view(done)}


def record(request: RecordRequest) -> Json | bytes:
    """As JSON, its turns have no positions, so that the longest can still be sent to a replay."""
    played = record_of(request.state)
    if request.format:
        return write_record(played, request.format)
    for game in played.games:
        game.turns = [turn._replace(position=None) for turn in game.turns]
    stream = _stream(request.state)
    return {"record": render_replay(played)["record"], **({"stream": stream} if stream else {})}


def _view(done: Update) -> Json:
    """The graph comes last, since a reader would have to scroll past it."""
    state, frame, phase, result = done.state, done.state.frame, done.state.phase, done.state.result
    shown = phase.position or state.first_position
    return {
        "number": state.number,
        "awaiting": phase.player
        and {"player": phase.player, "actions": state.actions, "can_offer": state.can_offer},
        "dice": shown.dice,
        "score": state.score._asdict(),
        "pips": {player: pips(shown.side(player)) for player in PLAYERS},
        "clock": _clock(state, done.at),
        "result": render.result(result),
        "winner": result and result.match_winner,
        "aborted": isinstance(phase, Over) and phase.is_aborted,
        "commitment": state.stream.commitment,
        "receipt": state.receipt,
        "stream": _stream(state),
        "last": _last(state),
        "board": frame.write_board(shown.board, shown.turn)._asdict(),
        "position": phase.position and render.position(phase.position),
        "next": render_fixed.bare_graph(done.graph, frame.of(shown.turn)) if done.graph else None,
    }


def _last(state: MatchState) -> Json | None:
    if not (last := state.last):
        return None
    steps = None if last.steps is None else render_fixed.steps(last.steps, state.frame, last.player)
    return {**last._asdict(), "steps": steps}


def _clock(state: MatchState, at: int) -> Json | None:
    if not state.clock:
        return None
    reserve, deadline = state.clock.run(state.on_the_clock, at).reserve, state.deadline
    seconds: Json = {player: left / 1000 for player, left in reserve.items()}
    shown = None if deadline is None else _time(deadline)
    return {**seconds, "deadline": shown, "paused": state.clock.is_paused}


def _time(at: int) -> str:
    moment = EPOCH + min(max(at, _FIRST_TIME), _LAST_TIME) * MILLISECOND
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _stream(state: MatchState) -> Json | None:
    return render.stream(replace(state.stream, index=0)) if isinstance(state.phase, Over) else None
