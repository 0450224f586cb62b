"""Every example in the contract is replayed against the application."""

import re
from itertools import pairwise

import pytest

from tests.contract.capture import answer_to, failures
from tests.support.examples import (
    EVERY_EXAMPLE,
    EXAMPLES,
    OPERATIONS,
    answer_named,
    named,
    requests_of,
)


@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_a_request_gets_the_answer_of_the_same_name(api, example):
    api.http.get("/healthz")  # So that the metrics have counted a request.
    assert answer_to(example, api.http) == example.answer, "Run `make examples`."


def test_the_failures_that_all_operations_share_are_real(api):
    real = failures(api.http)
    shared = {each.component: each.status for each in EVERY_EXAMPLE if each.request is None}
    assert {name: answer_named(name) for name in shared} == real
    assert {name: problem["status"] for name, problem in real.items()} == shared


@pytest.mark.parametrize("key", OPERATIONS, ids=str)
def test_every_status_has_an_example_and_every_request_an_answer(key):
    operation, examples = OPERATIONS[key], [each for each in EVERY_EXAMPLE if each[:2] == key]
    assert {str(each.status) for each in examples} == operation["responses"].keys() - {"304"}
    assert requests_of(operation).keys() <= {each.name for each in examples}
    assert operation["description"]


def test_each_request_of_the_walk_follows_from_the_answer_before():
    walk = sorted(
        (each for each in EXAMPLES if each.name.startswith("walk")), key=lambda it: it.name
    )
    assert len(walk) == 10
    for before, example in pairwise(walk):
        request, answer = example.request, before.answer
        assert request.get("position", request.get("previous")) == answer["position"]
        assert request["stream"]["index"] == answer["stream_index"]


def test_each_request_of_the_match_has_the_state_of_the_answer_before():
    walk = sorted((it for it in EXAMPLES if re.match(r"match\d", it.name)), key=lambda it: it.name)
    assert len(walk) == 9
    for before, example in pairwise(walk):
        assert example.request["state"] == before.answer["state"]


@pytest.mark.parametrize("key", [key for key in OPERATIONS if key[0] == "GET"], ids=str)
def test_the_first_examples_of_a_querys_parameters_go_together(api, key):
    """The reference page fills each parameter in with its own first example."""
    examples = {each.get("name"): named(each) for each in OPERATIONS[key].get("parameters", [])}
    query = {name: next(iter(values.values())) for name, values in examples.items() if values}
    assert api.http.get(key[1], query_string=query).status_code == 200


def test_no_example_has_a_time_that_would_end_a_readers_own_match():
    assert [str(each) for each in EXAMPLES if "at" in each.request] == []


def test_each_ruling_and_the_usual_actions_of_a_match_have_an_example():
    requests = [each.request for each in EXAMPLES if each.status == 200]
    rulings = {each["ruling"]["type"] for each in requests if "ruling" in each}
    actions = {each["message"]["action"]["type"] for each in requests if "message" in each}
    assert rulings == {"pause", "resume", "set_time", "forfeit", "abort"}
    assert actions >= {"ready", "roll", "move", "double", "take", "pass", "concede"}
