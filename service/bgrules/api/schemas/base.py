"""Fields that are as strict as JSON Schema: `"3"` is no number, `1` no boolean, and `3.0` is 3."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields

from bgrules.api.problems import Json, schema_problem

T = TypeVar("T")
Parser = Callable[[Any], T]
"""Turns a JSON value into one of ours, or raises `ValidationError`."""


class Closed(Schema):
    """An object without unknown fields."""

    error_messages = {  # noqa: RUF012
        "type": "Must be an object.",
        "unknown": "Unknown field.",
    }


class Value(fields.Field[T]):
    """A field that is loaded by a parser."""

    default_error_messages = {  # noqa: RUF012
        "required": "Is required.",
        "null": "Must not be null.",
    }

    def __init__(self, parser: Parser[T], **options: Any) -> None:
        super().__init__(**options)
        self.parser = parser

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> T:
        return self.parser(value)


def load(schema: Schema, document: object) -> Json:
    """Raises a `Problem`: 400 if the document breaks the schema, 422 if it breaks the game."""
    try:
        loaded: Json = schema.load(document)  # type: ignore[arg-type]
    except ValidationError as error:
        raise schema_problem(error) from None
    return loaded


def nested(schema: Schema, build: Callable[..., T]) -> Parser[T]:
    """An object, whose fields become the keyword arguments of `build`."""
    return lambda value: build(**schema.load(value))


def members(schema: Schema) -> Parser[Json]:
    """An object, as its loaded fields."""
    return schema.load


def whole(lowest: int, highest: int) -> Parser[int]:
    def parse(value: Any) -> int:
        if type(value) in (int, float) and lowest <= value <= highest and value == int(value):
            return int(value)
        raise ValidationError(f"Must be a whole number from {lowest} to {highest}.")

    return parse


def one_of(choices: Iterable[T]) -> Parser[T]:
    known = {choice: choice for choice in choices}

    def parse(value: Any) -> T:
        if type(value) in (str, int, float) and value in known:
            return known[value]
        raise ValidationError(f"Must be one of: {', '.join(map(str, known))}.")

    return parse


def flag(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    raise ValidationError("Must be true or false.")


def text(longest: int) -> Parser[str]:
    def parse(value: Any) -> str:
        if isinstance(value, str) and len(value) <= longest:
            return value
        raise ValidationError(f"Must be a string of at most {longest} characters.")

    return parse


def array(item: Parser[T], shortest: int, longest: int) -> Parser[list[T]]:
    """A list, whose length is checked before its items, and its items up to the first bad one."""
    count = f"{shortest} to {longest}" if shortest < longest else str(longest)

    def parse(value: Any) -> list[T]:
        if not isinstance(value, list) or not shortest <= len(value) <= longest:
            raise ValidationError(f"Must be a list of {count} items.")
        items: list[T] = []
        try:
            for each in value:
                items.append(item(each))
        except ValidationError as error:
            raise ValidationError({len(items): error.messages}) from None
        return items

    return parse
