"""The hard cases' answers are held against a second engine that shares no code with ours."""

import pytest

import bgrules
from bgrules.api.contract import contract
from bgrules.grading.rulebook import RULES, TOPIC_OF
from tests.grading import engine


@pytest.mark.parametrize("rule", TOPIC_OF)
def test_every_rule_has_cases_with_the_right_answer(rule):
    for case in bgrules.cases(rule=rule, count=15):
        question, answer = case["question"], case["answer"]
        assert rule in case["rules"]
        if "boards" in answer:
            assert sorted(answer["boards"]) == engine.moves(**question)
        elif "can_double" in answer:
            assert answer["can_double"] == engine.can_double(**question)
        else:
            assert answer == engine.result(**question)


@pytest.mark.parametrize("topic", RULES)
def test_a_seed_repeats_and_a_few_cases_cover_every_rule(topic):
    cases = bgrules.cases(topic, seed=3, count=40)
    assert cases == bgrules.cases(topic, seed=3, count=40) != bgrules.cases(topic, seed=4, count=40)
    assert {rule for case in cases for rule in case["rules"]} == RULES[topic].keys()


def test_the_contract_lists_the_rules():
    assert contract()["components"]["schemas"]["GradedRule"]["enum"] == list(TOPIC_OF)
