"""The game as a state machine: one pure transition for everything a player can do."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bgrules.rules import giving_up
from bgrules.rules.claims import Claim
from bgrules.rules.cube import (
    EXPLANATIONS,
    OFFERS,
    CubeAction,
    after_cube_action,
    cube_status,
    why_no_double,
    why_no_redouble,
)
from bgrules.rules.errors import BadRoll, Facts, IllegalAction
from bgrules.rules.judge import judge
from bgrules.rules.phase import halt, halted
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Cause, Kind, Position, Scope
from bgrules.rules.turn import TurnToPlay, check_roll


class MoveAction(NamedTuple):
    move: Claim


class RollAction(NamedTuple):
    dice: Dice


class Resignation(NamedTuple):
    kind: Kind
    accepted_by: Player | None


class OfferToResign(NamedTuple):
    kind: Kind


class Concession(NamedTuple):
    cause: Cause | None
    kind: Kind | None = None
    scope: Scope = "match"


ResignationAnswer = Literal["accept_resignation", "reject_resignation"]
Action = (
    MoveAction
    | RollAction
    | CubeAction
    | Resignation
    | OfferToResign
    | ResignationAnswer
    | Concession
)


class Awaiting(NamedTuple):
    """Who acts next, and every type of action open to them but resigning and conceding."""

    player: Player
    actions: tuple[Literal["move", "roll", CubeAction, ResignationAnswer], ...]


class Transition(NamedTuple):
    position: Position
    play: Play | None = None
    """The play that was made, if the action was a move."""


def act(position: Position, player: Player, action: Action, dice: Dice | None = None) -> Transition:
    """What follows when `player` takes `action`; `dice` is the roll, once there is one.

    Raises `IllegalAction` for anything out of turn, out of phase or against the rules, and
    `BadRoll` for a move without proper dice, or for other dice than the position holds.
    """
    if position.is_over:
        raise halted(position, "game_over")
    check_held_roll(position, dice)
    dice = dice or position.dice
    if isinstance(action, Concession):
        return Transition(giving_up.concede(position, player, *action))
    if action == "accept_resignation" or action == "reject_resignation":
        accepts = action == "accept_resignation"
        return Transition(giving_up.answer_resignation(position, player, accepts=accepts))
    if position.resignation:
        raise halted(position, "resignation_pending")
    if isinstance(action, OfferToResign):
        return Transition(giving_up.offer_resignation(position, player, action.kind))
    if isinstance(action, Resignation):
        return Transition(giving_up.resign(position, player, *action))

    # An action that is out of phase is refused for that below, whoever takes it.
    offer, due = position.cube.offer, position.decider
    is_answer = not isinstance(action, MoveAction | RollAction) and action != "double"
    if player != due and is_answer == bool(offer):
        task = f"answer the {offer}" if offer else "play"
        message = f"It is for {due.title()} to {task}, not for {player.title()}."
        raise IllegalAction("wrong_player", message, Facts(player=due))

    if isinstance(action, MoveAction):
        play = judge(TurnToPlay(position, dice), action.move)
        return Transition(position.after_move(play.board), play)
    if isinstance(action, RollAction):
        return Transition(_after_roll(position, action.dice, rolled=dice is not None))
    _check_cube_action(position, action, rolled=dice is not None)
    return Transition(after_cube_action(position, action))


def check_held_roll(position: Position, dice: Dice | None, field: str = "dice") -> None:
    """Raise `BadRoll` for other dice than those that the position holds."""
    if dice and position.dice and sorted(dice) != sorted(position.dice):
        message = "The position holds another roll, {}-{}.".format(*position.dice)
        raise BadRoll("dice_mismatch", message, field).helped_by("held_roll")


def awaiting(
    position: Position, *, rolled: bool = False, must_roll: bool = False
) -> Awaiting | None:
    """None once the game is over. With `must_roll`, the roll is an action of its own."""
    cause, player = halt(position), position.decider
    if cause == "game_over":
        return None
    if cause == "resignation_pending":
        return Awaiting(player, ("accept_resignation", "reject_resignation"))
    with_the_cube = cube_status(position, rolled=rolled).actions
    if cause:
        return Awaiting(player, with_the_cube)
    return Awaiting(player, (*with_the_cube, "roll" if must_roll else "move"))


def _after_roll(position: Position, dice: Dice, *, rolled: bool) -> Position:
    if position.cube.offer:
        raise halted(position, "double_pending")
    if rolled:
        raise IllegalAction(
            "already_rolled", "The dice are already rolled, and must now be played."
        )
    check_roll(position, dice)
    return replace(position, dice=dice)


def _check_cube_action(position: Position, action: CubeAction, *, rolled: bool) -> None:
    offer = position.cube.offer
    if action == "double":
        if reason := why_no_double(position, rolled=rolled):
            due = position.decider if reason == "double_pending" else None
            raise IllegalAction(reason, EXPLANATIONS[reason], Facts(player=due))
    elif offer is None:
        raise IllegalAction("no_double_pending", f"There is no double to {action}.")
    elif action in OFFERS and (refusal := why_no_redouble(position, offer, action)):
        raise IllegalAction(*refusal)
