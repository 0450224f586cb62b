"""The game as a state machine: one pure transition for everything a player can do."""

from dataclasses import replace
from typing import NamedTuple

from bgrules.rules.claims import Move
from bgrules.rules.cube import (
    EXPLANATIONS,
    OFFERS,
    CubeAction,
    after_cube_action,
    why_no_double,
    why_no_redouble,
)
from bgrules.rules.errors import IllegalAction
from bgrules.rules.judge import judge
from bgrules.rules.phase import halted
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Ending, Kind, Position
from bgrules.rules.scoring import losable_kinds
from bgrules.rules.turn import Turn


class MoveAction(NamedTuple):
    move: Move


class Resignation(NamedTuple):
    kind: Kind
    accepted_by: Player | None


Action = MoveAction | CubeAction | Resignation


class Outcome(NamedTuple):
    position: Position
    play: Play | None = None
    """The play that was made, if the action was a move."""


def act(position: Position, player: Player, action: Action, dice: Dice | None = None) -> Outcome:
    """What follows when `player` takes `action`; `dice` is the roll, once there is one.

    Raises `IllegalAction` for anything out of turn, out of phase or against the rules, and
    `BadRoll` for a move without proper dice.
    """
    if position.is_over:
        raise halted("game_over")
    if isinstance(action, Resignation):
        return Outcome(_resign(position, player, action))

    # An action that is out of phase is refused for that below, whoever takes it.
    offer, due = position.cube.offer, position.decider
    is_answer = not isinstance(action, MoveAction) and action != "double"
    if player != due and is_answer == bool(offer):
        task = f"answer the {offer}" if offer else "play"
        message = f"It is for {due.title()} to {task}, not for {player.title()}."
        raise IllegalAction("wrong_player", message)

    if isinstance(action, MoveAction):
        play = judge(Turn(position, dice), action.move)
        return Outcome(position.after_move(play.board), play)
    _check_cube_action(position, action, rolled=dice is not None)
    return Outcome(after_cube_action(position, action))


def _check_cube_action(position: Position, action: CubeAction, *, rolled: bool) -> None:
    offer = position.cube.offer
    if action == "double":
        if reason := why_no_double(position, rolled=rolled):
            raise IllegalAction(reason, EXPLANATIONS[reason])
    elif offer is None:
        raise IllegalAction("no_double_pending", f"There is no double to {action}.")
    elif action in OFFERS and (refusal := why_no_redouble(position, offer, action)):
        raise IllegalAction(*refusal)


def _resign(position: Position, player: Player, resignation: Resignation) -> Position:
    """Rule 16."""
    winner = other(player)
    if resignation.accepted_by != winner:
        message = f"A resignation counts only once {winner.title()} has accepted it."
        raise IllegalAction("resignation_not_accepted", message)
    if resignation.kind not in losable_kinds(position, player):
        message = f"{player.title()} has borne off a checker and can resign only a single game."
        raise IllegalAction("resignation_too_high", message)
    return replace(
        position,
        cube=replace(position.cube, offer=None),
        opening=False,
        ended=Ending(winner, "resignation", resignation.kind),
    )
