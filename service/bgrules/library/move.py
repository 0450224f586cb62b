"""A legal move. A list of them is made for every turn.

So this module is compiled, and a move's notation and position are worked out only when asked for.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Never, final, overload

from bgrules.formats.notation.writer import write_play
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.library.arguments import STEPS_FIELD, argument, one_of, steps_as_json
from bgrules.library.frame import Frame, frame_argument
from bgrules.operations.moves import list_moves
from bgrules.operations.requests import MovesRequest
from bgrules.rules.claims import StepClaim
from bgrules.rules.judge_steps import follow
from bgrules.rules.plays import Dice, Play
from bgrules.rules.steps import Step
from bgrules.rules.turn import TurnToPlay

if TYPE_CHECKING:
    from bgrules.library.position import Position


@final
class Move:
    # Assigned, because a compiled class loses an ordinary docstring.
    __doc__: ClassVar[str] = "A legal play, with its notation and position."  # type: ignore[misc]
    __slots__ = ("_before", "_play")

    def __init__(self, before: "Position", play: object) -> None:
        """From outside, `play` is steps. One that cannot be played raises `IllegalAction`."""
        self._before = before
        self._play = play if isinstance(play, Play) else _judged(before, play)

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

    def fixed_steps(self, frame: Frame) -> tuple[Step, ...]:
        """The steps in an app's own numbers."""
        return frame_argument(frame).write_steps(self._play.steps, self._before.turn)

    @overload
    def to_array(self, layout: Layout) -> list[int]: ...
    @overload
    def to_array(self, layout: Never) -> list[int]: ...  # type: ignore[overload-cannot-match]
    def to_array(self, layout: object) -> list[int]:
        """The board afterwards as an engine holds it, still from the mover's side."""
        # It takes any object, because compiled code would raise `TypeError` and not an `Error`.
        return LAYOUTS[one_of("layout", layout, LAYOUTS)].write(
            self._play.mover, self._play.opponent
        )

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Move {self.notation or 'forfeited'}>"

    def __eq__(self, other: object) -> bool:
        """Two orders of steps with one result are the same move."""
        return self._key() == other._key() if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return self._before, self._play.board


def legal_moves(position: "Position", dice: Dice | None) -> tuple[Move, ...]:
    plays = list_moves(MovesRequest(position._state, dice)).plays
    return tuple([Move(position, play) for play in plays])


def _judged(before: "Position", steps: object) -> Play:
    """The roll is what the steps' dice make it, and they need not use all of it."""
    claims: list[StepClaim] = argument(STEPS_FIELD, "steps", steps_as_json(steps))
    dice = [claim.die or min(max(claim.start - claim.end, 1), 6) for claim in claims] or [1]
    turn = TurnToPlay(replace(before._state, opening=False), (dice[0], dice[-1]))
    return follow(turn, claims)[0].play
