import random
from dataclasses import replace

import pytest

from bgrules.documents.operations import OPERATIONS
from tests.support.boards import SPREAD, from_counts, position
from tests.support.sampling import distinct_played_boards, roll

HEAVY = {"path": "/v1/moves", "body": {"position": position(SPREAD, {24: 2}), "dice": [1, 1]}}


def test_a_batch_answer_equals_the_single_answers(api):
    rng, requests = random.Random(6), []
    for board in distinct_played_boards(rng, 28):
        given = {"position": from_counts(board), "dice": roll(rng)}
        action = {"player": "black", "action": {"type": "move", "move": "13/8"}}
        requests += [
            {"path": "/v1/moves", "body": {**given, "include": ["xgid"]}},
            {"path": "/v1/moves/validate", "body": {**given, "move": "13/8"}},
            {"path": "/v1/moves/next", "body": given},
            {"path": "/v1/cube", "body": given},
            {"path": "/v1/result", "body": {"position": given["position"]}},
            {"path": "/v1/actions", "body": given | action},
            {"path": "/v1/positions/convert", "body": given},
            {"path": "/v1/moves", "body": {"position": given["position"]}},
            {"path": "/v1/cube", "body": {}},
        ]
    singles = [api.http.post(each["path"], json=each["body"]) for each in requests]
    responses = api.post("/v1/batch", requests=requests)["responses"]
    assert responses == [{"status": each.status_code, "body": each.json} for each in singles]
    assert {each["status"] for each in responses} == {200, 400, 422}


def test_at_most_256_requests_of_the_listed_paths(api):
    item = {"path": "/v1/result", "body": {"position": position()}}
    assert len(api.post("/v1/batch", requests=[item] * 256)["responses"]) == 256
    assert (
        api.refused("/v1/batch", 400, requests=[item] * 257)["errors"][0]["pointer"] == "/requests"
    )
    nested = api.refused("/v1/batch", 400, requests=[item, {"path": "/v1/batch", "body": {}}])
    assert nested["errors"][0]["pointer"] == "/requests/1/path"


def test_a_long_batch_keeps_its_order_and_its_errors(api):
    opening = {"path": "/v1/moves", "body": {"position": position(), "dice": [3, 1]}}
    invalid = {"path": "/v1/cube", "body": {}}
    unrolled = {"path": "/v1/moves", "body": {"position": position()}}
    requests = [opening, invalid, unrolled, HEAVY]
    singles = [api.http.post(each["path"], json=each["body"]) for each in requests]
    assert [each.status_code for each in singles] == [200, 400, 422, 200]
    responses = api.post("/v1/batch", requests=requests * 5)["responses"]
    assert responses == [{"status": each.status_code, "body": each.json} for each in singles] * 5


@pytest.fixture
def built(monkeypatch):
    """The moves rendered so far. Compiled code ignores a patched function, but reads the table."""
    moves, operation = [], OPERATIONS["/v1/moves"]

    def render(*given):
        answer = operation.render(*given)
        moves.extend(answer["moves"])
        return answer

    monkeypatch.setitem(OPERATIONS, "/v1/moves", replace(operation, render=render))
    return moves


def test_heavy_doublets_are_refused_before_anything_is_built(api, built):
    assert api.refused("/v1/batch", 413, requests=[HEAVY] * 256)["code"] == "too_large"
    assert built == []


def test_the_refusal_names_the_request_that_passes_the_limit(api, built):
    light = {"path": "/v1/moves", "body": {"position": position(), "dice": [4, 4]}}
    refusal = api.refused("/v1/batch", 413, requests=[light] * 200 + [HEAVY] * 56)
    assert refusal["code"] == "too_large"
    assert built == []
    assert refusal["detail"].startswith("The first 219 requests")  # 200 * 52 + 19 * 2,127


def test_what_is_built_would_be_noticed(api, built):
    api.post("/v1/batch", requests=[HEAVY])
    assert len(built) == 2127
