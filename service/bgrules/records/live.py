"""A game as it is played: each action with its entry for the record, and the roll to come."""

import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bgrules.formats.notation.writer import write_play
from bgrules.records.record import RecordedTurn
from bgrules.rules.actions import Action, MoveAction, act
from bgrules.rules.cube import CUBE_ACTIONS
from bgrules.rules.dice_stream import Stream
from bgrules.rules.errors import BadRoll
from bgrules.rules.match import Match
from bgrules.rules.opening import OpeningRoll, open_game, roll_for_opening
from bgrules.rules.options import Rules
from bgrules.rules.phase import halt
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Ending, Position
from bgrules.rules.steps import FACES
from bgrules.rules.turn import check_roll


class Start(NamedTuple):
    position: Position
    dice: Dice
    opening_rolls: Sequence[OpeningRoll]
    stream: Stream | None
    """At the roll that decided who opens, which is also the roll to play."""


class Progression(NamedTuple):
    position: Position
    play: Play | None
    recorded: RecordedTurn | None
    """None for what a record leaves out: an offer to resign, and its rejection."""
    is_rolled: bool
    """Whether the player on turn has seen dice that are still to be played."""
    next_dice: Dice | None
    """The roll of the move to come, if one is to come and its roll is known."""
    stream: Stream | None


def fair_rolls() -> Iterator[Dice]:
    """From the operating system's randomness, of which this is the only use."""
    while True:
        yield secrets.choice(FACES), secrets.choice(FACES)


def start_game(
    match: Match | None,
    rules: Rules,
    opening_rolls: Sequence[OpeningRoll] | None = None,
    stream: Stream | None = None,
) -> Start:
    """Raises `BadRoll` for rolls that open no game, and `ImpossiblePosition`."""
    rolls = opening_rolls
    if rolls is None or stream:
        rolls = roll_for_opening(stream.rolls() if stream else fair_rolls())
    if stream and opening_rolls not in (None, rolls):
        message = f"These are not the stream's opening rolls from roll {stream.index} on."
        raise BadRoll("dice_mismatch", message, "opening_rolls")
    position, dice = open_game(rolls, match, rules)
    return Start(position, dice, rolls, stream and stream.advanced(len(rolls) - 1))


def take_action(
    position: Position,
    player: Player,
    action: Action,
    dice: Dice | None = None,
    next_dice: Dice | None = None,
    stream: Stream | None = None,
) -> Progression:
    """`act`, with the dice held to the stream, which also rolls for a move that has none."""
    if stream:
        stream.check(dice)
        dice = stream.dice if not dice and isinstance(action, MoveAction) else dice
    after, play = act(position, player, action, dice)
    if stream:
        stream = stream.advanced(1 if play or after.is_over else 0)
        stream.check(next_dice, "next_dice")
    next_dice = None if halt(after) else next_dice or (stream.dice if stream else None)
    check_roll(after, next_dice, "next_dice")

    # An offer to resign can come after the roll, and that roll stands if the offer is rejected.
    is_interruption = bool(position.resignation or after.resignation)
    recorded = None
    if play:
        notation = write_play(position.board, play.steps)
        recorded = RecordedTurn(None, player, "move", after, dice, notation, play.steps)
    elif action in CUBE_ACTIONS:
        recorded = RecordedTurn(None, player, action, after)
    elif after.ended:
        recorded = _giving_up(after, after.ended, None if position.cube.offer else dice)
    return Progression(after, play, recorded, is_interruption and bool(dice), next_dice, stream)


def _giving_up(after: Position, ended: Ending, dice: Dice | None) -> RecordedTurn:
    loser = other(ended.winner)
    if ended.reason == "concession":
        return RecordedTurn(None, loser, "concede", after, kind=ended.kind, cause=ended.cause)
    return RecordedTurn(None, loser, "resign", after, dice, kind=ended.kind)
