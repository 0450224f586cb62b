"""A game as it is played: its start, its dice, and each action with what comes next."""

import secrets
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from bgrules.formats.notation.writer import write_play
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import ActionRequest, DiceRequest, GameRequest
from bgrules.records.record import RecordedTurn
from bgrules.rules.actions import Awaiting, MoveAction, act, awaiting
from bgrules.rules.cube import CUBE_ACTIONS, CubeStatus, cube_status
from bgrules.rules.dice_stream import Stream
from bgrules.rules.errors import BadRoll, IllegalAction
from bgrules.rules.guidance import Node, step_graph
from bgrules.rules.opening import OpeningRoll, open_game, roll_for_opening
from bgrules.rules.phase import halt
from bgrules.rules.players import other
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.relaying import check_relayed
from bgrules.rules.steps import FACES
from bgrules.rules.turn import TurnToPlay, check_roll

_FIELD_AT_FAULT: Final = {"wrong_player": "/player", "resignation_not_accepted": "/accepted_by"}


class Standing(NamedTuple):
    """Where a game stands between two calls."""

    position: Position
    is_rolled: bool
    """Whether the player on turn has seen dice that are still to be played."""
    dice: Dice | None
    """The roll of the move to come, if one is to come and its roll is known."""
    stream: Stream | None
    """At the roll now due."""

    @property
    def cube(self) -> CubeStatus:
        return cube_status(self.position, rolled=self.is_rolled)

    @property
    def awaiting(self) -> Awaiting | None:
        return awaiting(self.position, rolled=self.is_rolled)

    def graph(self) -> list[Node]:
        """Of the move to come. It has no nodes if there are no dice."""
        return step_graph(TurnToPlay(self.position, self.dice)) if self.dice else []


class Start(NamedTuple):
    standing: Standing
    dice: Dice
    opening_rolls: Sequence[OpeningRoll]
    graph: list[Node]


class Progression(NamedTuple):
    standing: Standing
    play: Play | None
    recorded: RecordedTurn | None
    """None for what a record leaves out: an offer to resign, and its rejection."""
    graph: list[Node]


def roll_dice(request: DiceRequest) -> list[Dice]:
    return list(islice(_rolls(request.stream), request.count or 1))


def start_game(request: GameRequest) -> Start:
    """Raises `BadRoll` for rolls that open no game, and `ImpossiblePosition`."""
    rolls, stream = request.opening_rolls, request.stream
    if rolls is None or stream:
        rolls = roll_for_opening(_rolls(stream))
    if stream and request.opening_rolls not in (None, rolls):
        message = f"These are not the stream's opening rolls from roll {stream.index} on."
        raise BadRoll("dice_mismatch", message, "opening_rolls")
    with errors_point_at(""):
        position, dice = open_game(rolls, request.match, request.rules)
    standing = Standing(position, True, dice, stream and stream.advanced(len(rolls) - 1))
    return Start(standing, dice, rolls, standing.graph())


def apply_action(request: ActionRequest) -> Progression:
    """Raises `IllegalAction`, and `BadRoll` for dice that are missing or not the stream's."""
    try:
        standing, play, dice = advance(request)
    except IllegalAction as refusal:
        refusal.pointer = _FIELD_AT_FAULT.get(refusal.code, "/action")
        raise
    recorded = _recorded(request, standing.position, play, dice)
    return Progression(standing, play, recorded, standing.graph())


def advance(request: ActionRequest) -> tuple[Standing, Play | None, Dice | None]:
    """`act`, with the dice held to the stream, which also rolls for a move that has none.

    Gives what follows, the play that was made, and the dice of this turn.
    """
    position, dice, stream = request.position, request.dice, request.stream
    if request.relayed:
        check_relayed(position, request.player, request.action, dice)
    if stream:
        stream.check(dice)
        dice = stream.dice if not dice and isinstance(request.action, MoveAction) else dice
    after, play = act(position, request.player, request.action, dice)
    if stream:
        stream = stream.advanced(1 if play or after.is_over else 0)
        stream.check(request.next_dice, "next_dice")
    next_dice = None if halt(after) else request.next_dice or (stream.dice if stream else None)
    check_roll(after, next_dice, "next_dice")
    # An offer to resign can come after the roll, and that roll stands if the offer is rejected.
    is_rolled = bool(dice and (position.resignation or after.resignation))
    return Standing(after, is_rolled, next_dice, stream), play, dice


def _recorded(
    request: ActionRequest, after: Position, play: Play | None, dice: Dice | None
) -> RecordedTurn | None:
    before, player, action = request.position, request.player, request.action
    if play:
        notation = write_play(before.board, play.steps)
        return RecordedTurn(None, player, "move", after, dice, notation, play.steps)
    if action in CUBE_ACTIONS:
        return RecordedTurn(None, player, action, after)
    if not (ended := after.ended):
        return None
    loser = other(ended.winner)
    if ended.reason == "concession":
        return RecordedTurn(None, loser, "concede", after, kind=ended.kind, cause=ended.cause)
    roll = None if before.cube.offer else dice
    return RecordedTurn(None, loser, "resign", after, roll, kind=ended.kind)


def _rolls(stream: Stream | None) -> Iterator[Dice]:
    """The stream's, or else from the operating system's randomness, which nothing else uses."""
    if stream:
        yield from stream.rolls()
    while True:
        yield secrets.choice(FACES), secrets.choice(FACES)
