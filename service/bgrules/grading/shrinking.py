"""The simplest position that still shows an engine's fault."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

from bgrules.errors import Error
from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement
from bgrules.rules.board import BAR, OFF, Board, Side, has_finished
from bgrules.rules.options import STARTING_SIDES
from bgrules.rules.position import Cube, Position
from bgrules.rules.steps import moved
from bgrules.rules.validity import checked

_MOST_TRIES: Final = 300


def shrunk(
    found: Sequence[Disagreement], ask: Callable[[Case], Disagreement | None]
) -> Disagreement:
    """Simplify a case for as long as the engine goes wrong in the same way.

    `ask` gives None for a case that the engine gets right, or that shows another fault.
    """
    smallest = min(found, key=lambda each: (len(each.case.before), len(each.case.rules)))
    candidates = _simpler(smallest.case)
    for _ in range(_MOST_TRIES):
        if (case := next(candidates, None)) is None:
            break
        if (simpler := ask(case)) and simpler.kind == smallest.kind:
            smallest, candidates = simpler, _simpler(case)
    return smallest


def _simpler(case: Case) -> Iterator[Case]:
    for kept in range(len(case.before)):
        yield replace(case, before=case.before[len(case.before) - kept :])
    start = case.first.position
    for candidate in _fewer_checkers(start) if case.dice else _plainer(case):
        with suppress(Error):
            simpler = _played_from(checked(candidate), case)
            if candidate != start and simpler.offence == case.offence and simpler.is_fair:
                yield simpler


def _played_from(position: Position, case: Case) -> Case:
    """Raises an `Error` if one of the earlier turns cannot be played from there."""
    before = []
    for turn in case.before:
        before.append(again := replace(turn, position=position))
        if isinstance(again.verdict, Error):
            raise again.verdict
        position = position.after_move(again.verdict.board)
    return replace(case, position=position, before=tuple(before))


def _fewer_checkers(position: Position) -> Iterator[Position]:
    mover, opponent = position.board
    for side in _thinned(opponent):
        yield replace(position, board=Board(mover, side))
    for side in _thinned(mover):
        yield replace(position, board=Board(side, opponent))


def _thinned(side: Side) -> Iterator[Side]:
    """With a whole stack borne off, or one checker of it. Some checker stays."""
    for place in range(OFF + 1, BAR + 1):
        for count in dict.fromkeys((side[place], 1)) if side[place] else ():
            fewer = side
            for _ in range(count):
                fewer = moved(fewer, place, OFF)
            if not has_finished(fewer):
                yield fewer


def _plainer(case: Case) -> Iterator[Position]:
    position, start = case.position, STARTING_SIDES["standard"]
    yield position if case.asks_what_follows else replace(position, match=None)
    yield replace(position, cube=Cube())
    yield (
        replace(position, cube=replace(position.cube, value=2)) if position.cube.owner else position
    )
    if case.topic == "cube":
        yield replace(position, board=Board(start, start))
