"""Each turn of a replayed game, with the position in which it was made."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bgrules.records.record import Record, RecordedTurn
from bgrules.rules.actions import act
from bgrules.rules.errors import IllegalAction, ImpossiblePosition
from bgrules.rules.match import Match
from bgrules.rules.opening import due_to_open, starting_position
from bgrules.rules.phase import halt
from bgrules.rules.position import Position
from bgrules.rules.validity import checked


class Decision(NamedTuple):
    before: Position | None
    """None once a fault has left the board unknown."""
    turn: RecordedTurn

    @property
    def is_legal(self) -> bool | None:
        """Whether the rules allow it in `before`. None if it cannot be judged."""
        before, turn = self
        if before is None:
            return None
        if before.is_over:
            return False
        if turn.type == "move":
            is_tie = turn.dice and not before.allows(turn.dice)
            is_due = turn.player == before.turn and not halt(before) and not is_tie
            return None if turn.notation is None else turn.steps is not None and is_due
        if turn.type == "resign" or turn.type == "concede":
            return turn.kind is None or _kind_stands(turn)
        try:
            act(before, turn.player, turn.type, turn.dice)
        except IllegalAction:
            return False
        return turn.wrong_cube is None


def decisions(record: Record, index: int) -> Iterator[Decision]:
    """Of the game at this index."""
    turns = record.games[index].turns
    before = first_position(record, index) if turns else None
    for turn in turns:
        yield Decision(before, turn)
        before = turn.position


def _kind_stands(turn: RecordedTurn) -> bool:
    """The replay scores a resignation that is too high as a single game."""
    return bool(turn.position and turn.position.ended and turn.position.ended.kind == turn.kind)


def first_position(record: Record, index: int) -> Position | None:
    """Of a game with a set-up or a turn. None if no game can start so."""
    game = record.games[index]
    with suppress(ImpossiblePosition):
        if game.start:
            return checked(game.start)
        first, after = game.turns[0], game.turns[0].position
        # The game's own score and flag are as stated, and so may be faults.
        stated = (
            Match(record.match_length, game.score, game.crawford) if record.match_length else None
        )
        shown = after.turn if after and first.type != "move" else first.player
        opener = due_to_open(record.winner_before(index), record.rules) or shown
        match = after.match if after else stated
        return starting_position(opener, match, record.rules, game.automatic_doubles)
    return None
