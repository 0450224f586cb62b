"""What another engine writes when it is graded. It may add fields of its own."""

from typing import Any, Final

from marshmallow import EXCLUDE, fields
from marshmallow.fields import String
from marshmallow.validate import Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema
from bgrules.documents.schemas.frame import FixedBoardSchema
from bgrules.documents.schemas.numbers import whole_numbers
from bgrules.documents.schemas.strict import Boolean, Integer, List, Members, Nested
from bgrules.documents.schemas.values import PLAYER, PointsField, for_each_player
from bgrules.grading.rulebook import Topic
from bgrules.rules.players import PLAYERS

_COUNT: Final = Range(-128, 127)


class FoundBoard(fields.Field[list[int]]):
    """Looser than a request's: a board with 16 checkers is wrong, but is an answer."""

    default_error_messages = {"invalid": "Must be one flat list of whole numbers."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[int]:
        if not isinstance(value, list) or not value or isinstance(value[0], list):
            raise self.make_error("invalid")
        return whole_numbers(value, -128, 255)


class FoundFixedBoard(FixedBoardSchema):
    points = PointsField(-128, 127)
    bar = for_each_player(_COUNT, required=True)
    off = for_each_player(_COUNT, required=True)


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
    score = Members({player: Integer(required=True) for player in PLAYERS}, allow_none=True)
    crawford = Boolean(allow_none=True)


class GameAnswer(AnswerSchema):
    legal = Boolean(required=True)


class JudgeAnswer(GameAnswer):
    board = FoundBoard(allow_none=True)


class FixedMovesAnswer(AnswerSchema):
    boards = List(Nested(FoundFixedBoard, unknown=EXCLUDE), required=True)


class FixedJudgeAnswer(GameAnswer):
    board = Nested(FoundFixedBoard, unknown=EXCLUDE, allow_none=True)


def answer_schema(topic: Topic, *, is_fixed: bool) -> AnswerSchema:
    schemas: dict[Topic, type[AnswerSchema]] = {
        "moves": FixedMovesAnswer if is_fixed else MovesAnswer,
        "judge": FixedJudgeAnswer if is_fixed else JudgeAnswer,
        "game": GameAnswer,
        "cube": CubeAnswer,
        "result": ResultAnswer,
    }
    return schemas[topic](unknown=EXCLUDE)
