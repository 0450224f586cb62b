"""A response that breaks the contract never leaves the service."""

from dataclasses import replace

import pytest
from flask import Response, jsonify

from bgrules import Settings, create_app
from bgrules.api.contract import contract
from bgrules.documents.operations import OPERATIONS
from tests.support.api import Api, problem
from tests.support.boards import position

STATUS = {"player": "black", "actions": [], "can_double": False, "reason": None}


def spoil(monkeypatch, path, change):
    """Compiled code ignores a patched function, but reads the table of operations."""
    real = OPERATIONS[path]
    spoilt = replace(real, render=lambda *given: change(real.render(*given)))
    monkeypatch.setitem(OPERATIONS, path, spoilt)


@pytest.fixture
def fresh():
    return Api(create_app(Settings()))


@pytest.mark.parametrize(
    "broken",
    [
        STATUS | {"can_double": "no"},
        STATUS | {"undocumented": 1},
        STATUS | {"reason": "undocumented_code"},
        {"player": "black"},
    ],
)
def test_a_broken_answer_is_a_logged_and_counted_500(fresh, monkeypatch, caplog, broken):
    spoil(monkeypatch, "/v1/cube", lambda answer: {"cube": broken})
    response = fresh.http.post("/v1/cube", json={"position": position()})
    assert problem(response, 500)["code"] == "contract_violation"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "POST /v1/cube 200: /cube" in caplog.records[0].fields["cause"]
    assert "bgrules_contract_violations_total 1.0" in fresh.http.get("/metrics").text


@pytest.mark.parametrize("side", [{"25": 15}, {"6": 16}, {"6": "15"}])
def test_the_check_reaches_into_every_move(fresh, monkeypatch, side):
    def change(answer):
        *others, last = answer["moves"]
        board = {"black": side, "white": {}}
        last = {**last, "position": {**last["position"], "board": board}}
        return {**answer, "moves": [*others, last]}

    spoil(monkeypatch, "/v1/moves", change)
    body = {"position": position(), "dice": [3, 1]}
    assert fresh.refused("/v1/moves", 500, **body)["code"] == "contract_violation"
    requests = [{"path": "/v1/moves", "body": body}, {"path": "/v1/cube", "body": body}]
    responses = fresh.post("/v1/batch", requests=requests)["responses"]
    assert [each["status"] for each in responses] == [500, 200]


@pytest.mark.parametrize(
    "view",
    [
        lambda: (jsonify(status="ok", version="1"), 201),
        lambda: Response("ok", mimetype="text/plain"),
        lambda: Response("{", mimetype="application/json"),
        lambda: Response('{"error": 1}', 500, mimetype="application/problem+json"),
    ],
)
def test_statuses_media_types_and_errors_are_checked_too(fresh, view):
    fresh.app.view_functions["service.health"] = view
    assert problem(fresh.http.get("/healthz"), 500)["code"] == "contract_violation"


def test_a_setting_turns_the_check_off(monkeypatch):
    monkeypatch.setenv("BGRULES_VALIDATE_RESPONSES", "false")
    spoil(monkeypatch, "/v1/cube", lambda answer: {"cube": "broken"})
    assert Api(create_app()).cube(position()) == "broken"


def test_a_crash_is_a_logged_problem_that_reveals_nothing(fresh, caplog):
    fresh.app.view_functions["service.health"] = lambda: {}["a secret"]
    response = fresh.http.get("/healthz")
    assert problem(response, 500)["code"] == "internal_error"
    assert "secret" not in response.text
    assert caplog.records[0].exc_info[0] is KeyError


def test_every_route_is_in_the_contract(api):
    routes = {
        (rule.rule, method.lower())
        for rule in api.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    listed = {(path, method) for path, item in contract()["paths"].items() for method in item}
    assert routes - {("/assets/<name>", "get")} == listed


def test_a_cube_value_between_the_listed_ones_is_a_violation(fresh, monkeypatch):
    def change(answer):
        return {**answer, "position": {**answer["position"], "cube": {"value": 3}}}

    spoil(monkeypatch, "/v1/positions/convert", change)
    refusal = fresh.refused("/v1/positions/convert", 500, position=position())
    assert refusal["code"] == "contract_violation"
