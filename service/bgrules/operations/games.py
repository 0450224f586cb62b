"""A game as it is played: its start, its dice, and each action with what comes next."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Final, NamedTuple

from bgrules.formats.notation.writer import write_play
from bgrules.operations.moves import in_frame
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import ActionRequest, DiceRequest, GameRequest
from bgrules.records.record import RecordedTurn
from bgrules.rules.actions import Awaiting, MoveAction, RollAction, act, awaiting, check_held_roll
from bgrules.rules.cube import CUBE_ACTIONS, CubeStatus, cube_status, why_no_double
from bgrules.rules.dice_stream import (
    DiceStream,
    advanced,
    check_commitment,
    check_due,
    check_secret,
    due,
    rolls_of,
)
from bgrules.rules.errors import BadRoll, IllegalAction
from bgrules.rules.guidance import GraphNode, step_graph
from bgrules.rules.opening import OpeningRoll, carried_on, open_game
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
    """The roll of the move to come, if one is to come and its roll may be shown."""
    stream: DiceStream | None
    """At the roll now due."""

    @property
    def cube(self) -> CubeStatus:
        return cube_status(self.position, rolled=self.is_rolled)

    @property
    def awaiting(self) -> Awaiting | None:
        must_roll = bool(self.stream and not self.dice)
        return awaiting(self.position, rolled=self.is_rolled, must_roll=must_roll)

    def graph(self) -> list[GraphNode]:
        """Of the move to come. It has no nodes if there are no dice."""
        return step_graph(TurnToPlay(self.position, self.dice)) if self.dice else []


class Start(NamedTuple):
    standing: Standing
    dice: Dice
    opening_rolls: Sequence[OpeningRoll]
    graph: list[GraphNode]


class Progression(NamedTuple):
    standing: Standing
    play: Play | None
    recorded: RecordedTurn | None
    """None for what a record leaves out: a roll, an offer to resign, and its rejection."""
    graph: list[GraphNode]


def roll_dice(request: DiceRequest) -> list[Dice]:
    check_commitment(request.stream)
    return list(islice(_rolls(request.stream), request.count or 1))


def start_game(request: GameRequest) -> Start:
    """Raises `BadRoll` for rolls that open no game, and `ImpossiblePosition`."""
    singles, own_dice, stream = request.opening_rolls, request.dice, request.stream
    check_commitment(stream)
    if stream and not request.previous:
        check_secret(stream)
    match, rules, winner = request.match, request.rules, None
    if request.previous:
        with errors_point_at("/previous"):
            (match, winner), rules = carried_on(request.previous), request.previous.rules
    if own_dice and rules.opener == "roll":
        message = 'The opener plays the single dice, unless the option "opener" is "winner".'
        raise BadRoll("invalid_opening_rolls", message)
    with errors_point_at(""):
        opening = open_game(_rolls(stream), match, rules, winner, None if stream else singles)
    position, dice = opening.position, own_dice or opening.dice
    if stream:
        if singles not in (None, opening.singles):
            message = f"These are not the stream's opening rolls from roll {stream.index} on."
            raise BadRoll("dice_mismatch", message, "opening_rolls")
        position, stream = replace(position, dice=dice), advanced(stream, opening.rolls_before)
        check_due(stream, own_dice)
    standing = Standing(position, True, dice, stream)
    return Start(standing, dice, opening.singles, standing.graph())


def apply_action(request: ActionRequest) -> Progression:
    """Raises `IllegalAction`, and `BadRoll` for dice that are missing or not the stream's."""
    check_commitment(request.stream)
    try:
        after, play, dice = _act(request)
    except IllegalAction as refusal:
        refusal.pointer = _FIELD_AT_FAULT.get(refusal.code, "/action")
        raise in_frame(request, refusal) from None
    standing = _standing(request, after, is_turn_over=bool(play) or after.is_over)
    return Progression(standing, play, _recorded(request, after, play, dice), standing.graph())


def _act(request: ActionRequest) -> tuple[Position, Play | None, Dice | None]:
    """`act`, with the dice held to the stream. Gives the dice of this turn too."""
    position, action, dice, stream = request.position, request.action, request.dice, request.stream
    if action == "roll":
        if not stream:
            message = 'The service rolls only from a "stream". Send one, or a move with its "dice".'
            raise BadRoll("stream_required", message, "stream")
        action = RollAction(due(stream))
    if request.relayed:
        check_relayed(position, request.player, action, is_hidden=bool(stream and not dice))
    if stream:
        check_due(stream, position.dice, "position/dice")
        check_due(stream, dice)
        dice = due(stream) if not dice and isinstance(action, MoveAction) else dice
    return *act(position, request.player, action, dice), dice


def _standing(request: ActionRequest, after: Position, *, is_turn_over: bool) -> Standing:
    """No roll is shown while its player may still double."""
    dice, stream = request.next_dice, request.stream
    if stream:
        stream = advanced(stream, is_turn_over)
        check_due(stream, dice, "next_dice")
    check_held_roll(after, dice, "next_dice")
    # An offer to resign can come after the roll, and that roll stands if the offer is rejected.
    is_rolled = bool(request.dice and (request.position.resignation or after.resignation))
    if halt(after):
        return Standing(after, is_rolled, None, stream)
    if not is_rolled and not why_no_double(after):
        return Standing(after, False, None, stream)
    dice = dice or after.dice
    if stream and not dice:
        dice = due(stream)
        after = after if is_rolled else replace(after, dice=dice)
    check_roll(after, dice, "next_dice")
    return Standing(after, is_rolled, dice, stream)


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


def _rolls(stream: DiceStream | None) -> Iterator[Dice]:
    """The stream's, or else from the operating system's randomness, which nothing else uses."""
    if stream:
        yield from rolls_of(stream)
    while True:
        yield secrets.choice(FACES), secrets.choice(FACES)
