"""The ways in which an engine can be right about the rules and still see the board otherwise."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from bgrules.formats.errors import UnreadableArray
from bgrules.formats.frame import AppBoard, Frame
from bgrules.formats.positions.arrays import LAYOUTS, Layout, read_array
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.position import Position
from bgrules.rules.steps import Step


def _same(board: Board) -> Board:
    return board


def _mirrored(board: Board) -> Board:
    return Board(*(side[:1] + side[BAR - 1 : OFF : -1] + side[BAR:] for side in board))


def _mirrored_and_flipped(board: Board) -> Board:
    return _mirrored(board).flipped()


class Convention(NamedTuple):
    """How an engine holds the board that it is asked about, and those that it answers with."""

    layout: Layout
    code: str = ""
    words: str = ""
    question: Callable[[Board], Board] = _same
    answer: Callable[[Board], Board] = _same
    is_reversed: bool = False
    """Whether the whole array runs the other way, its bars too."""
    unsigned: tuple[int, ...] = ()
    """The indexes at which the engine writes the opponent's count without its minus sign."""
    is_asked_unsigned: bool = False

    def write_question(self, position: Position) -> list[int]:
        array = LAYOUTS[self.layout].write(*self.question(position.board))
        array = self._signs_changed(array) if self.is_asked_unsigned else array
        return array[::-1] if self.is_reversed else array

    def read_question(self, array: Sequence[int], checkers: int) -> Board:
        return self.question(self._read(array, checkers))

    def write_answer(self, board: Board, _: Position) -> list[int]:
        """In the layout as it is defined."""
        return LAYOUTS[self.layout].write(*board)

    def read_answer(self, array: Any, position: Position) -> Board:
        """Raises `UnreadableArray`. The board that comes back is not yet checked."""
        return self.answer(self._read(self._signs_changed(array), position.rules.checkers))

    def write_steps(self, steps: Sequence[Step], _: Position) -> Sequence[Step]:
        return steps

    def _signs_changed(self, array: Sequence[int]) -> list[int]:
        return [-count if at in self.unsigned else count for at, count in enumerate(array)]

    def _read(self, array: Sequence[int], checkers: int) -> Board:
        return read_array(self.layout, array[::-1] if self.is_reversed else array, checkers)


class FrameConvention(NamedTuple):
    """An engine with an app's own numbers. Its frame leaves no other way to see the board."""

    frame: Frame
    code: str = ""

    def write_question(self, position: Position) -> AppBoard:
        return self.write_answer(position.board, position)

    def write_answer(self, board: Board, position: Position) -> AppBoard:
        return self.frame.write_board(board, position.turn)

    def read_answer(self, fixed: Any, position: Position) -> Board:
        if min(*fixed.bar.values(), *fixed.off.values()) < 0:
            raise UnreadableArray("A bar or a tray has a negative count.")
        return self.frame.read_board(fixed, position.turn)

    def write_steps(self, steps: Sequence[Step], position: Position) -> Sequence[Step]:
        return self.frame.write_steps(steps, position.turn)


AnyConvention = Convention | FrameConvention

_MIRRORED: Final = "mirrored: the mover runs in the other direction"
_SWAPPED: Final = "flipped: the engine moves the opponent's checkers"
_RESULTS_FLIPPED: Final = "flipped: the results are from the opponent's side, not still the mover's"
_UNSIGNED: Final = "counting the opponent's bar with the wrong sign: it must be negative"
_OPPONENTS_COUNTS: Final[dict[Layout, list[tuple[int, ...]]]] = {
    "wildbg": [(0,)],
    "pgx": [(25,), (25, 27)],
}


def other_conventions(layout: Layout) -> list[Convention]:
    """Those of the same layout come first."""
    flipped = Board.flipped
    return [
        *(
            Convention(layout, "bar_sign", _UNSIGNED, unsigned=at, is_asked_unsigned=is_asked)
            for at in _OPPONENTS_COUNTS.get(layout, [])
            for is_asked in (True, False)
        ),
        Convention(layout, "flipped", _RESULTS_FLIPPED, _same, flipped),
        Convention(layout, "mirrored", _MIRRORED, _mirrored, _mirrored),
        Convention(layout, "mirrored", _MIRRORED, is_reversed=True),
        Convention(layout, "flipped", _SWAPPED, flipped, flipped),
        Convention(layout, "mirrored", f"mirrored and {_SWAPPED}", flipped, flipped, True),
        Convention(layout, "flipped", _SWAPPED, flipped, _same),
        Convention(
            layout,
            "mirrored",
            f"mirrored and {_SWAPPED}",
            _mirrored_and_flipped,
            _mirrored_and_flipped,
        ),
        *(
            Convention(name, "other_layout", f"in the {name} layout")
            for name in LAYOUTS
            if name != layout
        ),
    ]
