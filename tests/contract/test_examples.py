"""Every example in the contract is replayed against the application."""

import pytest

from tests.support.examples import EXAMPLES, OPERATIONS, named, requests_of


@pytest.mark.parametrize("example", EXAMPLES, ids=str)
def test_a_request_gets_the_whole_answer_of_the_same_name(api, example):
    given = {"json" if example.method == "POST" else "query_string": example.request}
    response = api.http.open(example.path, method=example.method, **given)
    answer = response.json if response.is_json else response.text
    assert (response.status_code, response.mimetype, answer) == example[-3:]


@pytest.mark.parametrize("key", [key for key in OPERATIONS if key[1].startswith("/v1/")], ids=str)
def test_an_operation_has_pairs_for_its_main_outcomes(key):
    operation, examples = OPERATIONS[key], [each for each in EXAMPLES if each[:2] == key]
    # An SVG is too long to stand in the contract.
    assert {each.name for each in examples} == requests_of(operation).keys() - {"picture"}
    assert {str(each.status) for each in examples} == {"200", "422"} & operation["responses"].keys()


@pytest.mark.parametrize("key", [key for key in OPERATIONS if key[0] == "GET"], ids=str)
def test_the_first_examples_of_a_querys_parameters_go_together(api, key):
    """The reference page fills each parameter in with its own first example."""
    examples = {each.get("name"): named(each) for each in OPERATIONS[key].get("parameters", [])}
    query = {name: next(iter(values.values())) for name, values in examples.items() if values}
    assert api.http.get(key[1], query_string=query).status_code == 200
