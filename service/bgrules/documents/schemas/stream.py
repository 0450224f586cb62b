"""A dice stream. No message here quotes a value, so the seed reaches no error."""

from typing import Any, Final

from marshmallow import post_load
from marshmallow.validate import Length, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema
from bgrules.documents.schemas.strict import Integer, Text
from bgrules.rules.dice_stream import Stream

_LONGEST_TEXT: Final = 1024


class StreamSchema(BaseSchema):
    seed = Text(required=True, validate=Length(1, _LONGEST_TEXT))
    salt = Text(validate=Length(max=_LONGEST_TEXT))
    index = Integer(validate=Range(0, 2_000_000_000))

    @post_load
    def build(self, data: Json, **_: Any) -> Stream:
        return Stream(**data)
