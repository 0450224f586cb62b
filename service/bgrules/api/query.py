"""A GET's query string, loaded as the body of the equivalent POST."""

import re
from typing import Any, Final

from werkzeug.datastructures import MultiDict

from bgrules.documents import Json
from bgrules.documents.errors import FieldError, InvalidInput
from bgrules.documents.schemas.base import RequestSchema, T_co, invalid_input, load
from bgrules.errors import Error
from bgrules.rules.options import OPTIONS

_LONGEST_ID: Final = 4096
_BOOLEANS: Final = {"true": True, "false": False}


def load_query(schema: RequestSchema[T_co], query: "MultiDict[str, str]") -> T_co:
    """Like `load`. The options of `rules` are parameters of their own."""
    body: Json = {}
    options: Json = {}
    for name, values in query.lists():
        if name == "include":
            body[name] = [item for value in values for item in value.split(",") if value]
        elif len(values) > 1:
            raise invalid_input({name: "Must be given only once."})
        elif name == "position" and len(values[0]) > _LONGEST_ID:
            raise invalid_input({name: f"Longer than {_LONGEST_ID} characters: post it instead."})
        elif name in OPTIONS and "rules" in schema.fields:
            options[name] = _option(values[0])
        elif name in ("seed", "count"):
            body[name] = _option(values[0])
        else:
            body[name] = _dice(values[0]) if name == "dice" else values[0]
    try:
        return load(schema, {"rules": options, **body} if options else body)
    except InvalidInput as error:
        renamed = (FieldError(_parameter(at), detail) for at, detail in error.errors)
        raise InvalidInput(*renamed) from None
    except Error as error:
        error.pointer = error.pointer and _parameter(error.pointer)
        raise


def _parameter(pointer: str) -> str:
    return re.sub("^/rules(?=/)", "", pointer)


def _option(value: str) -> Any:
    return int(value) if re.fullmatch("[0-9]{1,9}", value) else _BOOLEANS.get(value, value)


def _dice(value: str) -> list[int]:
    if found := re.fullmatch("([1-6])[-,]?([1-6])", value):
        return [int(found[1]), int(found[2])]
    raise invalid_input({"dice": "Must be two digits from 1 to 6, such as 62."})
