"""Which rule explains an engine's wrong answers, found by comparing them with its right ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement, Symptom
from bgrules.grading.traits import Trait, traits_of
from bgrules.rules.players import Player

_COVERAGE_WEIGHT: Final = 3
"""A rule's fit is the share of its own cases that fail, times the share of the failures that it
covers to this power. So covering a fifth more of them is worth about half the failure rate."""
_NEARLY_ALL: Final = 0.9
_STRAY: Final = 0.05
"""Below this share of the failures, a group is more likely the first fault's side effect."""
_FEWEST_FOR_A_PATTERN: Final = 8
"""Eight failures fall on one colour by chance less than once in a hundred times."""
_MOST_SAMPLES: Final = 600
_OF_THE_VERDICT: Final = ("accepts", "refuses")
_TESTED_BY_EVERY_CASE: Final = {"movement", "winner", "gammon"}
_DOUBLET_RULES: Final = ("doublets", "partial_doublets")
_BUILDS_ON: Final = {"partial_doublets": ["doublets"], "higher_die": ["both_dice", "either_order"]}
"""An engine cannot get the first right without the others."""
_A_CASE_OF: Final = {"post_crawford": "dead_cube"}
"""The first is the commonest case of the second, which is at fault if its other cases fail too."""


class Kind(NamedTuple):
    """Wrong answers that one example can stand for."""

    symptom: Symptom
    found: list[Disagreement]
    pattern: list[Trait]
    """What the failing plays have in common and the others mostly lack."""


class Fault(NamedTuple):
    rule: str | None
    """None where the evidence singles out no rule."""
    kinds: list[Kind]
    """The commonest first."""
    disagreements: int
    colour: Player | None
    """Set if it goes wrong only with this player to move."""


class Blame(NamedTuple):
    faults: list[Fault]
    """The likeliest first."""
    consequences: Counter[str]
    """Failures that suggest other rules, but probably come from one of the faults."""


def blame(found: Sequence[Disagreement], answered: Sequence[Case]) -> Blame:
    """Share the disagreements out among as few faults as explain them.

    An engine that misjudges a step also misjudges whether a die is left to play. So the plays that
    use every die are looked at first: in those, only a step can be at fault.
    """
    faults: dict[str, Fault] = {}
    following: dict[str, list[Disagreement]] = defaultdict(list)
    expected: set[int] = set()  # An engine that allows a wrong step waits for it. That is no news.
    failed = {id(each.case) for each in found}
    passed = [case for case in answered if id(case) not in failed]
    for leaves_a_die in (False, True):
        step_faults = [it for it in faults.values() if it.kinds[0].symptom in _OF_THE_VERDICT]
        is_lax = any(fault.kinds[0].symptom == "accepts" for fault in step_faults)
        rest = [each for each in found if each.case.leaves_a_die == leaves_a_die]
        cases = [case for case in answered if case.leaves_a_die == leaves_a_die]
        while rest:
            comparable, known = _comparable(rest, cases), [*faults.values()]
            rule = _best_fit(rest, comparable)
            share = [each for each in rest if rule in each.suspects]
            rest = [each for each in rest if rule not in each.suspects]
            if _is_explained_by(step_faults, share):
                expected |= {id(each) for each in share if is_lax and each.symptom == "refuses"}
            elif not known or not (
                rule in faults or _follows_from(known, rule, share, len(found), comparable)
            ):
                faults[rule] = _fault(rule, share, passed)
                continue
            following[rule] += share

    shown = {kind.symptom for fault in faults.values() for kind in fault.kinds}
    unseen = [
        each
        for rule, share in following.items()
        for each in share
        if rule not in faults and each.symptom not in shown and id(each) not in expected
    ]
    for at, (rule, fault) in enumerate(faults.items()):
        more = following.pop(rule, [])
        own = [each for kind in fault.kinds for each in kind.found]
        # A way of going wrong that no fault has shown gets its example under the first.
        news = [each for each in more if id(each) not in expected]
        kinds = _kinds([*own, *news, *(() if at else unseen)], passed)
        faults[rule] = Fault(
            fault.rule,
            sorted(kinds, key=lambda kind: kind.found[0].kind != own[0].kind),
            fault.disagreements + len(more),
            fault.colour or _only_colour(found, answered),
        )
    return Blame([*faults.values()], Counter({rule: len(it) for rule, it in following.items()}))


def _comparable(failures: Sequence[Disagreement], cases: Sequence[Case]) -> list[Case]:
    """The cases that could have failed in the same way: of that colour, and with that offence."""
    colour, offences = _only_colour(failures, cases), {each.case.offence for each in failures}
    return [c for c in cases if c.offence in offences and colour in (None, c.position.turn)]


def _only_colour(failures: Sequence[Disagreement], cases: Sequence[Case]) -> Player | None:
    colour, *others = {each.case.position.turn for each in failures}
    has_both = any(case.position.turn != colour for case in cases)
    return colour if has_both and not others and len(failures) >= _FEWEST_FOR_A_PATTERN else None


def _best_fit(failures: Sequence[Disagreement], comparable: Sequence[Case]) -> str:
    tested = Counter(rule for case in comparable for rule in case.rules)
    failed = Counter(rule for each in failures for rule in each.suspects)

    def fit(rule: str) -> float:
        rate = failed[rule] / max(tested[rule], failed[rule])
        return rate * (failed[rule] / len(failures)) ** _COVERAGE_WEIGHT

    best = max(failed, key=fit)
    wider = _A_CASE_OF.get(best, best)
    return wider if failed[wider] > failed[best] else best


def _is_explained_by(step_faults: list[Fault], share: list[Disagreement]) -> bool:
    """Whether a fault in single steps explains these failures at the end of a turn.

    Allowing a wrong step explains a refusal to end the turn, but not a turn that ends too soon.
    """
    is_lax = sum(each.symptom == "accepts" for each in share) > len(share) / 2
    return any(fault.kinds[0].symptom != "accepts" or not is_lax for fault in step_faults)


def _follows_from(
    faults: list[Fault], rule: str, share: list[Disagreement], total: int, comparable: list[Case]
) -> bool:
    """Whether failures that suggest another rule lie where a known fault is, or are few."""
    blamed = {fault.rule for fault in faults} - _TESTED_BY_EVERY_CASE
    overlap = sum(not blamed.isdisjoint(each.case.rules) for each in share)
    tested = sum(rule in case.rules for case in comparable)
    has_no_boards = (faults[0].rule, faults[0].kinds[0].symptom) == (None, "impossible_board")
    return (
        overlap >= _NEARLY_ALL * len(share)
        or len(share) < _STRAY * min(total, 2 * tested)
        or not blamed.isdisjoint(_BUILDS_ON.get(rule, ()))
        or (has_no_boards and share[0].symptom not in _OF_THE_VERDICT)
    )


def _fault(rule: str, share: list[Disagreement], passed: list[Case]) -> Fault:
    kinds = _kinds(share, passed)
    named = rule if _is_singled_out(rule, kinds[0].symptom, kinds[0].pattern) else None
    return Fault(named, kinds, len(share), _only_colour(share, passed))


def _kinds(share: list[Disagreement], passed: list[Case]) -> list[Kind]:
    kinds = []
    for kind, _ in Counter(each.kind for each in share).most_common():
        found = [each for each in share if each.kind == kind]
        kinds.append(Kind(found[0].symptom, found, _pattern(found, _comparable(found, passed))))
    return kinds


def _is_singled_out(rule: str, symptom: Symptom, pattern: list[Trait]) -> bool:
    if symptom == "impossible_board":
        return rule not in _TESTED_BY_EVERY_CASE
    # An engine that fails only where a doublet meets, say, the bear-off knows both rules.
    of_doublets = {trait.rule in _DOUBLET_RULES for trait in pattern if trait.rule}
    return symptom not in ("omits", "refuses") or len(of_doublets) < 2


def _pattern(failures: list[Disagreement], passed: list[Case]) -> list[Trait]:
    """As few traits of every failing play as tell those from the passing ones."""
    failing = [traits for each in failures[:_MOST_SAMPLES] for traits in _failing_plays(each)]
    if len(failures) < _FEWEST_FOR_A_PATTERN or not failing:
        return []
    common = [trait for trait in failing[0] if all(trait in traits for traits in failing)]
    pattern = [trait for trait in common if trait == failures[0].case.offence]
    passing = [traits for case in passed[:_MOST_SAMPLES] for traits in _plays(case)]
    while passing and common:
        usual = Counter(trait for traits in passing for trait in traits)
        rarest = min(common, key=usual.__getitem__)
        if usual[rarest] > len(passing) / 2:
            break
        pattern.append(rarest)
        passing = [traits for traits in passing if rarest in traits]
    return pattern


def _failing_plays(found: Disagreement) -> Iterable[list[Trait]]:
    if found.differences and found.symptom == "omits":
        return [traits_of(found.case.turn, play) for play in found.differences.missing[:3]]
    return [found.case.traits] if found.case.has_steps else []


def _plays(case: Case) -> Iterable[list[Trait]]:
    if case.has_steps:
        return [case.traits]
    return [traits_of(case.turn, play) for play in case.turn.plays[:2] + case.turn.plays[2:][-1:]]
