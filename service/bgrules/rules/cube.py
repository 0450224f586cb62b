"""Who may do what with the cube (rules 10 to 13)."""

from dataclasses import replace
from typing import Final, Literal, NamedTuple

from bgrules.rules.players import Player, other
from bgrules.rules.position import Cube, Ending, Offer, Position

CubeAction = Literal["double", "take", "pass", "beaver", "raccoon"]
NoDouble = Literal[
    "game_over",
    "double_pending",
    "opening_move",
    "already_rolled",
    "crawford_game",
    "not_cube_owner",
    "cube_at_limit",
    "dead_cube",
]

EXPLANATIONS: Final[dict[NoDouble, str]] = {
    "game_over": "The game is over.",
    "double_pending": "The double must be answered first.",
    "opening_move": "Nobody may double before the opening move.",
    "already_rolled": "A double must come before the roll.",
    "crawford_game": "Nobody may double in the Crawford game.",
    "not_cube_owner": "The opponent owns the cube.",
    "cube_at_limit": "The cube is at its limit.",
    "dead_cube": "The cube is dead: its value already wins this player the match.",
}

OFFERS: Final[tuple[Offer, ...]] = ("double", "beaver", "raccoon")
"""Each answers the one before it. An offer's index is the `beavers` option that it needs."""


class CubeStatus(NamedTuple):
    player: Player | None
    actions: tuple[CubeAction, ...]
    reason: NoDouble | None
    """Why `player` cannot double, if they cannot."""


def why_no_double(position: Position, *, rolled: bool = False) -> NoDouble | None:
    """The first rule that keeps the player on turn from doubling."""
    cube, match = position.cube, position.match
    if position.is_over:
        return "game_over"
    if cube.offer:
        return "double_pending"
    if position.opening:
        return "opening_move"
    if rolled:
        return "already_rolled"
    if match and match.crawford:
        return "crawford_game"
    if cube.owner == other(position.turn):
        return "not_cube_owner"
    if cube.value >= position.rules.max_cube:
        return "cube_at_limit"
    if match and cube.value >= match.needs(position.turn):
        return "dead_cube"
    return None


def cube_status(position: Position, *, rolled: bool = False) -> CubeStatus:
    reason = why_no_double(position, rolled=rolled)
    if reason == "game_over":
        return CubeStatus(None, (), reason)
    if offer := position.cube.offer:
        return CubeStatus(position.decider, ("take", "pass", *_redoubles(position, offer)), reason)
    return CubeStatus(position.turn, () if reason else ("double",), reason)


def _redoubles(position: Position, offer: Offer) -> tuple[Offer, ...]:
    """The immediate redouble that may answer `offer`, if there is one."""
    depth = OFFERS.index(offer) + 1
    rules = position.rules
    allowed = depth <= rules.beavers and position.cube.value * 4 <= rules.max_cube
    return (OFFERS[depth],) if allowed else ()


def after_cube_action(position: Position, action: CubeAction) -> Position:
    """The effect of an action. Whether it is allowed is for `cube_status` to say."""
    cube = position.cube
    if action == "double":
        return replace(position, cube=replace(cube, offer=action))
    if action == "pass":
        ending = Ending(other(position.decider), "pass")
        return replace(position, cube=replace(cube, offer=None), ended=ending)
    # However often it is turned in one exchange, the cube stays with the player first doubled.
    offer = None if action == "take" else action
    return replace(position, cube=Cube(cube.value * 2, other(position.turn), offer))
