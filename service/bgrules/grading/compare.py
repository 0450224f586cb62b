"""Hold the boards that an engine finds for a roll against the legal plays."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bgrules.errors import Error
from bgrules.formats.errors import UnreadableArray
from bgrules.formats.notation.writer import explain
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.grading.conventions import AnyConvention, Convention, other_conventions
from bgrules.rules.board import BAR, POINTS, Board
from bgrules.rules.errors import IllegalAction, ImpossiblePosition
from bgrules.rules.judge import judge
from bgrules.rules.plays import Play
from bgrules.rules.turn import TurnToPlay
from bgrules.rules.validity import checked

Arrays = Sequence[Sequence[int]]


class IllegalBoard(NamedTuple):
    """A result of another engine's that no legal play leaves."""

    place: int
    """Its index in the engine's list."""
    code: str
    """The rule that it breaks, or `unreachable_board` if that cannot be told."""
    message: str


@dataclass(frozen=True)
class Differences:
    missing: list[Play]
    illegal: list[IllegalBoard]

    def __bool__(self) -> bool:
        return bool(self.missing or self.illegal)


def differences(
    turn: TurnToPlay, arrays: Sequence[object], convention: AnyConvention
) -> Differences:
    """Repeats do not matter. A forfeited turn is no board at all, or the unmoved one."""
    legal = {play.board for play in turn.plays or [turn.start.play]}
    found: set[Board] = set()
    illegal = []
    for index, array in enumerate(arrays):
        try:
            board = convention.read_answer(array, turn.position)
            if board not in found:
                found.add(board)
                if board not in legal:
                    judge(turn, board)
        except UnreadableArray as error:
            illegal.append(IllegalBoard(index, "unreachable_board", error.message))
        except IllegalAction as refusal:
            cause = refusal.cause or refusal
            illegal.append(IllegalBoard(index, cause.code, explain(cause)))
    return Differences([play for play in turn.plays if play.board not in found], illegal)


def read_result(turn: TurnToPlay, written: object, convention: AnyConvention) -> Board | str:
    """An engine's board after a move, or why no move at all could leave such a board."""
    position = turn.position
    try:
        board = convention.read_answer(written, position)
        checked(replace(position, board=board))
    except (UnreadableArray, ImpossiblePosition) as defect:
        return defect.message.partition(" Checkers that are")[0]
    for point in POINTS:
        if board.opponent[BAR - point] > position.board.opponent[BAR - point]:
            return f"An opposing checker has appeared on point {point}."
    return board


def fitting_convention(turn: TurnToPlay, arrays: Arrays, layout: Layout) -> Convention | None:
    """Another way to read the question or the answer, under which the answer is right."""
    question, checkers = LAYOUTS[layout].write(*turn.position.board), turn.position.rules.checkers
    for convention in other_conventions(layout) if arrays else ():
        with suppress(Error):
            board = turn.position.board
            if convention.layout == layout:
                board = convention.read_question(question, checkers)
            other = TurnToPlay(checked(replace(turn.position, board=board)), turn.dice)
            # Judging one board is cheap, and spares nearly every search for all plays.
            first = judge(other, convention.read_answer(arrays[0], turn.position))
            if first.steps and not differences(other, arrays, convention):
                return convention
    return None
