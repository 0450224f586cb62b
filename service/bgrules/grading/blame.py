"""Which rules an engine gets wrong: first what its answers prove, and then what they suggest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final, NamedTuple

from bgrules.grading.cases import Case
from bgrules.grading.disagreement import Disagreement, Symptom
from bgrules.grading.patterns import FEWEST, only_colour, pattern
from bgrules.grading.traits import Trait, rules_of
from bgrules.rules.players import Player

_TESTED_BY_EVERY_PLAY: Final = "movement"

Shares = dict[str | None, list[Disagreement]]


class Group(NamedTuple):
    """Wrong answers that one example can stand for."""

    symptom: Symptom
    found: list[Disagreement]
    pattern: list[Trait]
    """What they have in common, and the right answers mostly lack."""


class Fault(NamedTuple):
    rule: str | None
    """None for the wrong answers that no one rule explains."""
    kinds: list[Group]
    """What proves it comes first, and then the commonest."""
    disagreements: int
    colour: Player | None
    """Set if it goes wrong only with this player to move."""


def blame(
    found: Sequence[Disagreement], answered: Sequence[Case], skip: Sequence[str] = ()
) -> list[Fault]:
    """Each disagreement is in one fault, and never a skipped rule's. The largest comes first."""
    failed = {id(each.case) for each in found}
    passed = [case for case in answered if id(case) not in failed]
    shares = _proven([each for each in found if each.broken])
    # An engine that misjudges a step also misjudges whether a die is left to play. So plays that
    # use every die come first, and a fault in them explains a refusal to end a turn.
    _share_out([it for it in found if not it.broken and not it.case.leaves_a_die], shares, passed)
    of_steps = [rule for rule, share in shares.items() if not share[-1].case.leaves_a_die]
    short = [each for each in found if not each.broken and each.case.leaves_a_die]
    if of_steps:
        shares[of_steps[0]] += short
    else:
        _share_out(short, shares, passed)

    for rule in shares.keys() & skip:
        shares.setdefault(None, []).extend(shares.pop(rule))
    faults = [_fault(rule, share, passed) for rule, share in shares.items()]
    return sorted(faults, key=lambda fault: -fault.disagreements)


def passes(rule: str, found: Sequence[Disagreement], answered: Sequence[Case]) -> bool:
    """Whether some cases need the rule, and no wrong answer may be owed to it."""
    is_in_doubt = any(each.case.meets(rule) or rule in each.suspects for each in found)
    return not is_in_doubt and any(case.needs(rule) for case in answered)


def _proven(accepted: Sequence[Disagreement]) -> Shares:
    """An illegal play that is allowed, or a wrong winner, has failed the rule of its offence.

    If an offence is allowed only where a narrower rule applies, as when a block is ignored only on
    entering, it is that rule which has failed.
    """
    in_general = {each.broken[0] for each in accepted if len(rules_of(each.broken)) == 1}
    shares: Shares = defaultdict(list)
    for each in accepted:
        shares[rules_of(each.broken)[0 if each.broken[0] in in_general else -1]].append(each)
    return dict(shares)


def _share_out(failures: Sequence[Disagreement], shares: Shares, passed: Sequence[Case]) -> None:
    """Each goes to a rule that it tests: a guessed one, else a failed one, else none."""
    failed = [rule for rule in shares if rule != _TESTED_BY_EVERY_PLAY]
    news = [each for each in failures if set(each.suspects).isdisjoint(failed)]
    guessed = _guess(news, passed)
    for each in failures:
        rule = next((rule for rule in (*guessed, *failed) if rule in each.suspects), None)
        shares.setdefault(rule, []).append(each)


def _guess(failures: Sequence[Disagreement], passed: Sequence[Case]) -> list[str]:
    """Rules that explain all the failures, or none. Each needs a right answer to a case without it.

    That is the narrowest rule that they all test. Without one, a rule whose every case has failed
    explains those, and the search goes on among the others.
    """
    right = Counter(rule for case in passed if not case.is_near_miss for rule in case.rules)
    failed = Counter(rule for each in failures for rule in each.suspects)
    for rule in [*failed]:
        if rule == _TESTED_BY_EVERY_PLAY or all(case.needs(rule) for case in passed):
            del failed[rule]
    common = [rule for rule, count in failed.items() if count == len(failures) >= FEWEST]
    # An engine that fails only where a doublet meets another rule knows each of the two.
    if common and not ("doublets" in common and len(common) > 1):
        return [min(common, key=right.__getitem__)]
    hopeless = [rule for rule, _ in failed.most_common() if not right[rule]]
    if not hopeless:
        return []
    rest = [each for each in failures if hopeless[0] not in each.suspects]
    others = _guess(rest, passed)
    return [hopeless[0], *others] if others or not rest else []


def _fault(rule: str | None, share: list[Disagreement], passed: list[Case]) -> Fault:
    kinds = []
    for kind, _ in Counter(each.kind for each in share).most_common():
        found = [each for each in share if each.kind == kind]
        kinds.append(Group(found[0].symptom, found, pattern(found, passed)))
    kinds.sort(key=lambda kind: not kind.found[0].broken)
    return Fault(rule, kinds, len(share), only_colour(share, passed))
