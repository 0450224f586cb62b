"""What the app itself decides. No ruling causes a loss on time, even after the deadline."""

from dataclasses import replace

from bgrules.errors import Error
from bgrules.matches.phase import Over, Playing
from bgrules.matches.play import conceded
from bgrules.matches.referee import Update, check_number, counted, unchanged
from bgrules.matches.requests import Forfeit, Pause, RulingRequest, SetTime
from bgrules.matches.state import MatchState
from bgrules.rules.errors import IllegalAction
from bgrules.rules.scoring import MULTIPLIERS, worst_loss


def apply_ruling(request: RulingRequest, now: int) -> Update:
    """Raises an `Error` for what is refused."""
    state, ruling, at = request.state, request.ruling, now if request.at is None else request.at
    check_number(state, request.number, "/number")
    state.check_not_over("/ruling")
    if isinstance(ruling, Pause | SetTime):
        return unchanged(_with_clock(state, ruling, at), at)
    if isinstance(ruling, Forfeit):
        _check_forfeit(state, ruling)
        return counted(state, conceded(state, *ruling), at)
    aborted = Over(state.phase.position, is_aborted=True)
    return counted(state, replace(state, phase=aborted, last=None), at)


def _with_clock(state: MatchState, ruling: Pause | SetTime, at: int) -> MatchState:
    """The clock is read only where the ruling needs that, so a deadline that has passed stays."""
    if not (clock := state.clock):
        raise Error("no_clock", "This match has no clock.", "/ruling/type")
    if isinstance(ruling, SetTime):
        if ruling.player == state.on_the_clock:
            clock = clock.run(ruling.player, at)
        clock = clock.with_reserve(*ruling)
    elif ruling.is_paused != clock.is_paused:
        clock = clock.run(state.on_the_clock, at)._replace(is_paused=ruling.is_paused)
    return replace(state, clock=clock)


def _check_forfeit(state: MatchState, forfeit: Forfeit) -> None:
    player, (_, kind, scope) = forfeit
    if not isinstance(state.phase, Playing):
        if scope == "game":
            raise Error("between_games", "No game is in play to be forfeited.", "/ruling/scope")
    elif kind and MULTIPLIERS[kind] > MULTIPLIERS[most := worst_loss(state.phase.position, player)]:
        message = f"{player.title()} can lose no more than a {most} here."
        raise IllegalAction("resignation_too_high", message).pointing_at("/ruling/kind")
