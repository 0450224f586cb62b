"""Fields that are as strict as JSON Schema: `"3"` is no number, `1` no boolean, and `3.0` is 3."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from marshmallow import Schema, ValidationError, fields, missing

from bgrules.api.problems import NOT_AN_OBJECT, Json, schema_problem

T = TypeVar("T")
Parser = Callable[[Any], T]
"""Turns a JSON value into one of ours, or raises `ValidationError`."""


class Closed(Schema):
    """An object without unknown fields."""

    error_messages = {  # noqa: RUF012
        "type": NOT_AN_OBJECT,
        "unknown": "Unknown field.",
    }

    def __init__(self) -> None:
        super().__init__()
        named = self.load_fields.items()
        self._by_key = {field.data_key or name: (name, field) for name, field in named}
        self._required = {key for key, (_, field) in self._by_key.items() if field.required}
        self._defaults = {
            name: field.load_default for name, field in named if field.load_default is not missing
        }

    def load(self, data: Any, **options: Any) -> Json:
        """Visit only the fields that are given, which takes a third of the time.

        Anything amiss is left to marshmallow's own loop, which reports every field at fault.
        """
        if type(data) is dict and self._required <= data.keys() <= self._by_key.keys():
            loaded = self._defaults.copy()
            try:
                for key, value in data.items():
                    name, field = self._by_key[key]
                    loaded[name] = field.deserialize(value)
            except ValidationError:
                pass
            else:
                return loaded
        return dict(super().load(data, **options))

    def resolve(self, loaded: Json) -> Json:
        """Check a whole request against the game, once all of it fits the schema."""
        return loaded


class Value(fields.Field[T]):
    """A field that is loaded by a parser alone, which spares it marshmallow's hooks."""

    default_error_messages = {  # noqa: RUF012
        "required": "Is required.",
        "null": "Must not be null.",
    }

    def __init__(self, parser: Parser[T], **options: Any) -> None:
        super().__init__(**options)
        self._parser = parser

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing:
            if self.required:
                raise self.make_error("required")
            return self.load_default
        if value is None:
            if self.allow_none:
                return None
            raise self.make_error("null")
        return self._parser(value)


def load(schema: Closed, document: object) -> Json:
    """Raises a `Problem`: 400 if the document breaks the schema, 422 if it breaks the game."""
    try:
        loaded = schema.load(document)
    except ValidationError as error:
        raise schema_problem(error) from None
    return schema.resolve(loaded)


def nested(schema: Closed, build: Callable[..., T]) -> Parser[T]:
    """An object, whose fields become the keyword arguments of `build`."""
    return lambda value: build(**schema.load(value))


def members(schema: Closed) -> Parser[Json]:
    """An object, as its loaded fields."""
    return schema.load


def whole(lowest: int, highest: int) -> Parser[int]:
    def parse(value: Any) -> int:
        if type(value) is int and lowest <= value <= highest:
            return value
        if type(value) is float and lowest <= value <= highest and value.is_integer():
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
