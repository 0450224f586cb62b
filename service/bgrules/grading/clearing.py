"""Which rules an engine has shown that it knows, whatever else it gets wrong."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Final

from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement

_FEWEST_CASES: Final = 3
_A_QUARTER_MORE: Final = 1.25


def is_cleared(
    rule: str,
    blamed: Collection[str | None],
    found: Sequence[Disagreement],
    answered: Sequence[Case],
) -> bool:
    """Whether the cases that test this rule and no failed one were answered rightly.

    For each kind of its cases that has gone wrong, there must be a few such. Nor may it make a
    failed rule's cases worse, since its own fault could show in those alone.
    """
    failures = [each.case for each in found if rule in each.suspects]
    own = [case for case in answered if rule in case.rules and set(case.rules).isdisjoint(blamed)]
    kinds = Counter(case.offence for case in own)
    for case in failures:
        if set(case.rules).isdisjoint(blamed) or kinds[case.offence] < _FEWEST_CASES:
            return False
        # Only a hit on the way shows whether the last checker has used both dice.
        if rule == "last_checker" and "hits" in case.rules:
            return False

    failed = {id(each.case) for each in found}
    shared = [case for case in answered if not set(case.rules).isdisjoint(blamed)]
    with_it = [id(case) in failed for case in shared if rule in case.rules]
    without = [id(case) in failed for case in shared if rule not in case.rules]
    return not (with_it and without and fmean(with_it) > _A_QUARTER_MORE * fmean(without))
