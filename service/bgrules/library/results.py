"""What the library gives back where the API gives JSON, or raises where it answers."""

from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from bgrules.documents import Json
from bgrules.formats.notation.writer import explain
from bgrules.rules.errors import IllegalAction


def as_plain_json(document: Json) -> Json:
    """A copy that shares nothing, with lists where the rendering has tuples."""
    copy: Json = orjson.loads(orjson.dumps(document))
    return copy


def frozen_json(document: Json | None) -> bytes:
    """For a value to keep: bytes are immutable and hashable."""
    return orjson.dumps(document)


def thawed_json(frozen: bytes) -> Json | None:
    document: Json | None = orjson.loads(frozen)
    return document


@contextmanager
def with_examples() -> Iterator[None]:
    """Write the legal play that a refusal carries into its message."""
    try:
        yield
    except IllegalAction as refusal:
        refusal.message, refusal.example = explain(refusal), ()
        raise
