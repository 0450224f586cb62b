"""Who may do what with the cube (rules 10 to 13)."""

from dataclasses import replace
from typing import Final, Literal, NamedTuple

from bgrules.rules.options import Rules
from bgrules.rules.phase import HALTS, Halt, halt
from bgrules.rules.players import Player, other
from bgrules.rules.position import Cube, Ending, Offer, Position

CubeAction = Literal["double", "take", "pass", "beaver", "raccoon"]
CUBE_ACTIONS: Final[tuple[CubeAction, ...]] = ("double", "take", "pass", "beaver", "raccoon")
NoDouble = Literal[
    Halt,
    "opening_move",
    "already_rolled",
    "crawford_game",
    "not_cube_owner",
    "cube_at_limit",
    "dead_cube",
]

EXPLANATIONS: Final[dict[str, str]] = {
    **{str(cause): words for cause, words in HALTS.items()},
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
    """What may be done with the cube now, and by whom."""

    player: Player | None
    """Who decides now; None once the game is over."""
    actions: tuple[CubeAction, ...]
    reason: NoDouble | None
    """Why `player` cannot double, if they cannot."""

    @property
    def can_double(self) -> bool:
        return self.reason is None


def why_no_double(position: Position, *, rolled: bool = False) -> NoDouble | None:
    """The first rule that keeps the player on turn from doubling."""
    cube, match = position.cube, position.match
    if cause := halt(position):
        return cause
    if position.opening:
        return "opening_move"
    if rolled or position.dice:
        return "already_rolled"
    if match and match.crawford:
        return "crawford_game"
    if cube.owner == other(position.turn):
        return "not_cube_owner"
    if cube.doubled > position.rules.max_cube:
        return "cube_at_limit"
    if match and position.rules.dead_cube and cube.value >= match.needs(position.turn):
        return "dead_cube"
    return None


def option_lacking(rules: Rules, offer: Offer) -> str | None:
    """What the options must say to allow this kind of offer, if they do not."""
    depth = OFFERS.index(offer)
    if depth > rules.beavers:
        return f'money play with the option "beavers" at {depth} or more'
    return None


def why_no_redouble(position: Position, offer: Offer, redouble: Offer) -> tuple[str, str] | None:
    """The code and the sentence that refuse a beaver or a raccoon in answer to `offer`."""
    if OFFERS.index(redouble) != OFFERS.index(offer) + 1:
        return f"{redouble}_not_allowed", f"A {redouble} is no answer to a {offer}."
    if option := option_lacking(position.rules, redouble):
        return f"{redouble}_not_allowed", f"A {redouble} needs {option}."
    if after_cube_action(position, redouble).cube.doubled > position.rules.max_cube:
        return "cube_at_limit", f"A {redouble} would take the cube past its limit."
    return None


def cube_status(position: Position, *, rolled: bool = False) -> CubeStatus:
    reason, offer = why_no_double(position, rolled=rolled), position.cube.offer
    if reason == "game_over":
        return CubeStatus(None, (), reason)
    if offer and reason == "double_pending":
        redoubles = [each for each in OFFERS[1:] if not why_no_redouble(position, offer, each)]
        return CubeStatus(position.decider, ("take", "pass", *redoubles), reason)
    return CubeStatus(position.decider, () if reason else ("double",), reason)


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
    return replace(position, cube=Cube(cube.doubled, other(position.turn), offer))
