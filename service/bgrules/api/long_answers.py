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
"""The fields that hold an iterator in place of a list, and the contract's name for an item."""


def long_response(document: Json) -> JsonResponse:
    sent, outline = _without_iterators(document, Guard.of_current_app())
    return JsonResponse(outline, encoded=orjson.dumps(sent))


def _without_iterators(document: Json, guard: Guard | None) -> tuple[Json, Json]:
    """To send, with each iterator encoded. And what is left to check, with each as `[]`."""
    sent, outline = dict(document), dict(document)
    for name in document.keys() & _ITEM_SCHEMAS:
        sent[name], outline[name] = _encoded(_ITEM_SCHEMAS[name], document[name], guard), []
    if "record" in document:
        sent["record"], outline["record"] = _without_iterators(document["record"], guard)
    return sent, outline


def _encoded(schema: str, items: Iterator[Json], guard: Guard | None) -> orjson.Fragment:
    encoded = BytesIO()
    encoded.write(b"[")
    for index, item in enumerate(items):
        sent, outline = _without_iterators(item, guard)
        if guard:
            guard.check_item(schema, outline)
        encoded.writelines((b"," * bool(index), orjson.dumps(sent)))
    encoded.write(b"]")
    return orjson.Fragment(encoded.getvalue())
