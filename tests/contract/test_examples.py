"""Every example in the contract is replayed against the application."""

import pytest

from bgrules.api.contract import contract

COMPONENTS = contract()["components"]
OPERATIONS = [(path, method) for path, item in contract()["paths"].items() for method in item]


def resolved(node):
    section, name = node["$ref"].split("/")[-2:] if "$ref" in node else (None, None)
    return COMPONENTS[section][name] if section else node


def examples_of(node):
    media = node.get("content", {}).values()
    return {
        name: each["value"] for kind in media for name, each in kind.get("examples", {}).items()
    }


REQUESTS = [
    (path, name, body)
    for path, method in OPERATIONS
    for name, body in examples_of(contract()["paths"][path][method].get("requestBody", {})).items()
]


@pytest.mark.parametrize(
    ("path", "name", "body"), REQUESTS, ids=[f"{p} {n}" for p, n, _ in REQUESTS]
)
def test_a_request_example_gets_the_response_of_the_same_name(api, path, name, body):
    response = api.http.post(path, json=body)
    answer = response.json if response.is_json else response.text
    documented = {
        int(status): examples[name]
        for status, listed in contract()["paths"][path]["post"]["responses"].items()
        if name in (examples := examples_of(resolved(listed)))
    }
    assert {response.status_code: answer} == (documented or {200: answer})


def test_no_response_example_lacks_its_request():
    for path, method in OPERATIONS:
        answered = examples_of(contract()["paths"][path][method]["responses"]["200"])
        assert answered.keys() <= {name for at, name, _ in REQUESTS if at == path}
    for response in COMPONENTS["responses"].values():
        assert examples_of(response).keys() <= {name for _, name, _ in REQUESTS}


@pytest.mark.parametrize("path", [path for path, method in OPERATIONS if method == "get"])
def test_parameter_examples(api, path):
    parameters = map(resolved, contract()["paths"][path]["get"].get("parameters", []))
    query = {each["name"]: each["example"] for each in parameters if "example" in each}
    assert api.http.get(path, query_string=query).status_code == 200
