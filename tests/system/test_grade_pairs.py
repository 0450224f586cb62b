"""An engine with two faults: neither rule may read `pass`, and what it accepts must fail."""

from itertools import chain, combinations, islice

import pytest

from bgrules.documents.render_engines import question
from bgrules.grading.blame import blame
from bgrules.grading.cases import Selection, hard_cases
from bgrules.grading.clearing import is_cleared
from bgrules.grading.conventions import Convention
from bgrules.grading.disagreement import disagreement
from tests.grading import engine, stepper
from tests.system.test_grade import RULE_BROKEN, RULE_BROKEN_BY_A_JUDGE

WILDBG = Convention("wildbg")
TOPICS = {
    "judge": (stepper, RULE_BROKEN_BY_A_JUDGE, lambda asked: stepper.judge(**asked), 1200),
    "moves": (engine, RULE_BROKEN["moves"], lambda asked: {"boards": engine.moves(**asked)}, 340),
}


def passing_pairs(monkeypatch, topic, count, pairs):
    module, broken, answer, _ = TOPICS[topic]
    cases = list(islice(hard_cases(Selection(topic)), count))
    questions = [{**question(case, WILDBG), "dice": [*case.dice]} for case in cases]

    def wrong_answers(*faults):
        monkeypatch.setattr(module, "PLANTED", set(faults))
        answered = zip(cases, map(answer, questions), strict=True)
        return [found for each in answered if (found := disagreement(*each, "", WILDBG))]

    alone = {fault: {id(it.case) for it in wrong_answers(fault)} for fault in {*chain(*pairs)}}
    for pair in pairs:
        found = wrong_answers(*pair)
        blamed = {fault.rule for fault in blame(found, cases)}
        accepted = [each.case for each in found if each.symptom == "accepts"]
        assert all(not blamed.isdisjoint(case.rules) for case in accepted), pair
        assert {case.rules[0] for case in accepted if len(case.rules) == 1} <= blamed, pair
        for fault, other in (pair, pair[::-1]):
            # A fault that fails no case beyond those of the other one is not there to be seen.
            rule, is_seen = broken[fault], any(id(each.case) not in alone[other] for each in found)
            if is_seen and rule not in blamed and is_cleared(rule, blamed, found, cases):
                yield fault, other


@pytest.mark.parametrize("topic", TOPICS)
def test_no_broken_rule_passes(monkeypatch, topic):
    """A short run settles nearly every pair. The others get the 3,000 cases of a default one."""
    _, broken, _, short = TOPICS[topic]
    planted = [fault for fault, rule in broken.items() if rule and ":" not in fault]
    doubtful = [*passing_pairs(monkeypatch, topic, short, [*combinations(planted, 2)])]
    assert [*passing_pairs(monkeypatch, topic, 3000, doubtful)] == []
