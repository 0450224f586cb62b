"""The OpenAPI contract, and the check of responses against a strict copy of it."""

from functools import cache
from pathlib import Path
from typing import Any, Final

import jsonschema_rs
import orjson
import yaml

from bgrules.api.problems import PROBLEM_TYPE
from bgrules.documents import Json
from bgrules.operations.pointers import pointer

_PROBLEM_ONLY: Final[Json] = {
    "content": {PROBLEM_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
}


class ContractViolation(Exception):
    """A response that the contract does not allow. The message holds no value from it."""


@cache
def contract_yaml() -> bytes:
    """A wheel has the contract inside the package; a checkout has it at its top."""
    package = Path(__file__).parent.parent
    shipped = package / "openapi.yaml"
    return (shipped if shipped.exists() else package.parent.parent / "openapi.yaml").read_bytes()


@cache
def contract() -> Json:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    document: Json = yaml.load(contract_yaml(), loader)
    return document


def check_response(method: str, path: str, status: int, media_type: str, body: object) -> None:
    """Raise `ContractViolation` unless the operation may answer so.

    A JSON `body` is bytes or the document itself. Outside any operation, only a problem may be
    answered.
    """
    validator = _validator_for(method, path, status, media_type)
    if validator is None:
        return
    if isinstance(body, bytes):
        try:
            body = orjson.loads(body)
        except orjson.JSONDecodeError:
            raise ContractViolation("the body is not JSON") from None
    _check(validator, body)


def check_item(schema: str, item: object) -> None:
    """Raise `ContractViolation` unless a part of an answer fits the schema of that name."""
    _check(_validator_named(schema), item)


def _check(validator: jsonschema_rs.Validator, body: Any) -> None:
    if not validator.is_valid(body):
        error = next(validator.iter_errors(body))
        raise ContractViolation(
            f"{pointer(error.instance_path) or 'the body'} fails {pointer(error.schema_path)}"
        )


@cache
def _validator_for(
    method: str, path: str, status: int, media_type: str
) -> jsonschema_rs.Validator | None:
    operation = contract()["paths"].get(path, {}).get(method.lower())
    response = operation["responses"].get(str(status)) if operation else _PROBLEM_ONLY
    if response is None:
        raise ContractViolation(f"status {status} is not listed")
    if "$ref" in response:
        response = contract()["components"]["responses"][response["$ref"].rpartition("/")[2]]
    if "content" not in response:
        return None
    if media_type not in response["content"]:
        raise ContractViolation(f"{media_type} is not listed for status {status}")
    if not media_type.endswith("json"):
        return None
    return _compiled(orjson.dumps(response["content"][media_type]["schema"]))


@cache
def _validator_named(schema: str) -> jsonschema_rs.Validator:
    return _compiled(orjson.dumps({"$ref": f"#/components/schemas/{schema}"}))


@cache
def _compiled(schema: bytes) -> jsonschema_rs.Validator:
    components = {"schemas": contract()["components"]["schemas"]}
    return jsonschema_rs.Draft202012Validator(
        _strict({**orjson.loads(schema), "components": components})
    )


def _strict(schema: Any) -> Any:
    """Close what the contract leaves open for later releases: objects and lists of codes."""
    if isinstance(schema, list):
        return [_strict(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {keyword: _strict(part) for keyword, part in schema.items()}
    if names := strict.pop("propertyNames", None):  # The same, in a form that is quicker to check.
        strict["properties"] = dict.fromkeys(names["enum"], strict.pop("additionalProperties"))
    if "properties" in strict and strict.get("type") == "object":
        strict.setdefault("additionalProperties", False)
    if "x-extensible-enum" in strict:
        strict["enum"] = strict.pop("x-extensible-enum")
    return strict
