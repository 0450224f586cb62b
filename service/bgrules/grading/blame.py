"""Which rules explain a set of disagreements, and the simplest position that still shows one."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Final

from bgrules.errors import Error
from bgrules.grading.cases import Case
from bgrules.grading.compare import Differences
from bgrules.rules.board import BAR, OFF, Board, Side, has_finished
from bgrules.rules.options import DEFAULT_RULES, STARTING_SIDES
from bgrules.rules.position import Cube, Position
from bgrules.rules.steps import moved
from bgrules.rules.validity import checked

_RULES_BROKEN: Final = {
    "must_enter_from_bar": ["entry"],
    "point_blocked": ["blocks", "entry", "bear_off_contact"],
    "not_all_home": ["bear_off"],
    "higher_checker_remains": ["bear_off_gaps"],
    "must_play_higher_die": ["higher_die"],
    "must_play_more_dice": ["both_dice", "doublets", "partial_doublets", "higher_die"],
    "false_hit": ["hits", "hits_on_the_way", "entry", "bear_off_contact"],
}
_MOST_TRIES: Final = 300
_ECHOES: Final = 0.05


@dataclass(frozen=True)
class Disagreement:
    case: Case
    answer: Mapping[str, Any]
    """What the engine wrote."""
    differences: Differences | None = None
    has_wrong_winner: bool = False

    @property
    def suspects(self) -> list[str]:
        """The rules that could be at fault, as far as this one case can tell."""
        tested = self.case.rules
        if self.case.topic == "result":
            return ["winner"] if self.has_wrong_winner else [r for r in tested if r != "winner"]
        if not self.differences or not self.differences.illegal:
            return tested
        code = self.differences.illegal[0].code
        # An engine that cannot find a step plays short, or the other die, for lack of it.
        if code not in _RULES_BROKEN or (code.startswith("must_play") and self.differences.missing):
            return tested
        return [rule for rule in _RULES_BROKEN[code] if rule in tested] or _RULES_BROKEN[code][:1]


def blame(found: Sequence[Disagreement], tested: Counter[str]) -> dict[str, list[Disagreement]]:
    """Share the disagreements out among as few rules as explain them.

    One fault shows in cases that test many rules. The rule at fault is the one that nearly all of
    them test, and whose own cases fail most often.
    """
    blamed: dict[str, list[Disagreement]] = {}
    rest = list(found)
    while rest:
        failed = Counter(rule for each in rest for rule in each.suspects)
        fit = {rule: count**4 / max(tested[rule], count) for rule, count in failed.items()}
        rule = max(fit, key=fit.__getitem__)
        share = [each for each in rest if rule in each.suspects]
        rest = [each for each in rest if rule not in each.suspects]
        # A wrong step has odd effects on a few plays, which would otherwise pass for a new fault.
        main = next(iter(blamed), rule)
        is_echo = share[0].differences and len(share) < _ECHOES * min(len(found), tested[rule] * 2)
        blamed.setdefault(main if is_echo else rule, []).extend(share)
    return blamed


def shrunk(
    found: Sequence[Disagreement], rule: str, ask: Callable[[Case], Disagreement | None]
) -> Disagreement:
    """Simplify the position for as long as the engine still gets this rule wrong in it."""
    clearest = (each for each in found if rule in each.suspects)
    smallest = min(clearest, key=lambda each: len(each.case.rules))
    candidates = _simpler(smallest.case)
    for _ in range(_MOST_TRIES):
        if (case := next(candidates, None)) is None:
            break
        if (simpler := ask(case)) and rule in simpler.suspects:
            smallest, candidates = simpler, _simpler(case)
    return smallest


def _simpler(case: Case) -> Iterator[Case]:
    position = case.position
    candidates = _fewer_checkers(position) if case.topic == "moves" else _plainer(case)
    for candidate in candidates:
        with suppress(Error):
            if candidate != position:
                yield replace(case, position=checked(candidate))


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
    yield replace(position, match=None)
    yield replace(position, rules=DEFAULT_RULES)
    yield replace(position, cube=Cube())
    yield (
        replace(position, cube=replace(position.cube, value=2)) if position.cube.owner else position
    )
    if case.topic == "cube":
        yield replace(position, board=Board(start, start))
