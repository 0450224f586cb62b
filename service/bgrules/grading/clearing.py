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
    is_tested = any(rule in case.rules for case in answered)
    return is_tested and all(singled_out[each.case.offence] >= _FEWEST_CASES for each in failures)
