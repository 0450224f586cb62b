"""Start a match, and carry it on by one message. Times are milliseconds from 1970."""

import secrets
from dataclasses import replace
from typing import Final, Literal, NamedTuple

from bgrules.errors import Error
from bgrules.matches import history
from bgrules.matches.clock import Clock
from bgrules.matches.requests import Message, MessageRequest, StartRequest, ViewRequest
from bgrules.matches.state import InvalidState, LastAction, MatchState
from bgrules.operations.games import apply_action, start_game
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import ActionRequest, GameRequest
from bgrules.records.record import Record
from bgrules.records.replay import replay
from bgrules.records.transcript import Transcript
from bgrules.rules.actions import Action, Concession, OfferToResign
from bgrules.rules.errors import Facts, IllegalAction, RulesError
from bgrules.rules.guidance import GraphNode
from bgrules.rules.match import Match
from bgrules.rules.opening import starting_position
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.position import Position
from bgrules.rules.relaying import check_relayed

_WITHIN_ONE_DELAY: Final = ("roll", "reject_resignation")
"""After these, the player on the clock goes on with what is left of their delay."""


class Update(NamedTuple):
    """A state, and what its view needs besides."""

    state: MatchState
    at: int
    graph: list[GraphNode]
    """Of the move to come."""


def start_match(request: StartRequest, now: int) -> Update:
    """Raises `ImpossiblePosition` for options that no game of it could have."""
    length, rules, at = request.length, request.rules, _time(request.at, now)
    with errors_point_at(""):
        starting_position("black", Match(length) if length else None, rules)
    clock = request.seconds and Clock.set_to(*request.seconds, at)
    state = MatchState(request.key, new_id(), length, rules, request.players, request.frame, clock)
    return Update(state, at, [])


def new_id() -> str:
    return secrets.token_hex(16)


def view_match(request: ViewRequest, now: int) -> Update:
    state, at = request.state, _time(request.at, now)
    standing = state.standing
    return _lost_on_time(state, at) or Update(state, at, standing.graph() if standing else [])


def apply_message(request: MessageRequest, now: int) -> Update:
    """Raises an `Error` for what is refused. No refusal depends on a die that is not yet rolled."""
    state, player, message, at = *request[:3], _time(request.at, now)
    if lost := _lost_on_time(state, at):
        return lost
    if message.number != state.number:
        words = f"This message has the number {message.number}, but the match is at {state.number}."
        raise Error("stale_action", words, "/message/number")
    try:
        after, graph = _applied(state, player, message)
    except Error as refusal:
        if isinstance(refusal, RulesError) and refusal.remedy:
            refusal.remedy = None  # A client has only to follow its view.
        inside = refusal.pointer if (refusal.pointer or "").startswith("/action") else "/action"
        refusal.pointer = "/player" if refusal.code == "wrong_player" else f"/message{inside}"
        raise
    return _timed(state, after, at, graph)


def record_of(state: MatchState) -> Record:
    """Raises `InvalidState` if its turns do not lead to its score."""
    try:
        games = history.read_games(state.history)
    except Error:
        raise InvalidState("has turns that cannot be read") from None
    record = replay(Transcript(games, state.players, state.length, state.rules))
    if record.findings.faults or record.score != state.score:
        raise InvalidState("has turns that do not lead to its score")
    return record


def _time(given: int | None, now: int) -> int:
    return now if given is None else given


def _lost_on_time(state: MatchState, at: int) -> Update | None:
    player, deadline = state.awaited, state.deadline
    if player is None or deadline is None or at < deadline:
        return None
    return _timed(state, _conceded(state, player, Concession("time")), at, [])


def _timed(before: MatchState, after: MatchState, at: int, graph: list[GraphNode]) -> Update:
    """Count the action that led from one state to the other, and its time."""
    clock = before.clock and before.clock.run(before.on_the_clock, at)
    if clock and after.awaited and after.last and after.last.type not in _WITHIN_ONE_DELAY:
        clock = clock.with_new_delay(after.awaited)
    return Update(replace(after, number=before.number + 1, clock=clock), at, graph)


def _applied(
    state: MatchState, player: Player, message: Message
) -> tuple[MatchState, list[GraphNode]]:
    if state.is_over:
        raise IllegalAction("match_over", f"The {'match' if state.length else 'session'} is over.")
    if message.type in ("ready", "leave"):
        return _between_games(state, player, message)
    # Between two games only a concession is taken, which reads the same in any position.
    position = state.game or starting_position("black", None, state.rules)
    action = message.action(position)
    if isinstance(action, Concession) and action.scope == "match":
        check_relayed(position, player, action if state.game else action._replace(kind=None))
        return _conceded(state, player, action), []
    if not state.game:
        words = "No game is in play: the players must first be ready."
        raise IllegalAction("between_games", words, Facts(player=state.awaited))
    _check_room(state)
    if isinstance(action, OfferToResign):
        _check_awaited(state, player, "Only the player who is to act may offer to resign.")
    after, graph = _in_game(state, state.game, player, message.type, action)
    if isinstance(action, OfferToResign):
        if not (state.prompt and action.kind in state.prompt.can_offer):
            words = "Within one turn, each offer to resign must be higher than the one before."
            raise IllegalAction("resignation_too_low", words)
        after = replace(after, offered={**state.offered, player: action.kind})
    return after, graph


def _between_games(
    state: MatchState, player: Player, message: Message
) -> tuple[MatchState, list[GraphNode]]:
    if state.game:
        words = f'A game is in play, and "{message.type}" is for the time between two.'
        raise IllegalAction("game_not_over", words)
    if message.type == "leave" and state.length:
        raise IllegalAction("leave_not_allowed", "A match cannot be left, only conceded.")
    _check_awaited(state, player, "Black says first whether to play on, and then White.")
    state = replace(state, last=LastAction(player, message.type))
    if message.type == "leave":
        return replace(state, is_left=True), []
    _check_room(state)
    if len(state.salts) < len(PLAYERS):
        state = replace(state, salts=(*state.salts, message.salt or ""))
    elif message.salt is not None:
        words = 'The dice are settled: only a player\'s first "ready" may have a salt.'
        raise Error("salt_too_late", words, "/action/salt")
    if player == "black":
        return replace(state, is_black_ready=True), []
    state, _, graph = _with_new_game(state)
    return state, graph


def _conceded(state: MatchState, player: Player, concession: Concession) -> MatchState:
    """Between two games a match is lost in the next one, and a money session just ends."""
    game = state.game
    if not game and state.length:
        state, game, _ = _with_new_game(state)
    if game:
        state, _ = _in_game(state, game, player, "concede", concession, relayed=False)
    last = LastAction(player, "concede", cause=concession.cause)
    return replace(state, is_left=not state.length, last=last)


def _with_new_game(state: MatchState) -> tuple[MatchState, Position, list[GraphNode]]:
    match = Match(state.length) if state.length else None
    start = start_game(GameRequest(match, state.rules, None, state.stream, state.position, None))
    position, stream = start.standing.position, start.standing.stream or state.stream
    turns = state.history + history.write_game(position)
    state = replace(state, position=position, index=stream.index, history=turns)
    return replace(state, is_black_ready=False), position, start.graph


def _in_game(
    state: MatchState,
    game: Position,
    player: Player,
    name: str,
    action: Action | Literal["roll"],
    *,
    relayed: bool = True,
) -> tuple[MatchState, list[GraphNode]]:
    done = apply_action(
        ActionRequest(
            game, game.dice, player, action, None, state.stream, relayed, frame=state.frame
        )
    )
    turn, index = done.recorded, (done.standing.stream or state.stream).index
    last = LastAction(player, name, cause=action.cause if isinstance(action, Concession) else None)
    if turn and done.play:
        last = LastAction(player, name, turn.dice, turn.steps, turn.notation)
    state = replace(
        state,
        position=done.standing.position,
        index=index,
        offered=state.offered if index == state.index else {},
        last=last,
        history=state.history + (history.write_turn(turn, game) if turn else ""),
    )
    if result := state.result:
        state = replace(state, score=state.score.plus(result.winner, result.points))
    return state, done.graph


def _check_awaited(state: MatchState, player: Player, words: str) -> None:
    if player != state.awaited:
        raise IllegalAction("wrong_player", words, Facts(player=state.awaited))


def _check_room(state: MatchState) -> None:
    if not history.has_room(state.history):
        limits = f"{history.MOST_GAMES} games and {history.MOST_TURNS} turns"
        raise IllegalAction(
            "match_too_long", f"A match holds {limits}. This one can only be ended."
        )
