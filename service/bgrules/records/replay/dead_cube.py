"""A double of a dead cube is void. The players may have gone on as if it were not."""

from bgrules.records.replay.as_written import as_if_allowed
from bgrules.records.transcript import Entry, Win
from bgrules.rules.actions import act
from bgrules.rules.cube import CubeAction
from bgrules.rules.errors import RulesError
from bgrules.rules.players import Player, other
from bgrules.rules.position import Position
from bgrules.rules.scoring import MULTIPLIERS, game_result, losable_kinds


def real_effect(position: Position, player: Player, action: CubeAction) -> Position:
    """Of an action that follows from a void double. Whoever passes one still gives the game up."""
    try:
        return act(position, player, action).position
    except RulesError:
        return as_if_allowed(position, player, action, None) if action == "pass" else position


def true_worth(position: Position, counted: int, win: Win, resignation: Entry | None) -> int | None:
    """What the game is worth, if its stated points are those of a cube at `counted`.

    None if they are not, or if the match is won either way.
    """
    result, match = game_result(position), position.match
    winner = result.winner if result else win.winner
    if not (match and winner) or (not result and resignation and resignation.type == "concede"):
        return None
    said = result.kind if result else resignation and resignation.kind
    for kind in [said] if said else losable_kinds(position, other(winner)):
        worth, needed = position.cube.value * MULTIPLIERS[kind], match.needs(winner)
        if min(counted * MULTIPLIERS[kind], needed) == min(win.points, needed):
            return worth if worth < min(win.points, needed) else None
    return None
