"""All legal plays of a roll (rules 4, 7 and 9)."""

from collections.abc import Callable
from typing import final

from bgrules.rules.board import BAR, Board, Side
from bgrules.rules.steps import Step, legal_steps, moved

Dice = tuple[int, int]
"""A roll, in either order."""


@final
class Play:
    """Steps in a playable order, and the sides that they leave.

    Immutable, but no dataclass or tuple: those take several times as long to build.
    """

    __slots__ = ("mover", "opponent", "steps")

    def __init__(self, mover: Side, opponent: Side, steps: tuple[Step, ...] = ()) -> None:
        self.mover = mover
        self.opponent = opponent
        self.steps = steps

    @property
    def board(self) -> Board:
        """Still from the mover's side."""
        return Board(self.mover, self.opponent)

    def then(self, step: Step) -> "Play":
        opponent = moved(self.opponent, BAR - step.end, BAR) if step.hit else self.opponent
        return Play(moved(self.mover, step.start, step.end), opponent, self.steps + (step,))  # noqa: RUF005


def dice_to_play(dice: Dice) -> tuple[int, ...]:
    """One entry for each step that the roll is worth, higher first."""
    high, low = max(dice[0], dice[1]), min(dice[0], dice[1])
    return (high,) * 4 if high == low else (high, low)


def legal_plays(board: Board, dice: Dice) -> list[Play]:
    """One play for each distinct resulting board; none if the turn is forfeited.

    Plays are sorted by the mover's checkers afterwards, compared from the bar down to the
    1-point with fewer first, and then likewise by the opponent's.
    """
    return _best(_longest_plays, Play(board.mover, board.opponent), dice)


def first_play(board: Board, dice: Dice) -> Play | None:
    """The first of `legal_plays`, in a time that does not depend on how many there are."""
    plays = _best(_rearmost_play, Play(board.mover, board.opponent), dice)
    return plays[0] if plays else None


def _best(
    search: Callable[[Play, tuple[int, ...]], list[Play]], start: Play, dice: Dice
) -> list[Play]:
    """What `search` finds with either die first, of which rule 7 allows the longest."""
    high_first = dice_to_play(dice)
    plays = search(start, high_first)
    if dice[0] == dice[1]:  # The search finds each board once, and the last in order first.
        return plays[::-1] if plays[0].steps else []

    low_first = search(start, high_first[::-1])
    played, played_low_first = len(plays[0].steps), len(low_first[0].steps)
    if played_low_first > played:
        plays = low_first
    elif played_low_first == 2:  # A tie at one die goes to the higher.
        plays = low_first + plays

    # Of several ways to one board the last stays, which is the one with the higher die first.
    distinct = {(play.opponent + play.mover)[::-1]: play for play in plays if play.steps}
    return [distinct[key] for key in sorted(distinct)]


def _next_steps(play: Play, die: int) -> list[Step]:
    """No step starts further back than the one before it.

    That loses nothing: moving a checker from further back first never makes another step illegal.
    """
    return legal_steps(play.mover, play.opponent, die, play.steps[-1].start if play.steps else BAR)


def _longest_plays(start: Play, dice: tuple[int, ...]) -> list[Play]:
    """The sequences that play as many of `dice` as can be played, in that order."""
    plays = [start]
    for die in dice:
        longer = [play.then(step) for play in plays for step in _next_steps(play, die)]
        if not longer:
            break
        plays = longer
    return plays


def _rearmost_play(start: Play, dice: tuple[int, ...]) -> list[Play]:
    """Of `_longest_plays`, only the one that moves the checkers furthest back."""
    longest = start
    if dice:
        for step in reversed(_next_steps(start, dice[0])):
            play = _rearmost_play(start.then(step), dice[1:])[0]
            if len(play.steps) > len(longest.steps):
                longest = play
            if len(play.steps) == len(start.steps) + len(dice):
                break
    return [longest]
