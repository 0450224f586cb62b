"""The schema that all others derive from, and the one way to load a document."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import Any, Final, Generic, TypeVar

from marshmallow import Schema, ValidationError, fields, post_load
from marshmallow.exceptions import SCHEMA
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.errors import FieldError, InvalidInput
from bgrules.operations.pointers import pointer

T_co = TypeVar("T_co", covariant=True)

NOT_AN_OBJECT: Final = "Must be an object."
UNKNOWN: Final = "Unknown field."

_MOST_FIELD_ERRORS: Final = 20


class BaseSchema(Schema):
    """A stock schema whose messages say what a field must be."""

    error_messages = {"type": NOT_AN_OBJECT, "unknown": UNKNOWN}  # noqa: RUF012

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        explained(field_obj)

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """marshmallow's own error forms a cycle, which would keep the whole document in memory."""
        raise ValidationError(error.messages)


class RequestSchema(BaseSchema, Generic[T_co]):
    """The schema of a whole document, which `load` gives as one typed value."""

    @abstractmethod
    def build(self, data: Json) -> T_co:
        """Check fields that each fit the schema against the game. Raises an `Error`."""

    @post_load
    def _build(self, data: Json, **_: Any) -> T_co:
        return self.build(data)


def without_surplus(schema: Any, data: Any) -> Any:
    """Only the first unknown fields are reported, so an error for each of thousands is waste."""
    if isinstance(data, dict) and len(data) > _MOST_FIELD_ERRORS:
        keys = {field.data_key or name for name, field in schema.fields.items()}
        unknown = islice((key for key in data if key not in keys), _MOST_FIELD_ERRORS)
        return {key: data[key] for key in (*keys.intersection(data), *unknown)}
    return data


def explained(field: fields.Field[Any]) -> fields.Field[Any]:
    """Give a field one sentence for a wrong type and a wrong value, made from its validator."""
    for key, words in {"required": "Is required.", "null": "Must not be null."}.items():
        if field.error_messages[key] == fields.Field.default_error_messages[key]:
            field.error_messages[key] = words
    for validator in field.validators:
        match validator, field:
            case Range(min=lowest, max=highest), fields.Float():
                expected = f"a number from {lowest} to {highest}"
            case Range(min=lowest, max=highest), _:
                expected = f"a whole number from {lowest} to {highest}"
            case OneOf(choices_text=choices), _:
                expected = f"one of: {choices}"
            case Length(min=int(shortest), max=longest), fields.String():
                expected = f"a string of {shortest} to {longest} characters"
            case Length(max=longest), fields.String():
                expected = f"a string of at most {longest} characters"
            case Length(min=shortest, max=longest), _ if shortest == longest:
                expected = f"a list of {longest} items"
            case Length(min=shortest, max=longest), _:
                expected = f"a list of {shortest or 0} to {longest} items"
            case _:
                continue
        validator.error = field.error_messages["invalid"] = f"Must be {expected}."
    if isinstance(field, fields.List):
        explained(field.inner)
    return field


def load(schema: RequestSchema[T_co], document: object) -> T_co:
    """Raises `InvalidInput` if the document breaks the schema, or the game's own `Error`."""
    try:
        loaded: T_co = schema.load(without_surplus(schema, document))
    except ValidationError as error:
        raise invalid_input(error.messages) from None
    return loaded


def invalid_input(messages: object) -> InvalidInput:
    return InvalidInput(*islice(_field_errors(messages, ()), _MOST_FIELD_ERRORS))


def _field_errors(messages: object, path: tuple[str | int, ...]) -> Iterator[FieldError]:
    if isinstance(messages, dict):
        unknown = [UNKNOWN]
        for name, nested in messages.items():
            if nested != unknown:
                yield from _field_errors(nested, path if name == SCHEMA else (*path, name))
        # marshmallow finds these in a set, whose order differs from process to process.
        for name in sorted((name for name in messages if messages[name] == unknown), key=str):
            yield from _field_errors(unknown, (*path, name))
    elif isinstance(messages, list):
        for message in messages:
            yield from _field_errors(message, path)
    else:
        yield FieldError(pointer(path), str(messages))
