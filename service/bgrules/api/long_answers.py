"""Answers that are too long to hold as objects: each item is rendered, checked and encoded in turn.

The whole answer is encoded before any of it is sent, so a failure is still an honest status.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import Final

import orjson

from bgrules.api.middleware.guard import Guard
from bgrules.api.responses import JsonResponse
from bgrules.documents import Json

_ITEM_SCHEMAS: Final = {
    "faults": "Finding",
    "warnings": "Finding",
    "games": "RecordedGame",
    "turns": "RecordedTurn",
    "responses": "BatchResponse",
    "cases": "HardCase",
}
"""The fields that may hold an iterator in place of a list, and the contract's name for an item."""


def long_response(document: Json) -> JsonResponse:
    encoded = BytesIO()
    outline = _write(document, encoded, Guard.of_current_app())
    return JsonResponse(outline, encoded=encoded.getvalue())


def _write(document: Json, encoded: BytesIO, guard: Guard | None) -> Json:
    """Encode the document, and return what is left to check: it, with its iterators as `[]`."""
    try:
        encoded.write(orjson.dumps(document))
    except TypeError:  # It holds an iterator.
        pass
    else:
        return document
    outline: Json = {}
    for name, value in document.items():
        encoded.write(b'%b"%b":' % (b"," if outline else b"{", name.encode()))
        if isinstance(value, dict):
            outline[name] = _write(value, encoded, guard)
        elif isinstance(value, Iterator):
            _write_items(_ITEM_SCHEMAS[name], value, encoded, guard)
            outline[name] = []
        else:
            encoded.write(orjson.dumps(value))
            outline[name] = value
    encoded.write(b"}")
    return outline


def _write_items(schema: str, items: Iterator[Json], encoded: BytesIO, guard: Guard | None) -> None:
    encoded.write(b"[")
    for index, item in enumerate(items):
        if index:
            encoded.write(b",")
        outline = _write(item, encoded, guard)
        if guard:
            guard.check_item(schema, outline)
    encoded.write(b"]")
