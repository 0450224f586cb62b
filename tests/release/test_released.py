"""What a release answered and promised still holds.

Each folder here has a release's contract and a set of its requests with their answers, written by
that release. Add a folder for a new release, and never edit one.
"""

import json
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from bgrules import __version__
from bgrules.api.contract import contract

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/openapi.yaml"))
EXCHANGES = [
    pytest.param(release, json.loads(line), id=f"{release.name} line {number}")
    for release in RELEASES
    for number, line in enumerate((release / "answers.jsonl").read_text().splitlines(), start=1)
]
PROSE = {"description", "summary", "title", "example", "examples", "info"}
UPPER_BOUNDS = {"maximum", "maxLength", "maxItems"}
# Sentences for people may be reworded. Programs branch on the codes beside them.
SENTENCES = {"message", "detail"}
# These allow the same values as before, in a form that code generators can use.
RESTATED = {
    "/schemas/OptionalDice/anyOf",
    "/schemas/Result/properties/reason/x-extensible-enum",
    "/schemas/Result/properties/cube/minimum",
    # Both still hold, one level down, for a request without the new field `fixed`.
    "/schemas/RollRequest/else/required",
    "/schemas/RollRequest/else/not",
}


@cache
def released_contract(release):
    return yaml.safe_load((release / "openapi.yaml").read_text())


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
            key: then[key] if key in SENTENCES and now[key] else as_released(now[key], then[key])
            for key in then.keys() & now.keys()
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.mark.parametrize(("release", "then"), EXCHANGES)
def test_a_released_answer_is_unchanged_and_fits_the_released_contract(api, release, then):
    body = {"data": then["text"], "content_type": "text/plain"} if "text" in then else {}
    response = api.http.open(
        then["path"], method=then["method"], **body or {"json": then.get("json")}
    )
    # An SGF export names the release that wrote it.
    now = response.json if response.is_json else response.text.replace(__version__, release.name)
    assert (response.status_code, response.mimetype) == (then["status"], then["type"])
    assert as_released(now, then["answer"]) == then["answer"]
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
            elif not (is_keyword and key in UPPER_BOUNDS and now[key] >= part):
                yield from losses(part, now[key], f"{at}/{key}")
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
    assert set(losses(in_place(released_contract(release)), in_place(contract()))) <= RESTATED


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("operationId: listMoves\n", "operationId: moves\n"),
        ("\n    Pips:", "\n    PipCounts:"),
        ("        next_paths: {", "        paths: {"),
        ("[no_entry, closed_board, blocked]", "[no_entry, blocked]"),
        ("maxItems: 256", "maxItems: 255"),
        ("required: [board, turn]", "required: [board, turn, cube]"),
    ],
)
def test_a_loss_would_be_noticed(old, new):
    changed = (RELEASES[0] / "openapi.yaml").read_text().replace(old, new)
    assert any(losses(released_contract(RELEASES[0]), yaml.load(changed, yaml.CSafeLoader)))
