"""Which rules an engine has shown that it knows, whatever else it gets wrong."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final

from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement

_FEWEST_CASES: Final = 3


def is_cleared(
    rule: str,
    blamed: Collection[str | None],
    found: Sequence[Disagreement],
    answered: Sequence[Case],
) -> bool:
    """Whether the cases that test this rule and no failed one were answered rightly.

    For each kind of its cases that has gone wrong, there must be a few such.
    """
    failures = [each for each in found if rule in each.suspects]
    own = [case for case in answered if rule in case.rules and set(case.rules).isdisjoint(blamed)]
    kinds = Counter(case.offence for case in own)
    return all(
        not set(each.suspects).isdisjoint(blamed) and kinds[each.case.offence] >= _FEWEST_CASES
        for each in failures
    )
