"""What a player's message does to a match, apart from its number and its time."""

from dataclasses import replace
from typing import Literal

from bgrules.errors import Error
from bgrules.matches import history
from bgrules.matches.phase import Between, Over, Playing, Revealing, phase_at
from bgrules.matches.requests import Message
from bgrules.matches.salts import check_commit, with_salt
from bgrules.matches.state import LastAction, MatchState
from bgrules.operations.games import apply_action, start_game
from bgrules.operations.requests import ActionRequest, GameRequest
from bgrules.rules.actions import Action, Concession, OfferToResign
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.guidance import GraphNode
from bgrules.rules.players import Player
from bgrules.rules.position import Position
from bgrules.rules.relaying import check_relayed

Applied = tuple[MatchState, list[GraphNode]]
"""The next state, and the graph of the move to come."""


def applied(state: MatchState, player: Player, message: Message) -> Applied:
    """Raises an `Error` for what is refused."""
    state.check_not_over("/action")
    if message.type == "commit":
        check_commit(state, player)
    if message.type in ("ready", "commit", "leave"):
        return _between_games(state, player, message)
    phase = state.phase
    is_playing = isinstance(phase, Playing)
    # Between two games only a concession is taken, which reads the same in any position.
    position = phase.position if isinstance(phase, Playing) else state.first_position
    action = message.action(position)
    if isinstance(action, Concession) and action.scope == "match":
        check_relayed(position, player, action if is_playing else action._replace(kind=None))
        return conceded(state, player, action), []
    if not isinstance(phase, Playing):
        words = "No game is in play: the players must first be ready."
        raise IllegalAction("between_games", words, Facts(player=phase.player))
    _check_room(state)
    if isinstance(action, OfferToResign):
        _check_awaited(state, player, "Only the player who is to act may offer to resign.")
        phase = Playing(position, {**phase.offered, player: action.kind})
    done = _in_game(state, phase, player, message.type, action)
    if isinstance(action, OfferToResign) and action.kind not in state.can_offer:
        words = "Within one turn, each offer to resign must be higher than the one before."
        raise IllegalAction("resignation_too_low", words)
    return done


def conceded(state: MatchState, player: Player, concession: Concession) -> MatchState:
    """Between two games a match is lost in the next one, and a money session just ends."""
    if state.length and not isinstance(state.phase, Playing):
        state, _ = _with_new_game(state)
    if isinstance(state.phase, Playing):
        state, _ = _in_game(state, state.phase, player, "concede", concession, relayed=False)
    phase = Over(state.phase.position) if concession.scope == "match" else state.phase
    return replace(state, phase=phase, last=LastAction(player, "concede", cause=concession.cause))


def _between_games(state: MatchState, player: Player, message: Message) -> Applied:
    phase = state.phase
    if isinstance(phase, Playing | Over):
        words = f'A game is in play, and "{message.type}" is for the time between two.'
        raise IllegalAction("game_not_over", words)
    if message.type == "leave" and state.length:
        raise IllegalAction("leave_not_allowed", "A match cannot be left, only conceded.")
    _check_awaited(state, player, "Black says first whether to play on, and then White.")
    state = replace(state, last=LastAction(player, message.type))
    if message.type == "leave":
        return replace(state, phase=Over(phase.position)), []
    _check_room(state)
    if not isinstance(phase, Between):
        state = with_salt(state, phase, message)
        return _with_new_game(state) if state.phase == Revealing({}) else (state, [])
    if message.salt is not None:
        words = 'The dice are settled: only a player\'s first "ready" may have a salt.'
        raise Error("salt_too_late", words, "/action/salt")
    if player == "black":
        return replace(state, phase=Between("white", phase.position)), []
    return _with_new_game(state)


def _with_new_game(state: MatchState) -> Applied:
    previous: Position | None = state.phase.position
    start = start_game(GameRequest(state.match, state.rules, None, state.stream, previous, None))
    position, stream = start.standing.position, start.standing.stream or state.stream
    turns = state.history + history.write_game(position)
    state = replace(state, phase=Playing(position, {}), index=stream.index, history=turns)
    return state, start.graph


def _in_game(
    state: MatchState,
    phase: Playing,
    player: Player,
    name: str,
    action: Action | Literal["roll"],
    *,
    relayed: bool = True,
) -> Applied:
    game = phase.position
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
        phase=phase_at(done.standing.position, phase.offered if index == state.index else {}),
        index=index,
        last=last,
        history=state.history + (history.write_turn(turn, game) if turn else ""),
    )
    if result := state.result:
        state = replace(state, score=state.score.plus(result.winner, result.points))
    return state, done.graph


def _check_awaited(state: MatchState, player: Player, words: str) -> None:
    if player != state.phase.player:
        raise IllegalAction("wrong_player", words, Facts(player=state.phase.player))


def _check_room(state: MatchState) -> None:
    if not state.has_room:
        limits = f"{history.FULL_AT_GAMES} games and {history.FULL_AT_TURNS} turns"
        raise IllegalAction(
            "match_too_long", f"A match holds {limits}. This one can only be ended."
        )
