"""The game as a state machine: one pure transition for everything a player can do."""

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
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.judge import judge
from bgrules.rules.phase import halt, halted
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Cause, Kind, Position
from bgrules.rules.turn import TurnToPlay


class MoveAction(NamedTuple):
    move: Claim


class Resignation(NamedTuple):
    kind: Kind
    accepted_by: Player | None


class OfferToResign(NamedTuple):
    kind: Kind


class Concession(NamedTuple):
    cause: Cause | None
    kind: Kind | None = None


ResignationAnswer = Literal["accept_resignation", "reject_resignation"]
Action = MoveAction | CubeAction | Resignation | OfferToResign | ResignationAnswer | Concession


class Awaiting(NamedTuple):
    """Who acts next, and every type of action open to them but resigning and conceding."""

    player: Player
    actions: tuple[Literal["move", CubeAction, ResignationAnswer], ...]


class Transition(NamedTuple):
    position: Position
    play: Play | None = None
    """The play that was made, if the action was a move."""


def act(position: Position, player: Player, action: Action, dice: Dice | None = None) -> Transition:
    """What follows when `player` takes `action`; `dice` is the roll, once there is one.

    Raises `IllegalAction` for anything out of turn, out of phase or against the rules, and
    `BadRoll` for a move without proper dice.
    """
    if position.is_over:
        raise halted(position, "game_over")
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
    is_answer = not isinstance(action, MoveAction) and action != "double"
    if player != due and is_answer == bool(offer):
        task = f"answer the {offer}" if offer else "play"
        message = f"It is for {due.title()} to {task}, not for {player.title()}."
        raise IllegalAction("wrong_player", message, Facts(player=due))

    if isinstance(action, MoveAction):
        play = judge(TurnToPlay(position, dice), action.move)
        return Transition(position.after_move(play.board), play)
    _check_cube_action(position, action, rolled=dice is not None)
    return Transition(after_cube_action(position, action))


def awaiting(position: Position, *, rolled: bool = False) -> Awaiting | None:
    """None once the game is over."""
    cause, player = halt(position), position.decider
    if cause == "game_over":
        return None
    if cause == "resignation_pending":
        return Awaiting(player, ("accept_resignation", "reject_resignation"))
    with_the_cube = cube_status(position, rolled=rolled).actions
    return Awaiting(player, with_the_cube if cause else (*with_the_cube, "move"))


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
