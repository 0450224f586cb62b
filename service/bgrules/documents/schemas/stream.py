"""A dice stream and its proof. No message here quotes a value, so the seed reaches no error."""

from typing import Any, Final

from marshmallow import post_load
from marshmallow.validate import Length, Range, Regexp

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema, RequestSchema
from bgrules.documents.schemas.strict import Integer, Text
from bgrules.rules.dice_stream import DiceStream
from bgrules.rules.receipt import Proof

_LONGEST_TEXT: Final = 1024
_INDEX: Final = Range(0, 2_000_000_000)
_RECEIPT: Final = Regexp(
    r"[0-9a-f]{64}[.][0-9a-f]{64}[.][0-9a-f]{64}\Z",
    error="Must be a receipt as the view gave it: three times 64 hex digits, joined by dots.",
)


class StreamSchema(BaseSchema):
    seed = Text(required=True, validate=Length(1, _LONGEST_TEXT))
    salt = Text(validate=Length(max=_LONGEST_TEXT))
    index = Integer(validate=_INDEX)
    published = Text(data_key="commitment", validate=Length(64, 64))

    @post_load
    def build(self, data: Json, **_: Any) -> DiceStream:
        return DiceStream(**data)


class GameStreamSchema(StreamSchema):
    """In a game, an `index` that is forgotten would give the same roll for ever."""

    index = Integer(
        required=True,
        validate=_INDEX,
        error_messages={"required": 'Is required: 0 at first, and then the last "stream_index".'},
    )


class ProofSchema(RequestSchema[Proof]):
    receipt = Text(required=True, validate=_RECEIPT)
    salt = Text(required=True, validate=Length(max=_LONGEST_TEXT))

    def build(self, data: Json) -> Proof:
        return Proof(**data)
