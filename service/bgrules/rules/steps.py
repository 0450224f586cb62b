"""One checker moved by one die (rules 4, 5, 6 and 8)."""

from typing import Final, Literal, NamedTuple

from bgrules.rules.board import BAR, HOME, OFF, Side, rearmost

Obstacle = Literal["must_enter_from_bar", "point_blocked", "not_all_home", "higher_checker_remains"]

FACES: Final = range(1, 7)

_NO_COUNTS: Final = bytearray()


class Step(NamedTuple):
    """One checker moved by one die. 25 is the bar and 0 is off."""

    start: int
    end: int
    die: int
    hit: bool


def landing(start: int, die: int) -> int:
    return max(start - die, OFF)


# Every step there is, as EVERY_STEP[hit][die][start], so that a search allocates none.
EVERY_STEP: Final = [
    [
        [Step(start, landing(start, die), die, hit) for start in range(BAR + 1)]
        for die in range(max(FACES) + 1)
    ]
    for hit in (False, True)
]


def obstacle(opponent: Side, rear: int, start: int, die: int) -> Obstacle | None:
    """What keeps the checker on `start` from playing `die`; `rear` is the mover's rearmost."""
    if rear == BAR and start != BAR:
        return "must_enter_from_bar"
    if start > die:
        return "point_blocked" if opponent[BAR - start + die] > 1 else None
    if rear > HOME:
        return "not_all_home"
    if start < die and start < rear:
        return "higher_checker_remains"
    return None


def has_blot(opponent: Side, place: int) -> bool:
    """Whether a checker that lands on the mover's `place` hits."""
    return OFF < place < BAR and opponent[BAR - place] == 1


def step_from(opponent: Side, start: int, die: int) -> Step:
    """The step that `die` makes from `start`."""
    return EVERY_STEP[int(has_blot(opponent, start - die))][die][start]


def legal_steps(mover: Side, opponent: Side, die: int, highest: int = BAR) -> list[Step]:
    """Every step that `die` allows from `highest` or below, lowest start first."""
    rear = rearmost(mover)
    return [
        step_from(opponent, start, die)
        for start in range(1, min(highest, rear) + 1)
        if mover[start] > 0 and obstacle(opponent, rear, start, die) is None
    ]


def moved(side: Side, start: int, end: int) -> Side:
    """The side with one checker taken from `start` to `end`."""
    counts = _NO_COUNTS + side  # Adding copies in half the time of `bytearray()` and `bytes()`.
    counts[start] = side[start] - 1
    counts[end] = side[end] + 1
    return b"" + counts
