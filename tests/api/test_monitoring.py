"""Request ids, logs and metrics, within one process."""

import json
import re

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bgrules import Settings, create_app
from bgrules.server.logs import JsonFormatter
from tests.support.api import Api
from tests.support.boards import position


@pytest.mark.parametrize(
    ("given", "returned"),
    [
        ("abc-123_x.y", "abc-123_x.y"),
        ('a"b <c>\t\u00e9', "abc"),
        ("x" * 99, "x{64}"),
        ("<>", "[0-9a-f]{32}"),
    ],
)
def test_a_request_id_is_sanitised_and_returned(api, given, returned):
    response = api.http.get("/nowhere", headers={"X-Request-ID": given})
    assert re.fullmatch(returned, response.headers["X-Request-ID"])


def test_a_request_is_one_json_line_without_its_body_or_query(api, caplog):
    with caplog.at_level("INFO", "bgrules"):
        response = api.http.post("/v1/%0Amoves?secret=1", data='{"secret": 1}')
    (line,) = map(JsonFormatter().format, caplog.records)
    entry = json.loads(line)
    assert "secret" not in line
    assert "\n" not in line
    assert (entry["method"], entry["path"], entry["status"]) == ("POST", "/v1/\nmoves", 404)
    assert entry["request_id"] == response.headers["X-Request-ID"]


def test_metrics_have_bounded_labels():
    client = create_app(Settings()).test_client()
    for number in range(3):
        client.get("/healthz")
        client.open(f"/nowhere/{number}", method=f"INVENTED{number}")
    samples = [
        s for f in text_string_to_metric_families(client.get("/metrics").text) for s in f.samples
    ]
    counts = {
        tuple(s.labels.values()): s.value for s in samples if s.name == "bgrules_requests_total"
    }
    assert counts == {("GET", "/healthz", "200"): 3, ("other", "unmatched", "404"): 3}
    assert [s.value for s in samples if s.name == "bgrules_request_duration_seconds_count"] == [
        3,
        3,
    ]


def test_a_problems_code_is_logged_and_counted(caplog):
    api, start = Api(create_app(Settings())), position()
    with caplog.at_level("INFO", "bgrules"):
        api.act(start, "black", "move", [3, 1], move="8/5")
        api.refused("/v1/cube", position={**start, "board": {"black": {}, "white": {}}})
        api.cube(start)
    codes = ["must_play_more_dice", "impossible_position"]
    assert [record.fields.get("code") for record in caplog.records] == [*codes, None]
    counted = re.findall('bgrules_problems_total{code="(.*)"} 1.0', api.http.get("/metrics").text)
    assert counted == codes
