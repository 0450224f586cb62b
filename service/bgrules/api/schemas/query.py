"""A GET's query string, loaded as the body of the equivalent POST."""

import re
from typing import Any, Final

from marshmallow import ValidationError
from werkzeug.datastructures import MultiDict

from bgrules.api.problems import Json, Problem, schema_problem
from bgrules.api.schemas.base import Closed, load
from bgrules.api.schemas.position import RulesSchema

_OPTIONS: Final = frozenset(RulesSchema().fields)
_BOOLEANS: Final = {"true": True, "false": False}


def load_query(schema: Closed, query: "MultiDict[str, str]") -> Json:
    """Like `load`. The options of `rules` are parameters of their own."""
    body: Json = {}
    options: Json = {}
    for name, values in query.lists():
        if name == "include":
            body[name] = [item for value in values for item in value.split(",") if value]
        elif len(values) > 1:
            raise schema_problem(ValidationError({name: ["Must be given only once."]}))
        elif name in _OPTIONS:
            options[name] = _option(values[0])
        else:
            body[name] = _dice(values[0]) if name == "dice" else values[0]
    try:
        return load(schema, {"rules": options, **body})
    except Problem as problem:
        for error in problem.document.get("errors", ()):
            error["pointer"] = re.sub("^/rules(?=/)", "", error["pointer"])
        problem.document["detail"] = re.sub("^/rules(?=/)", "", problem.document["detail"])
        raise


def _option(value: str) -> Any:
    return int(value) if re.fullmatch("[0-9]{1,9}", value) else _BOOLEANS.get(value, value)


def _dice(value: str) -> list[int]:
    if found := re.fullmatch("([1-6])[-,]?([1-6])", value):
        return [int(found[1]), int(found[2])]
    raise schema_problem(ValidationError({"dice": ["Must be two digits from 1 to 6, such as 62."]}))
