"""All legal plays of a roll (rules 4, 7 and 9)."""

from typing import NamedTuple

from bgrules.rules.board import BAR, Board, Side
from bgrules.rules.steps import Step, after_step, legal_steps

Dice = tuple[int, int]
"""A roll, in either order."""

_Line = tuple[tuple[Step, ...], tuple[Side, Side]]


class Play(NamedTuple):
    """Steps in a playable order, and the board they leave, still from the mover's side."""

    steps: tuple[Step, ...]
    board: Board


def dice_to_play(dice: Dice) -> tuple[int, ...]:
    """One entry for each step that the roll is worth, higher first."""
    high, low = max(dice), min(dice)
    return (high,) * 4 if high == low else (high, low)


def legal_plays(board: Board, dice: Dice) -> list[Play]:
    """One play for each distinct resulting board; none if the turn is forfeited.

    Plays are sorted by the mover's checkers afterwards, compared from the bar down to the
    1-point with fewer first, and then likewise by the opponent's.
    """
    high_first = dice_to_play(dice)
    lines = _longest_lines(board, high_first)
    if dice[0] != dice[1]:
        low_first = _longest_lines(board, high_first[::-1])
        played, played_low_first = len(lines[0][0]), len(low_first[0][0])
        if played_low_first > played:
            lines = low_first
        elif played_low_first == 2:  # A tie at one die goes to the higher.
            lines = low_first + lines

    # Of several lines to one board the last stays, which is the one with the higher die first.
    distinct = {sides: steps for steps, sides in lines if steps}
    return [Play(distinct[sides], Board(*sides)) for sides in sorted(distinct, key=_order)]


def _longest_lines(board: Board, dice: tuple[int, ...]) -> list[_Line]:
    """The sequences that play as many of `dice` as can be played, in that order.

    No step starts further back than the one before it. That loses nothing: moving a checker
    from further back first never makes another step illegal.
    """
    lines: list[_Line] = [((), board)]
    for die in dice:
        longer: list[_Line] = [
            ((*steps, step), after_step(mover, opponent, step))
            for steps, (mover, opponent) in lines
            for step in legal_steps(mover, opponent, die, steps[-1].start if steps else BAR)
        ]
        if not longer:
            break
        lines = longer
    return lines


def _order(sides: tuple[Side, Side]) -> bytes:
    return (sides[1] + sides[0])[::-1]
