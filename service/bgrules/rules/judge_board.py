"""Find the legal play that leaves a given board."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bgrules.rules.board import BAR, OFF, Board, Side
from bgrules.rules.claims import StepClaim
from bgrules.rules.errors import IllegalAction, ImpossiblePosition
from bgrules.rules.judge_steps import judge_steps
from bgrules.rules.plays import Play
from bgrules.rules.steps import landing, moved
from bgrules.rules.turn import Turn, without
from bgrules.rules.validity import checked


def judge_board(turn: Turn, board: Board) -> Play:
    """The play that leaves `board`. Raises `IllegalAction` if no legal one does."""
    try:
        checked(replace(turn.position, board=board))
    except ImpossiblePosition as defect:
        raise IllegalAction("unreachable_board", defect.message) from None
    readings = _readings(turn.position.board.mover, board.mover, turn.start.dice_left)
    for claims in sorted(readings, key=len, reverse=True):
        with suppress(IllegalAction):
            play = judge_steps(turn, claims)
            if play.opponent == board.opponent:
                return play
    example = turn.example()
    if not example:
        raise IllegalAction("unreachable_board", "Nothing can be played, so nothing may move.")
    message = "No legal play leaves that board. The roll can be played."
    raise IllegalAction("unreachable_board", message, example=example)


def _readings(side: Side, goal: Side, dice: tuple[int, ...]) -> Iterator[tuple[StepClaim, ...]]:
    """The steps by which dice turn `side` into `goal`, legal or not, rearmost checker first."""
    start = next((place for place in range(BAR, OFF, -1) if side[place] != goal[place]), None)
    if start is None:
        yield ()
    elif side[start] > goal[start]:
        for die in dict.fromkeys(dice):
            end = landing(start, die)
            for rest in _readings(moved(side, start, end), goal, without(dice, die)):
                yield (StepClaim(start, end, die), *rest)
