"""A caller's arguments go through the same schemas as a request, and so get the same codes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from typing import Any, Final, TypeVar

import orjson
from marshmallow import Schema, ValidationError

from bgrules.documents import Json, render
from bgrules.documents.schemas.base import invalid_input, load
from bgrules.documents.schemas.numbers import dice_from_json
from bgrules.formats.notation.writer import explain
from bgrules.rules.errors import IllegalAction
from bgrules.rules.match import Match
from bgrules.rules.options import Rules
from bgrules.rules.plays import Dice

T = TypeVar("T")

_instance: Final = cache(lambda schema: schema())


def checked(schema: type[Schema], **arguments: Any) -> Any:
    """Load the arguments as a request's fields. One that is None is not given."""
    given = {name: _as_json(value) for name, value in arguments.items() if value is not None}
    return load(_instance(schema), given)


def checked_field(load_value: Callable[[Any], T], name: str, value: Any) -> T:
    try:
        return load_value(value)
    except ValidationError as error:
        raise invalid_input({name: error.messages}) from None


def checked_dice(dice: Any) -> Dice | None:
    return None if dice is None else checked_field(dice_from_json, "dice", dice)


def one_of(name: str, value: Any, choices: Mapping[Any, T]) -> T:
    if isinstance(value, str) and value in choices:
        return choices[value]
    raise invalid_input({name: f"Must be one of: {', '.join(choices)}."})


def as_list(items: Any) -> Any:
    """Engines hold their boards in all kinds of sequence, such as NumPy's."""
    return (
        list(items)
        if isinstance(items, Iterable) and not isinstance(items, str | Mapping)
        else items
    )


def steps_as_json(steps: Any) -> Any:
    """A step may be a `Step`, the API's object, or a tuple that starts with from and to."""
    return pairs_as_json(steps, ("from", "to", "die", "hit"))


def pairs_as_json(items: Any, names: tuple[str, ...]) -> Any:
    """Name the members of each tuple in a list. Anything else is left for the schema to judge."""
    if not isinstance(items, list | tuple):
        return items
    return [
        dict(zip(names, item, strict=False))
        if isinstance(item, list | tuple) and len(item) <= len(names)
        else item
        for item in items
    ]


def as_plain_json(document: Json) -> Json:
    """A copy that shares nothing, with lists where the rendering has tuples."""
    copy: Json = orjson.loads(orjson.dumps(document))
    return copy


@contextmanager
def with_examples() -> Iterator[None]:
    """Write the legal play that a refusal carries into its message."""
    try:
        yield
    except IllegalAction as refusal:
        refusal.message, refusal.example = explain(refusal), ()
        raise


def _as_json(value: Any) -> Any:
    if isinstance(value, Rules):
        return asdict(value)
    if isinstance(value, Match):
        return render.match(value)
    return dict(value) if isinstance(value, Mapping) else value
