"""Each request's marshmallow schema has the contract's fields and bounds, and is a stock one."""

import pytest
from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from bgrules.api.contract import contract
from bgrules.documents.errors import InvalidInput
from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas import (
    batch,
    diagram,
    engines,
    games,
    matches,
    position,
    record,
    strict,
)
from bgrules.documents.schemas.base import BaseSchema, load

SCHEMAS = contract()["components"]["schemas"]


def body_of(path):
    return contract()["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]


def query_of(path):
    parameters = contract()["paths"][path]["get"]["parameters"]
    return {"properties": {each["name"]: each["schema"] for each in parameters}}


REQUESTS = {
    **{path: (operation.schema, body_of(path)) for path, operation in OPERATIONS.items()},
    "/v1/matches": (matches.StartSchema(), body_of("/v1/matches")),
    "/v1/matches/actions": (matches.MessageRequestSchema(), body_of("/v1/matches/actions")),
    "/v1/matches/rulings": (matches.RulingRequestSchema(), body_of("/v1/matches/rulings")),
    "/v1/matches/view": (matches.ViewSchema(), body_of("/v1/matches/view")),
    "/v1/matches/record": (matches.MatchRecordSchema(), body_of("/v1/matches/record")),
    "/v1/games": (games.NewGameSchema(), body_of("/v1/games")),
    "/v1/dice": (games.DiceSchema(), body_of("/v1/dice")),
    "/v1/diagram": (diagram.DiagramSchema(), body_of("/v1/diagram")),
    "/v1/batch": (batch.BatchSchema(), body_of("/v1/batch")),
    "/v1/cases": (engines.CasesSchema(), query_of("/v1/cases")),
    "/v1/records/export": (record.ExportSchema(), body_of("/v1/records/export")),
    "/v1/records/replay": (record.ReplayRecordSchema(), SCHEMAS["ReplayRecordRequest"]),
    "/v1/records/replay, text": (record.ReplayTextSchema(), SCHEMAS["ReplayTextRequest"]),
}
BOUNDS = {"minimum", "maximum", "enum", "minLength", "maxLength", "minItems", "maxItems", "pattern"}
JSON_TYPES = {dict: "object", str: "string", list: "array"}


def resolved(node):
    """The schema itself, and whether it allows null."""
    if "$ref" in node:
        named, allows_null = resolved(SCHEMAS[node["$ref"].rpartition("/")[2]])
        more = {"required": named["required"] + node["required"]} if "required" in node else {}
        return named | more, allows_null
    if "anyOf" in node:
        return resolved(node["anyOf"][0])[0], True
    return node, "null" in node.get("type", ())


def bounds_of(field):
    bounds = {}
    for each in field.validators:
        if isinstance(each, validate.Range):
            bounds |= {"minimum": each.min, "maximum": each.max}
        elif isinstance(each, validate.OneOf):
            bounds["enum"] = list(each.choices)
        elif isinstance(each, validate.Regexp):
            bounds["pattern"] = "^" + each.regex.pattern.replace("\\Z", "$")
        else:
            unit = "Length" if isinstance(field, fields.String) else "Items"
            bounds |= {f"min{unit}": each.min, f"max{unit}": each.max}
    return {name: bound for name, bound in bounds.items() if bound is not None}


def check_schema(schema, node, at):
    own = {field.data_key or name: field for name, field in schema.fields.items()}
    assert own.keys() == node["properties"].keys(), at
    assert {name for name in own if own[name].required} == set(node.get("required", ())), at
    for name, field in own.items():
        check_field(field, node["properties"][name], f"{at}/{name}")


def check_field(field, node, at):
    node, allows_null = resolved(node)
    assert field.allow_none == allows_null, at
    if "const" not in node and not at.endswith(("action/type", "ruling/type")):
        stated = {name: sorted(v) if name == "enum" else v for name, v in node.items()}
        own = {name: sorted(v) if name == "enum" else v for name, v in bounds_of(field).items()}
        is_ours = type(field).__module__.endswith(".values")
        assert is_ours or own == {name: stated[name] for name in BOUNDS & stated.keys()}, at
    if isinstance(field, position.PositionField):
        as_object, as_id = node["oneOf"]
        check_schema(field.schema, resolved(as_object)[0], at)
        check_field(field.as_id, as_id, at)
    elif isinstance(field, fields.Nested):
        check_schema(field.schema, node, at)
    elif isinstance(field, strict.Members):
        check_schema(field, node, at)
    elif isinstance(field, fields.List):
        check_field(field.inner, node["items"], at)
    elif isinstance(field, strict.Either):
        forms = {resolved(each)[0]["type"]: each for each in node["oneOf"]}
        assert forms.keys() == set(map(JSON_TYPES.get, field.forms)), at
        for kind, form in field.forms.items():
            check_field(form, forms[JSON_TYPES[kind]], at)
    elif isinstance(field, games.ActionField):
        assert node["discriminator"]["mapping"].keys() == field.schemas.keys()
        for name, target in node["discriminator"]["mapping"].items():
            check_schema(field.schemas[name], resolved({"$ref": target})[0], at)


@pytest.mark.parametrize("name", REQUESTS)
def test_fields_and_bounds_are_the_contracts(name):
    schema, node = REQUESTS[name]
    check_schema(schema, resolved(node)[0], name)


def test_every_operation_with_a_body_is_checked():
    assert {path for path, item in contract()["paths"].items() if "post" in item} <= REQUESTS.keys()


@pytest.mark.parametrize(
    "change",
    [
        {"extra": fields.String()},
        {"length": strict.Integer(required=True, validate=validate.Range(1, 99))},
        {"crawford": strict.Boolean(allow_none=True)},
    ],
)
def test_a_difference_would_be_noticed(change):
    with pytest.raises(AssertionError):
        check_schema(position.MatchSchema.from_dict(change)(), SCHEMAS["Match"], "")


def test_marshmallows_validators_and_hooks_run_at_every_level():
    class Inner(BaseSchema):
        count = strict.Integer(validate=validate.NoneOf([3], error="Not three."))

        @validates_schema
        def check(self, data, **_):
            if data["count"] == 4:
                raise ValidationError("Not four.", "count")

        @post_load
        def double(self, data, **_):
            return data["count"] * 2

    outer = BaseSchema.from_dict({"items": strict.List(strict.Nested(Inner))})()
    assert load(outer, {"items": [{"count": 1}]}) == {"items": [2]}
    for count, words in ((3, "Not three"), (4, "Not four")):
        with pytest.raises(InvalidInput, match=f"/items/0/count: {words}"):
            load(outer, {"items": [{"count": count}]})
