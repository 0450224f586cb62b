"""Stock fields, tightened where marshmallow is laxer than JSON Schema or the limits."""

import re
from collections.abc import Mapping
from typing import Any, Final, TypeVar

from marshmallow import ValidationError, fields, missing

from bgrules.documents.schemas.base import NOT_AN_OBJECT, UNKNOWN, explained, without_surplus
from bgrules.documents.schemas.numbers import is_whole

T = TypeVar("T")

_SURROGATE: Final = re.compile("[\ud800-\udfff]")


class Integer(fields.Integer):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        if not is_whole(value):
            raise self.make_error("invalid")
        return int(value)


class Number(fields.Float):
    """The stock field takes `"1.5"` too."""

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> float:
        if not isinstance(value, int | float):
            raise self.make_error("invalid")
        return super()._deserialize(value, attr, data, **kwargs)


class Boolean(fields.Boolean):
    """The stock field takes `1` and `"yes"` too."""

    default_error_messages = {"invalid": "Must be true or false."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Text(fields.String):
    """Free text. The stock field takes bytes too, and strings that UTF-8 cannot hold."""

    default_error_messages = {"invalid": "Must be a string."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str) or _SURROGATE.search(value):
            raise self.make_error("invalid")
        return value


class List(fields.List[T]):
    """Checks its length first and stops at the first bad item, so that a refusal is cheap."""

    default_error_messages = {"invalid": "Must be a list."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list | tuple):
            raise self.make_error("invalid")
        self._validate(value)
        items = []
        for index, each in enumerate(value):
            try:
                items.append(self.inner.deserialize(each, **kwargs))
            except ValidationError as error:
                raise ValidationError({index: error.messages}) from None
        return items


class Nested(fields.Nested):
    """Spends no time on unknown fields beyond those that are reported."""

    def _deserialize(
        self, value: Any, attr: Any, data: Any, partial: Any = None, **kwargs: Any
    ) -> Any:
        schema = self.schema
        return schema.load(without_surplus(schema, value), partial=partial, unknown=self.unknown)


class Members(fields.Field[dict[str, Any]]):
    """A small object that is loaded very often, and has no use for defaults or hooks."""

    default_error_messages = {"invalid": NOT_AN_OBJECT}  # noqa: RUF012

    def __init__(self, members: Mapping[str, fields.Field[Any]], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.fields = {name: explained(field) for name, field in members.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        loaded, errors = {}, {}
        for name, field in self.fields.items():
            try:
                if name in value or field.required:
                    loaded[name] = field.deserialize(value.get(name, missing))
            except ValidationError as error:
                errors[name] = error.messages
        if errors or len(value) > len(loaded):
            unknown = without_surplus(self, value).keys() - self.fields
            raise ValidationError(errors | {name: [UNKNOWN] for name in unknown})
        return loaded


class Either(fields.Field[Any]):
    """The contract's `oneOf`, where the alternatives differ in their JSON type."""

    def __init__(
        self, forms: Mapping[type, fields.Field[Any]], invalid: str, **kwargs: Any
    ) -> None:
        super().__init__(error_messages={"invalid": invalid}, **kwargs)
        self.forms = {kind: explained(field) for kind, field in forms.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        for kind, field in self.forms.items():
            if isinstance(value, kind):
                return field.deserialize(value, **kwargs)
        raise self.make_error("invalid")
