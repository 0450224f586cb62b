"""An app's own numbers."""

from typing import Final, TypedDict, final

from bgrules.documents.schemas.base import invalid_input
from bgrules.documents.schemas.frame import FixedBoardSchema, FrameSchema, frame_of
from bgrules.documents.schemas.strict import Nested
from bgrules.formats import frame as core
from bgrules.library.arguments import argument
from bgrules.library.types import ByPlayer, Numbers
from bgrules.rules.board import BAR, OFF

_FRAME: Final = Nested(FrameSchema)
FIXED_BOARD: Final = Nested(FixedBoardSchema)


class FixedBoard(TypedDict):
    """24 signed counts that never turn round, with Black's positive, and the bars and the trays."""

    points: list[int]
    bar: ByPlayer
    off: ByPlayer


@final
class Frame:
    """How an app numbers its board.

    `start` is the standard opening position as the app writes it, and `first_point` the number of
    its first point in a step. `bar` and `off` are by default just beyond the two ends.
    """

    __slots__ = ("_core", "_first_point", "_start")

    def __init__(
        self,
        start: Numbers,
        first_point: int,
        bar: ByPlayer | None = None,
        off: ByPlayer | None = None,
    ) -> None:
        given = {"start": start, "first_point": first_point, "bar": bar, "off": off}
        loaded = argument(_FRAME, "frame", {k: v for k, v in given.items() if v is not None})
        self._start: tuple[int, ...] = tuple(loaded["start"])
        self._first_point: int = loaded["first_point"]
        self._core = frame_of(loaded)

    @property
    def start(self) -> tuple[int, ...]:
        return self._start

    @property
    def first_point(self) -> int:
        return self._first_point

    @property
    def bar(self) -> ByPlayer:
        return {"black": self._core.black[BAR], "white": self._core.white[BAR]}

    @property
    def off(self) -> ByPlayer:
        return {"black": self._core.black[OFF], "white": self._core.white[OFF]}

    def __repr__(self) -> str:
        return f"Frame({list(self.start)}, {self.first_point}, bar={self.bar}, off={self.off})"

    def __eq__(self, other: object) -> bool:
        return self._core == other._core if isinstance(other, Frame) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._core)


def frame_argument(frame: object) -> core.Frame:
    if not isinstance(frame, Frame):
        raise invalid_input({"frame": "Must be a Frame."})
    return frame._core
