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
        elif rule == "next_game":
            assert answer == engine.result_and_next_game(**question)
        else:
            assert answer == engine.result(**question)


@pytest.mark.parametrize("topic", RULES)
def test_a_seed_repeats_and_a_few_cases_cover_every_rule(topic):
    count = 140 if topic == "game" else 40
    cases, same, other = (bgrules.cases(topic, seed=seed, count=count) for seed in (3, 3, 4))
    assert cases == same != other
    assert {rule for case in cases for rule in case["rules"]} == RULES[topic].keys() - {
        "jacoby",
        "next_game",
    }


def test_the_contract_lists_the_rules():
    assert contract()["components"]["schemas"]["GradedRule"]["enum"] == list(TOPIC_OF)
