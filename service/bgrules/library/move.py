"""A legal move. A list of them is made for every turn.

So this module is compiled, and a move's notation and position are worked out only when asked for.
"""

from typing import TYPE_CHECKING, Any, ClassVar, final

from bgrules.formats.notation.writer import write_play
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.library.arguments import one_of
from bgrules.rules.phase import halt
from bgrules.rules.plays import Dice, Play
from bgrules.rules.steps import Step
from bgrules.rules.turn import Turn, check_roll

if TYPE_CHECKING:
    from bgrules.library.position import Position


@final
class Move:
    # Assigned, because a compiled class loses an ordinary docstring.
    __doc__: ClassVar[str] = "A legal play, with its notation and position."  # type: ignore[misc]
    __slots__ = ("_before", "_play")

    def __init__(self, before: "Position", play: Play) -> None:
        self._before = before
        self._play = play

    @property
    def steps(self) -> tuple[Step, ...]:
        """In a playable order, each with `start`, `end`, `die` and `hit`."""
        return self._play.steps

    @property
    def notation(self) -> str:
        return write_play(self._before._state.board, self._play.steps)

    @property
    def gnubg_notation(self) -> str:
        return write_play(self._before._state.board, self._play.steps, "gnubg")

    @property
    def position(self) -> "Position":
        """Afterwards, with the opponent on turn."""
        return self._before._after(self._play)

    def to_array(self, layout: object) -> list[int]:
        """The board afterwards as an engine holds it, still from the mover's side."""
        return one_of("layout", layout, LAYOUTS).write(self._play.mover, self._play.opponent)

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Move {self.notation or 'forfeited'}>"

    def __eq__(self, other: object) -> bool:
        """Two orders of steps with one result are the same move."""
        return self._key() == other._key() if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_move, (self._before, [*map(tuple, self.steps)])

    def _key(self) -> tuple[object, ...]:
        return self._before, self._play.board


def legal_moves(position: "Position", dice: Dice | None) -> tuple[Move, ...]:
    state = position._state
    if halt(state):
        check_roll(state, dice)
        return ()
    return tuple([Move(position, play) for play in Turn(state, dice).plays])


def _unpickled_move(before: "Position", steps: list[tuple[Any, ...]]) -> Move:
    play = Play(*before._state.board)
    for step in steps:
        play = play.then(Step(*step))
    return Move(before, play)
