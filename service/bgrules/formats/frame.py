"""An app's own numbers: one list of 24 signed counts that never turns round."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from bgrules.errors import Error
from bgrules.formats.positions.signed import board_from_signed, signed_counts
from bgrules.rules.board import BAR, OFF, Board, Side
from bgrules.rules.claims import StepClaim
from bgrules.rules.errors import IllegalAction
from bgrules.rules.options import STARTING_SIDES
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.steps import Step, landing
from bgrules.rules.wording import named, numbered

PerPlayer = Mapping[Player, int]

_DESCENDING: Final = signed_counts(STARTING_SIDES["standard"], STARTING_SIDES["standard"])[1:BAR]
"""The opening position, where Black moves from the end of the list towards its start."""


class AppBoard(NamedTuple):
    points: Sequence[int]
    """Black's counts are positive, and White's negative."""
    bar: PerPlayer
    off: PerPlayer


class FixedStep(NamedTuple):
    """A step as an app states it, with its end or its die or both."""

    start: int
    end: int | None = None
    die: int | None = None
    hit: bool | None = None


class Frame(NamedTuple):
    """The number that an app gives to each place of each player, from off to the bar."""

    black: tuple[int, ...]
    white: tuple[int, ...]

    def of(self, player: Player) -> tuple[int, ...]:
        return self.black if player == "black" else self.white

    @property
    def fields(self) -> dict[str, object]:
        """Those that `read_frame` makes this of."""
        return {
            "start": [*self._turned(_DESCENDING)],
            "first_point": min(self.black[1], self.white[1]),
            "bar": {player: self.of(player)[BAR] for player in PLAYERS},
            "off": {player: self.of(player)[OFF] for player in PLAYERS},
        }

    def read_board(self, fixed: AppBoard, turn: Player) -> Board:
        """The board that comes back is not yet checked."""
        sides = board_from_signed([0, *self._turned(fixed.points), 0])
        black, white = (
            bytes([fixed.off[player], *side[OFF + 1 : BAR], fixed.bar[player]])
            for player, side in zip(PLAYERS, sides, strict=True)
        )
        return Board.for_turn(turn, black, white)

    def write_board(self, board: Board, turn: Player) -> AppBoard:
        black, white = Board.for_turn(turn, *board)
        points = self._turned(signed_counts(black, white)[OFF + 1 : BAR])
        return AppBoard(points, _counts(black, white, BAR), _counts(black, white, OFF))

    def read_steps(self, steps: Sequence[FixedStep], player: Player) -> list[StepClaim]:
        """Raises an `Error`, with a pointer inside the list, for a number that is no place."""
        claims = []
        for index, step in enumerate(steps):
            start = self._place(step.start, player, BAR, f"/{index}/from")
            if step.end is None:
                end = landing(start, step.die or 0)
            else:
                end = self._place(step.end, player, OFF, f"/{index}/to")
            claims.append(StepClaim(start, end, step.die, step.hit, may_drag=True))
        return claims

    def write_steps(self, steps: Sequence[Step], player: Player) -> tuple[Step, ...]:
        numbers = self.of(player)
        return tuple(
            [Step(numbers[start], numbers[end], die, hit) for start, end, die, hit in steps]
        )

    def reworded(self, refusal: IllegalAction, player: Player) -> IllegalAction:
        """The same refusal of a move by `player`, with every point in these numbers."""
        numbers, wording = self.of(player), refusal.wording
        point, example = refusal.facts.point, refusal.facts.example
        if example:
            steps = ", then ".join(f"{named(step.start)} to {named(step.end)}" for step in example)
            wording = f"{wording.removesuffix('.')}, for example {steps}."
        facts = refusal.facts._replace(
            point=None if point is None else numbers[point],
            example=example and self.write_steps(example, player),
        )
        message = numbered(wording, numbers.__getitem__)
        again = IllegalAction(refusal.code, message, facts, step=refusal.step)
        again.pointer = refusal.pointer
        again.cause = refusal.cause and self.reworded(refusal.cause, player)
        return again

    def _turned(self, points: Sequence[int]) -> Sequence[int]:
        """Between the app's order and Black's own, either way."""
        return points if self.black[1] < self.black[2] else points[::-1]

    def _place(self, number: int, player: Player, likely: int, at: str) -> int:
        """The bar and the tray may share a number. Then it is the `likely` one."""
        numbers = self.of(player)
        if number in numbers:
            return likely if numbers[likely] == number else numbers.index(number)
        first, last = sorted((numbers[1], numbers[BAR - 1]))
        message = (
            f"{number} is no place of {player.title()}'s in this frame: the points are {first} to "
            f"{last}, the bar is {numbers[BAR]} and off is {numbers[OFF]}."
        )
        raise Error("unknown_place", message, at)


def read_frame(
    start: Sequence[int], first_point: int, bar: PerPlayer | None, off: PerPlayer | None
) -> Frame:
    """Raises an `Error`, with a pointer inside the frame."""
    if list(start) not in (_DESCENDING, _DESCENDING[::-1]):
        message = (
            "This is not the standard opening position, which tells which way Black moves. "
            f"It must be {_DESCENDING} or the reverse, whatever variant is played."
        )
        raise Error("invalid_frame", message, "/start")
    upwards = list(range(first_point - 1, first_point + BAR))
    points = upwards[OFF + 1 : BAR]
    black, white = upwards, upwards[::-1]
    sides = (black, white) if list(start) == _DESCENDING else (white, black)
    for name, place, stated in (("bar", BAR, bar), ("off", OFF, off)):
        for player, numbers in zip(PLAYERS, sides, strict=True):
            numbers[place] = stated[player] if stated else numbers[place]
            if numbers[place] in points:
                message = f"{numbers[place]} is a point: they are {points[0]} to {points[-1]}."
                raise Error("invalid_frame", message, f"/{name}/{player}")
    return Frame(tuple(sides[0]), tuple(sides[1]))


BLACKS_OWN: Final = read_frame(_DESCENDING, 1, None, None)


def _counts(black: Side, white: Side, place: int) -> PerPlayer:
    return {"black": black[place], "white": white[place]}
