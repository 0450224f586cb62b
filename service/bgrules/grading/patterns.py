"""What an engine's wrong answers have in common. It is for the reader, and decides no verdict."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement
from bgrules.grading.traits import Trait, traits_of
from bgrules.rules.players import Player

FEWEST: Final = 8
"""Eight failures fall on one half of the cases by chance less than once in a hundred times."""
_USUAL: Final = 0.6
_MOST_SAMPLES: Final = 600


def only_colour(failures: Sequence[Disagreement], passed: Sequence[Case]) -> Player | None:
    colour, *others = {each.case.position.turn for each in failures}
    has_both = any(case.position.turn != colour for case in passed)
    return colour if has_both and not others and len(failures) >= FEWEST else None


def pattern(failures: Sequence[Disagreement], passed: Sequence[Case]) -> list[Trait]:
    """Their offence, and as few traits of them all as tell them from like cases that were right."""
    shown, offence = failures[0].broken[:1], failures[0].case.offence
    failing = [traits for each in failures[:_MOST_SAMPLES] for traits in _failing_plays(each)]
    if len(failures) < FEWEST or not failing:
        return shown
    common = [trait for trait in failing[0] if all(trait in traits for traits in failing)]
    alike = [case for case in passed if case.offence == offence][:_MOST_SAMPLES]
    passing = [traits for case in alike for traits in _plays(case)]
    while passing and common:
        usual = Counter(trait for traits in passing for trait in traits)
        rarest = min(common, key=usual.__getitem__)
        if usual[rarest] > _USUAL * len(passing):
            break
        shown.append(rarest)
        passing = [traits for traits in passing if rarest in traits]
    return shown


def _failing_plays(found: Disagreement) -> list[list[Trait]]:
    if not found.differences:
        return [found.case.traits]
    missing = found.differences.missing[:3] if found.symptom == "omits" else []
    return [traits_of(found.case.turn, play) for play in missing]


def _plays(case: Case) -> list[list[Trait]]:
    if case.topic != "moves":
        return [case.traits]
    return [traits_of(case.turn, play) for play in case.turn.plays[:2] + case.turn.plays[2:][-1:]]
