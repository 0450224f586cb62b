"""How a recorded game ended, and whether its `Wins` line follows from the play."""

from bgrules.records.record import StatedResult
from bgrules.records.replay.umpire import Umpire
from bgrules.records.transcript import Entry, Win
from bgrules.rules.actions import Resignation, act
from bgrules.rules.errors import IllegalAction
from bgrules.rules.match import Match
from bgrules.rules.options import Rules
from bgrules.rules.players import Player, other
from bgrules.rules.position import Kind, Position
from bgrules.rules.scoring import Result, game_result, losable_kinds


def resign(umpire: Umpire, position: Position, entry: Entry, win: Win | None) -> None:
    """Play a resignation. Where the entry does not name its kind, the points tell it."""
    loser = entry.player or position.decider
    kind = entry.kind or (_kind_resigned(umpire, position, loser, win) if win else "single")
    try:
        scored = _result(position, loser, kind).kind
    except IllegalAction as error:
        umpire.fault_of_stake(entry, error.code, error.message)
        scored = "single"
    # The kind is kept as scored: under the Jacoby rule no text format can tell a resigned gammon
    # from the single game that it counts as.
    if scored != kind:
        entry = entry._replace(position=None)
    umpire.add(entry, loser, _resigned(position, loser, scored), kind=scored)


def settle(umpire: Umpire, win: Win | None, match: Match | None, rules: Rules) -> None:
    """Set the game's result: the one that was played where it is known, else the stated one."""
    game = umpire.game
    played = game_result(umpire.position) if umpire.position else None
    game.result = played
    if win is None:
        return
    winner = win.winner or (played.winner if played else "white")
    if played is None or (not umpire.stake_is_known and played.points != win.points):
        after = match and match.moved_to(match.score.plus(winner, win.points), rules)
        game.result = StatedResult(winner, win.points, after)
        return

    ends_match = bool(played.match and played.match.winner)
    if winner != played.winner:
        code, message = "wrong_winner", f"{played.winner.title()} won this game."
    elif win.points != played.points and ends_match:
        message = f"The last game is worth {played.points}, and is recorded as {win.points}."
        umpire.warn(win, "unreliable_points", message)
        return
    elif win.points != played.points:
        code, message = "wrong_points", _worth(played, win, umpire.position)
    elif win.and_match and played.match and not ends_match:
        black, white = played.match.score
        code = "wrong_winner"
        message = f"The match goes on, at {black}-{white} of {played.match.length} points."
    else:
        return
    umpire.fault(win, code, message)
    game.disputed_win = win._replace(winner=winner)


def _worth(played: Result, win: Win, position: Position | None) -> str:
    what = "single game" if played.kind == "single" else played.kind
    message = f"A {what} with the cube at {played.cube} is worth {played.points}, not {win.points}."
    if position and not position.match and not position.cube.owner and win.points == played.cube:
        message += ' If the Jacoby rule applied, the record must say so: ; [Jacoby "On"]'
    return message


def _kind_resigned(umpire: Umpire, position: Position, loser: Player, win: Win) -> Kind:
    results = [_result(position, loser, kind) for kind in losable_kinds(position, loser)]
    for result in results:
        if result.points == win.points:
            return result.kind

    if match := position.match:
        # The last game's points are unreliable: often all they say is that the match was won.
        claims_match = win.and_match or win.points >= match.needs(other(loser))
        for result in results:
            if claims_match and result.match and result.match.winner:
                return result.kind
    if umpire.stake_is_known:
        worth = " or ".join(map(str, sorted({result.points for result in results})))
        message = f"A resignation here is worth {worth}, not {win.points}."
        umpire.fault_of_stake(win, "wrong_points", message)
    return "single"


def _resigned(position: Position, loser: Player, kind: Kind) -> Position:
    return act(position, loser, Resignation(kind, accepted_by=other(loser))).position


def _result(position: Position, loser: Player, kind: Kind) -> Result:
    result = game_result(_resigned(position, loser, kind))
    assert result is not None
    return result
