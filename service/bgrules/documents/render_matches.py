"""A match as its state and the view for both players, and as a record."""

from datetime import UTC, datetime

from bgrules.documents import Json, render, render_fixed
from bgrules.documents.render_record import render_replay
from bgrules.documents.schemas.matches import EPOCH, MILLISECOND
from bgrules.documents.sealed_state import seal
from bgrules.matches.referee import Update, record_of
from bgrules.matches.requests import RecordRequest
from bgrules.matches.state import MatchState
from bgrules.records.writers import write_record
from bgrules.rules.opening import starting_position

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
    state, frame, prompt = done.state, done.state.frame, done.state.prompt
    shown = state.position or starting_position("black", None, state.rules)
    return {
        "number": state.number,
        "awaiting": prompt and prompt._asdict(),
        "board": frame.write_board(shown.board, shown.turn)._asdict(),
        "dice": shown.dice,
        "next": render_fixed.bare_graph(done.graph, frame.of(shown.turn)) if done.graph else None,
        "position": state.position and render.position(state.position),
        "last": _last(state),
        "score": state.score._asdict(),
        "result": render.result(state.result),
        "winner": state.winner,
        "clock": _clock(state, done.at),
        "commitment": state.stream.commitment,
        "stream": _stream(state),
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
    return {**seconds, "deadline": None if deadline is None else _time(deadline)}


def _time(at: int) -> str:
    moment = EPOCH + min(max(at, _FIRST_TIME), _LAST_TIME) * MILLISECOND
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _stream(state: MatchState) -> Json | None:
    stream = state.stream
    return {"seed": stream.seed, "salt": stream.salt, "index": 0} if state.is_over else None
