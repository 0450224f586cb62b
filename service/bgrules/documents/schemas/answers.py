"""What another engine writes when it is graded. It may add fields of its own."""

from typing import Any, Final

from marshmallow import EXCLUDE, fields
from marshmallow.fields import String

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema
from bgrules.documents.schemas.numbers import whole_numbers
from bgrules.documents.schemas.strict import Boolean, Integer, List
from bgrules.documents.schemas.values import PLAYER


class FoundBoard(fields.Field[list[int]]):
    """Looser than a request's array: a board with 16 checkers is wrong, but is an answer."""

    default_error_messages = {"invalid": "Must be one flat list of whole numbers."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[int]:
        if not isinstance(value, list) or not value or isinstance(value[0], list):
            raise self.make_error("invalid")
        return whole_numbers(value, -128, 255)


class AnswerSchema(RequestSchema[Json]):
    def build(self, data: Json) -> Json:
        return data


class MovesAnswer(AnswerSchema):
    boards = List(FoundBoard(), required=True)


class CubeAnswer(AnswerSchema):
    can_double = Boolean(required=True)


class ResultAnswer(AnswerSchema):
    winner = String(required=True, allow_none=True, validate=PLAYER)
    points = Integer(required=True)


ANSWERS: Final = {
    "moves": MovesAnswer(unknown=EXCLUDE),
    "cube": CubeAnswer(unknown=EXCLUDE),
    "result": ResultAnswer(unknown=EXCLUDE),
}
