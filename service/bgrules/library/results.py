"""What the library gives back where the API gives JSON, or raises where it answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import orjson

from bgrules.documents import Json
from bgrules.formats.notation.writer import explain
from bgrules.rules.errors import IllegalAction, Remedy, RulesError

_REMEDIES: Final[dict[Remedy, str]] = {
    "roll": 'Call act(player, "roll", stream=...), as the outcome\'s `awaiting` says.',
    "held_roll": "Give that one, or none.",
    "stream_in_step": "Take the position and the stream from one and the same outcome.",
    "server_decides": "For what the server decides, give relayed=False.",
    "ending": "Give the position that has its `result`.",
    "new_match": "Call start_game without `previous` to start another.",
}


def as_plain_json(document: Json) -> Json:
    """A copy that shares nothing, with lists for tuples. A lone surrogate raises `TypeError`."""
    copy: Json = orjson.loads(orjson.dumps(document))
    return copy


def frozen_json(document: Json | None) -> bytes:
    """For a value to keep: bytes are immutable and hashable."""
    return orjson.dumps(document)


def thawed_json(frozen: bytes) -> Json | None:
    document: Json | None = orjson.loads(frozen)
    return document


@contextmanager
def explained_in_full() -> Iterator[None]:
    """Write into a refusal's message the legal play that it carries, and what to call."""
    try:
        yield
    except RulesError as refusal:
        refusal.message = explain(refusal)
        if remedy := vars(refusal).pop("remedy", None):
            refusal.message += f" {_REMEDIES[remedy]}"
        if isinstance(refusal, IllegalAction):
            refusal.example = ()
        raise
