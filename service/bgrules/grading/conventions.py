"""The ways in which an engine can be right about the rules and still see the board otherwise."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from bgrules.formats.positions.arrays import LAYOUTS, Layout, read_array
from bgrules.rules.board import BAR, OFF, Board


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

    def write_question(self, board: Board) -> list[int]:
        return LAYOUTS[self.layout].write(*self.question(board))[:: -1 if self.is_reversed else 1]

    def read_question(self, array: Sequence[int], checkers: int) -> Board:
        return self.question(self._read(array, checkers))

    def read_answer(self, array: Sequence[int], checkers: int) -> Board:
        return self.answer(self._read(array, checkers))

    def _read(self, array: Sequence[int], checkers: int) -> Board:
        return read_array(self.layout, array[::-1] if self.is_reversed else array, checkers)


_MIRRORED: Final = "mirrored: the mover runs in the other direction"
_SWAPPED: Final = "flipped: the engine moves the opponent's checkers"
_RESULTS_FLIPPED: Final = "flipped: the results are from the opponent's side, not still the mover's"


def other_conventions(layout: Layout) -> list[Convention]:
    """Those of the same layout come first."""
    flipped = Board.flipped
    return [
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
