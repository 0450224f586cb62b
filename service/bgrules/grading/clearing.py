"""Which rules an engine has shown that it knows, whatever else it gets wrong."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Final

from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement

_FEWEST_CASES: Final = 3
_CLEARLY: Final = 1.25


def is_cleared(
    rule: str,
    blamed: Collection[str | None],
    found: Sequence[Disagreement],
    answered: Sequence[Case],
) -> bool:
    """Whether the cases that single it out were answered rightly.

    Those test it and no rule that is blamed. Where its legal plays or a kind of its near misses
    have failed, such cases of the same kind must show that the other rule was the cause.
    """
    failures = [each for each in found if rule in each.suspects]
    if any(set(each.suspects).isdisjoint(blamed) for each in failures):
        return False
    failed = {id(each.case) for each in found}
    singled_out = Counter(
        case.offence
        for case in answered
        if rule in case.rules and set(case.rules).isdisjoint(blamed) and id(case) not in failed
    )
    return (
        any(rule in case.rules for case in answered)
        and all(singled_out[each.case.offence] >= _FEWEST_CASES for each in failures)
        and not (failures and _makes_it_worse(rule, blamed, failed, answered))
    )


def _makes_it_worse(
    rule: str, blamed: Collection[str | None], failed: set[int], answered: Sequence[Case]
) -> bool:
    """Whether the blamed rules' cases fail clearly more often where they test this one too."""
    outcomes: dict[bool, list[bool]] = {True: [], False: []}
    for case in answered:
        if not set(case.rules).isdisjoint(blamed):
            outcomes[rule in case.rules].append(id(case) in failed)
    return all(outcomes.values()) and fmean(outcomes[True]) > _CLEARLY * fmean(outcomes[False])
