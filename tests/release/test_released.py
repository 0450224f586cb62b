"""What a release answered and promised still holds.

Each folder here has a release's contract and a set of its requests with their answers, written by
that release. Add a folder for a new release, and never edit one.
"""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from bgrules import __version__
from bgrules.api.contract import contract
from tests.release.upgrade_steps import upgraded

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/openapi.yaml"))
EXCHANGES = [
    pytest.param(release, json.loads(line), id=f"{release.name} line {number}")
    for release in RELEASES
    for number, line in enumerate((release / "answers.jsonl").read_text().splitlines(), start=1)
    if '"path":"/v1/cases' not in line  # A seed gives the same cases only within a release.
]
PROSE = {"description", "summary", "title", "example", "examples", "info"}
UPPER_BOUNDS = {"maximum", "maxLength", "maxItems"}
CONSTRAINTS = UPPER_BOUNDS | {
    *("type", "enum", "const", "pattern", "format", "multipleOf", "uniqueItems", "propertyNames"),
    *("minimum", "minLength", "minItems", "minProperties", "maxProperties", "exclusiveMinimum"),
    *("exclusiveMaximum", "additionalProperties", "items", "required", "dependentRequired"),
    *("dependentSchemas", "not", "if", "allOf", "anyOf", "oneOf"),
}
# Sentences for people may be reworded. Programs branch on the codes beside them.
SENTENCES = {"message", "detail"}
# A match's state is opaque. tests/matches/test_state.py opens the released ones.
FREE = SENTENCES | {"state"}
# Where the contract has changed in form, and why a released program still works.
EXPLAINED = {
    "/schemas/(OptionalDice|Result/properties/(reason|cube))/[^/]+": (
        "The same values, in a form that code generators can use."
    ),
    "/schemas/RollRequest/(else/(required|not|if)|if|not|dependentSchemas)": (
        "`position` is required as before unless a request has one of the newer kinds of board."
    ),
    "/schemas/GameRequest/dependentSchemas": "It binds only a request with `previous`.",
    "/schemas/MoveAction/(required/move|m..Properties)": "`steps` or `after` may replace `move`.",
    "/schemas/FixedStepInput/(required/to|if)": "`die` may replace `to`.",
    "/schemas/(Game|Action)Request/properties/stream/required": "A step of docs/upgrading.md.",
    "/paths//v1/(moves|diagram)/get/parameters/{'name': 'position'.*": (
        "Its bound of 4,096 characters is above the 256 that 1.0.0 gave every `PositionId`."
    ),
}


@cache
def released_contract(release):
    return yaml.load((release / "openapi.yaml").read_text(), yaml.CSafeLoader)


@cache
def released_validator(release, path, method, status, media_type):
    old = released_contract(release)
    operation = old["paths"].get(path, {}).get(method.lower())
    response = operation["responses"][str(status)] if operation else {"$ref": "/BadRequest"}
    if "$ref" in response:
        response = old["components"]["responses"][response["$ref"].rpartition("/")[2]]
    schema = response["content"][media_type]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": old["components"]})


def as_released(now, then):
    """Today's answer without the fields that were added since, and in the old wording."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: then[key] if key in FREE and now[key] else as_released(now[key], then[key])
            for key in then.keys() & now.keys()
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.mark.parametrize(("release", "then"), EXCHANGES)
def test_a_released_answer_is_unchanged_and_fits_the_released_contract(api, release, then):
    if "text" in then:
        body = {"data": then["text"], "content_type": "text/plain"}
    else:
        body = {"json": upgraded(release.name, then["path"], then.get("json"), then["answer"])}
    response = api.http.open(then["path"], method=then["method"], **body)
    # An SGF export names the release that wrote it.
    now = response.json if response.is_json else response.text.replace(__version__, release.name)
    assert (response.status_code, response.mimetype) == (then["status"], then["type"])
    assert as_released(now, then["answer"]) == then["answer"]
    if then["path"] == "/v1/games" and "stream_index" in now:
        assert now["position"].pop("dice") == now["dice"]  # A stream's roll is in its position.
    route = then["path"].partition("?")[0]
    released_validator(release, route, then["method"], then["status"], then["type"]).validate(now)


def in_place(document):
    """Shared responses and parameters have no name in a generated client, so write them out."""
    shared = document["components"]

    def written_out(node):
        if isinstance(node, list):
            return [*map(written_out, node)]
        if not isinstance(node, dict):
            return node
        section, name = node.get("$ref", "/").split("/")[-2:]
        if section in ("responses", "parameters"):
            return shared[section][name]
        return {key: written_out(part) for key, part in node.items()}

    return {"paths": written_out(document["paths"]), "schemas": shared["schemas"]}


def is_wider(keyword, then, now):
    return (keyword in UPPER_BOUNDS and now >= then) or (keyword == "minimum" and now <= then)


def losses(then, now, at=""):
    """Where the contract `now` has dropped, renamed or tightened a part of the contract `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        if "$ref" in now and "$ref" not in then:  # An inline schema has been given a name.
            now = contract()["components"]["schemas"][now["$ref"].rpartition("/")[2]]
        for key, part in then.items():
            is_keyword = not at.endswith("/properties")
            if is_keyword and key in PROSE:
                continue
            if key == "required" and is_keyword and at.endswith("Request"):
                continue  # A request may come to need less.
            if key not in now:
                yield f"{at}/{key}"
            elif not (is_keyword and is_wider(key, part, now[key])):
                yield from losses(part, now[key], f"{at}/{key}")
        if not at.endswith("/properties"):
            yield from (f"{at}/{key}" for key in CONSTRAINTS & (now.keys() - then.keys()))
        is_closed = then.get("additionalProperties") is False
        if is_closed and set(now.get("required", ())) - set(then.get("required", ())):
            yield f"{at}/required"
    elif isinstance(then, list) and isinstance(now, list):
        for item in then:
            if all(any(losses(item, other, at)) for other in now):
                yield f"{at}/{item}"
    elif then != now:
        yield at


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_no_operation_schema_field_or_code_has_disappeared(release):
    found = losses(in_place(released_contract(release)), in_place(contract()))
    assert [at for at in found if not any(re.fullmatch(each, at) for each in EXPLAINED)] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("operationId: listMoves\n", "operationId: moves\n"),
        ("\n    Pips:", "\n    PipCounts:"),
        ("        next_paths: {", "        paths: {"),
        ("[no_entry, closed_board, blocked]", "[no_entry, blocked]"),
        ("maxItems: 256", "maxItems: 255"),
        ("while the cube is centred.\n", "while the cube is centred.\n          enum: [false]\n"),
        ("maxItems: 256", "maxItems: 256, minItems: 1"),
        ("required: [board, turn]", "required: [board, turn, cube]"),
    ],
)
def test_a_loss_would_be_noticed(old, new):
    changed = (RELEASES[0] / "openapi.yaml").read_text().replace(old, new)
    assert any(losses(released_contract(RELEASES[0]), yaml.load(changed, yaml.CSafeLoader)))
