"""How a recorded game ended, and whether the result that is stated follows from the play."""

from bgrules.records.record import StatedResult
from bgrules.records.replay.umpire import Umpire
from bgrules.records.transcript import Entry, Win
from bgrules.rules.actions import Concession, Resignation, act
from bgrules.rules.errors import IllegalAction
from bgrules.rules.match import Match
from bgrules.rules.options import Rules
from bgrules.rules.players import Player, other
from bgrules.rules.position import Kind, Position
from bgrules.rules.scoring import MULTIPLIERS, Result, game_result, losable_kinds


def give_up(umpire: Umpire, position: Position, entry: Entry, win: Win | None) -> None:
    """Play a resignation or a concession. Where the entry names no kind, the points tell it."""
    loser = entry.player or (win and win.loser) or position.decider
    if win and not win.has_points and entry.type == "resign":
        message = "The result states no points, so the resignation counts as a single game."
        umpire.warn(win, "missing_result", message)
    elif win and win.has_points and not entry.kind and not umpire.counts_dead_double:
        entry = _as_the_points_say(umpire, position, entry, loser, win)
    try:
        after = _given_up(position, entry, loser, entry.kind)
    except IllegalAction as error:
        umpire.fault_of_stake(entry, error.code, error.message)
        umpire.add(
            entry._replace(position=None), loser, _given_up(position, entry, loser, "single")
        )
        return
    # The kind is kept as scored: under the Jacoby rule no text format can tell a resigned gammon
    # from the single game that it counts as.
    scored = _given_up(position, entry, loser, _result(after).kind)
    is_open = win and not entry.kind and not umpire.stake_is_known
    kind = None if is_open else _result(after).kind
    given = entry.position if scored == after else None
    umpire.add(entry._replace(kind=kind, position=given), loser, scored)


def settle(umpire: Umpire, win: Win | None, match: Match | None, rules: Rules) -> list[Win]:
    """Set the game's result: the one that was played, unless another is stated and stands.

    Returns what the score may go on from: the result, and after a fault the other one too.
    """
    played = game_result(umpire.position) if umpire.position else None
    umpire.game.result = played
    earned = [Win(None, played.winner, "", played.points)] if played else []
    if win is None or win.winner is None:
        return earned
    winner = win.winner
    if played and not win.has_points:
        win = win._replace(points=played.points)
    if (
        played
        and played.reason == "bear_off"
        and win.is_beside_play
        and win.winner != played.winner
    ):
        umpire.warn(win, "misplaced_result", f"{played.winner.title()} has borne off, and so wins.")
        win, winner = win._replace(winner=played.winner), played.winner
    after = match and match.moved_to(match.score.plus(winner, win.points), rules)
    stated = StatedResult(winner, win.points, after, after.winner if after else None)
    if played is None and win.is_settled:
        message = "The game was settled, so its points do not follow from the play."
        umpire.warn(win, "unreliable_points", message)
        stated = stated._replace(settled=True)
    if played and not played.match_winner and not win.and_match:
        # Were the record to add this, it would replay as a match that was conceded.
        stated = stated._replace(match_winner=None)
    if played is None or (not umpire.stake_is_known and played.points != win.points):
        umpire.game.result = stated
        return [win]

    if winner == played.winner and _is_resigned_in_full(umpire.position, win):
        message = (
            f"Under the Jacoby rule this resignation is worth {played.points}, not {win.points}."
        )
        umpire.warn(win, "unreliable_points", message)
        umpire.game.result = stated
        return [win, *earned]
    if winner == played.winner and win.points != played.points and played.match_winner:
        message = f"The last game is worth {played.points}, and is recorded as {win.points}."
        umpire.warn(win, "unreliable_points", message)
    elif fault := _fault_of(win, played):
        umpire.fault(win, *fault)
        umpire.game.result = stated._replace(match_winner=winner) if win.and_match else stated
        return [*earned, win]
    return earned


def _is_resigned_in_full(over: Position | None, win: Win) -> bool:
    """GNU Backgammon lets a resigned gammon count, even where the Jacoby rule says otherwise."""
    if not (over and over.ended and over.ended.reason == "resignation"):
        return False
    if not over.rules.jacoby or over.cube.owner:
        return False
    kinds = losable_kinds(over, other(over.ended.winner))
    return any(win.points == over.cube.value * MULTIPLIERS[kind] for kind in kinds[1:])


def _fault_of(win: Win, played: Result) -> tuple[str, str] | None:
    if win.winner != played.winner:
        return "wrong_winner", f"{played.winner.title()} won this game."
    if win.points != played.points:
        what = "single game" if played.kind == "single" else played.kind
        worth = f"worth {played.points}, not {win.points}"
        return "wrong_points", f"A {what} with the cube at {played.cube} is {worth}."
    if win.and_match and played.match and not played.match_winner:
        black, white = played.match.score
        message = f"The match goes on, at {black}-{white} of {played.match.length} points."
        return "wrong_winner", message
    return None


def _as_the_points_say(
    umpire: Umpire, position: Position, entry: Entry, loser: Player, win: Win
) -> Entry:
    kinds = losable_kinds(position, loser)
    results = [_result(_given_up(position, entry, loser, kind)) for kind in kinds]
    for result in results:
        if result.points == win.points:
            return entry._replace(kind=result.kind)

    if match := position.match:
        # The last game's points are unreliable: often all they say is that the match was won.
        is_enough = win.points >= match.needs(other(loser))
        for result in results:
            if (win.and_match or is_enough) and result.match_winner:
                return entry._replace(kind=result.kind)
        if win.and_match and is_enough:
            message = "No resignation is worth the match here, so it is taken as conceded."
            umpire.warn(win, "conceded_match", message)
            return entry._replace(type="concede", dice=None)
    if _is_resigned_in_full(_given_up(position, entry, loser, "single"), win):
        return entry
    if umpire.stake_is_known:
        worth = " or ".join(map(str, sorted({result.points for result in results})))
        message = f"A resignation here is worth {worth}, not {win.points}."
        umpire.fault_of_stake(win, "wrong_points", message)
    return entry


def _given_up(position: Position, entry: Entry, loser: Player, kind: Kind | None) -> Position:
    if entry.type == "concede":
        return act(position, loser, Concession(entry.cause, kind)).position
    return act(position, loser, Resignation(kind or "single", accepted_by=other(loser))).position


def _result(over: Position) -> Result:
    result = game_result(over)
    assert result is not None
    return result
