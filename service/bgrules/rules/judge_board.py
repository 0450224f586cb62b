"""Find the legal play that leaves a given board."""

from collections.abc import Iterator
from dataclasses import replace

from bgrules.rules.board import BAR, OFF, Board, Side
from bgrules.rules.claims import StepClaim
from bgrules.rules.errors import Facts, IllegalAction, ImpossiblePosition
from bgrules.rules.judge_steps import judge_steps
from bgrules.rules.plays import Play
from bgrules.rules.steps import Step, landing, moved
from bgrules.rules.turn import TurnToPlay, without
from bgrules.rules.validity import checked


def judge_board(turn: TurnToPlay, board: Board) -> Play:
    """The play that leaves `board`. Raises `IllegalAction` if no legal one does."""
    try:
        checked(replace(turn.position, board=board, dice=None))
    except ImpossiblePosition as defect:
        found = _play_or_cause(turn, board) if defect.defect == "shared_point" else None
        raise _unreachable(defect.message, found) from None
    found = _play_or_cause(turn, board)
    if isinstance(found, Play):
        return found
    if example := turn.example():
        message = "No legal play leaves that board. The roll can be played."
    else:
        message = "Nothing can be played, so nothing may move."
    raise _unreachable(message, found, example)


def _unreachable(message: str, cause: object, example: tuple[Step, ...] = ()) -> IllegalAction:
    broken = cause if isinstance(cause, IllegalAction) else None
    facts = Facts(broken.facts.point, broken.facts.die) if broken else Facts()
    refusal = IllegalAction("unreachable_board", message, facts, example=example)
    refusal.cause = broken
    return refusal


def _play_or_cause(turn: TurnToPlay, board: Board) -> Play | IllegalAction:
    before = turn.position.board
    ways = readings(before.mover, board.mover, turn.start.dice_left)
    causes: list[tuple[int, IllegalAction]] = []
    for claims in sorted(ways, key=len, reverse=True):
        try:
            play = judge_steps(turn, claims)
        except IllegalAction as refusal:
            # Steps that are all legal explain a board better than as many and a wrong one.
            fit = len(claims) + 1 if refusal.step is None else refusal.step
            causes.append((fit, refusal.with_traceback(None)))
            continue
        if play.opponent == board.opponent:
            return play
        message = "Exactly the blots that a checker lands on go to the bar, and nothing else moves."
        causes.append((BAR, IllegalAction("false_hit", message)))
    if causes:
        return max(causes, key=lambda cause: cause[0])[1]
    if board.mover[::-1] > before.mover[::-1]:
        return IllegalAction("wrong_direction", "A checker has moved backwards.")
    return IllegalAction("die_not_rolled", "The dice do not move the checkers to these places.")


def readings(side: Side, goal: Side, dice: tuple[int, ...]) -> Iterator[tuple[StepClaim, ...]]:
    """The steps by which dice turn `side` into `goal`, legal or not, rearmost checker first."""
    start = next((place for place in range(BAR, OFF, -1) if side[place] != goal[place]), None)
    if start is None:
        yield ()
    elif side[start] > goal[start]:
        for die in dict.fromkeys(dice):
            end = landing(start, die)
            for rest in readings(moved(side, start, end), goal, without(dice, die)):
                yield (StepClaim(start, end, die), *rest)
