"""An engine with a fault or two: no broken rule may read `pass`, and what it accepts must fail."""

import json
from itertools import chain, combinations, islice

import pytest

from bgrules import Rules
from bgrules.documents.render_engines import question
from bgrules.grading.blame import blame, passes
from bgrules.grading.cases import Selection, hard_cases
from bgrules.grading.conventions import Convention
from bgrules.grading.disagreement import disagreement
from tests.grading import engine, stepper
from tests.system.test_grade import RULE_BROKEN, RULE_BROKEN_BY_A_JUDGE

WILDBG = Convention("wildbg")
JUDGE = {"only_in_order": "either_order", **RULE_BROKEN_BY_A_JUDGE}
RESULT = RULE_BROKEN["result"] | {"passer_wins": "winner", "no_crawford_after_a_pass": "next_game"}
TOPICS = {
    "judge": (stepper, JUDGE, lambda asked: stepper.judge(**asked), 1200),
    "moves": (
        engine,
        RULE_BROKEN["moves"] | {"higher_die_first": "either_order", "sign_error": "movement"},
        lambda asked: {"boards": engine.moves(**asked)},
        340,
    ),
    "cube": (engine, RULE_BROKEN["cube"], lambda it: {"can_double": engine.can_double(**it)}, 700),
    "result": (engine, RESULT, lambda asked: engine.result_and_next_game(**asked), 300),
}


def cases_of(topic, count):
    """For the cube and results, also under the options that some faults need in order to show."""
    selections = [Selection(topic)]
    if topic == "cube":
        selections.append(Selection(topic, options=Rules(max_cube=8)))
    if topic == "result":
        selections.append(Selection(topic, options=Rules(jacoby=True, automatic_doubles=2)))
        selections.append(Selection(topic, rules=["next_game"]))
    return [case for selection in selections for case in islice(hard_cases(selection), count)]


def passing(monkeypatch, topic, count, plantings):
    module, broken, answer, _ = TOPICS[topic]
    cases = cases_of(topic, count)
    questions = [json.loads(json.dumps(question(case, WILDBG))) for case in cases]

    def wrong_answers(*faults):
        monkeypatch.setattr(module, "PLANTED", set(faults))
        answered = zip(cases, map(answer, questions), strict=True)
        return [found for each in answered if (found := disagreement(*each, "", WILDBG))]

    alone = {it: {id(each.case) for each in wrong_answers(it)} for it in {*chain(*plantings)}}
    for faults in plantings:
        found = wrong_answers(*faults)
        blamed = {fault.rule for fault in blame(found, cases)}
        accepted = [each.case for each in found if each.symptom == "accepts"]
        assert all(not blamed.isdisjoint(case.rules) for case in accepted), faults
        assert {case.rules[0] for case in accepted if len(case.rules) == 1} <= blamed, faults
        for fault in faults:
            # The other fault may undo this one, which is then not there to be seen.
            others = set().union(*(alone[other] for other in faults if other != fault))
            is_seen = len(faults) == 1 or any(id(each.case) not in others for each in found)
            if is_seen and broken[fault] and passes(broken[fault], found, cases):
                yield faults


@pytest.mark.parametrize("topic", TOPICS)
def test_no_broken_rule_passes(monkeypatch, topic):
    """A short run settles nearly every pair. The others get the 3,000 cases of a default one."""
    _, broken, _, short = TOPICS[topic]
    planted = [fault for fault in broken if ":" not in fault]
    doubtful = [*passing(monkeypatch, topic, short, [*zip(planted), *combinations(planted, 2)])]
    assert [*passing(monkeypatch, topic, 3000, doubtful)] == []
