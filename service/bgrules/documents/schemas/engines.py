"""Requests that take a board as an engine's array."""

from collections.abc import Sequence
from typing import Any, Final

from marshmallow import ValidationError, validates_schema
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema, T_co
from bgrules.documents.schemas.frame import FixedBoardSchema, FrameSchema, fixed_position, numbering
from bgrules.documents.schemas.position import (
    OptionsSchema,
    PositionField,
    RollFields,
    Situation,
    read_situation,
)
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested
from bgrules.documents.schemas.values import LAYOUT, PLAYER, ArrayField, DiceField
from bgrules.errors import Error
from bgrules.formats.positions.arrays import read_array
from bgrules.grading.cases import Selection
from bgrules.grading.conventions import Convention
from bgrules.grading.rulebook import RULES, TOPIC_OF, Topic
from bgrules.operations.requests import CasesRequest, CompactRequest, CompareRequest, ConvertRequest
from bgrules.rules.options import DEFAULT_RULES, Rules
from bgrules.rules.position import Position
from bgrules.rules.validity import checked

MOST_BOARDS: Final = 5_000
MOST_CASES: Final = 2_000
HIGHEST_SEED: Final = 999_999_999


def _from_array(data: Json) -> Position:
    rules = Rules(**data["rules"]) if "rules" in data else DEFAULT_RULES
    try:
        board = read_array(data["layout"], data["board"], rules.checkers)
        return checked(Position(board, data.get("turn", "black"), rules=rules))
    except Error as error:
        error.pointer = "/board"
        raise


class PositionOrArrayFields(RollFields[T_co]):
    """`layout` and `board` may stand in place of `position`."""

    position = PositionField()
    layout = String(validate=LAYOUT)
    board = ArrayField()
    turn = String(validate=PLAYER)

    @validates_schema
    def check_that_one_is_given(self, data: Json, **_: Any) -> None:
        if "board" in data and "position" in data:
            raise ValidationError('Give "position" or "board", and not both.', "board")
        if "board" not in data and "position" not in data:
            raise ValidationError("Is required.", "position")
        if "turn" in data and "board" not in data:
            raise ValidationError('Goes with "board": a position has its own.', "turn")
        if "layout" not in data and ("board" in data or data.get("boards")):
            raise ValidationError("Is required.", "layout")

    def situation(self, data: Json) -> Situation:
        if "board" in data:
            return Situation(_from_array(data), data["dice"])
        return read_situation(data)


class ConvertSchema(PositionOrArrayFields[ConvertRequest]):
    """So may `frame`, `fixed` and `turn`."""

    frame = Nested(FrameSchema)
    fixed = Nested(FixedBoardSchema)

    @validates_schema
    def check_that_one_is_given(self, data: Json, **options: Any) -> None:
        if "fixed" not in data:
            super().check_that_one_is_given(data, **options)
        elif "position" in data or "board" in data:
            raise ValidationError('Give only one of "position", "board" and "fixed".', "fixed")
        elif missing := [name for name in ("frame", "turn") if name not in data]:
            raise ValidationError(dict.fromkeys(missing, 'Is required with "fixed".'))

    def build(self, data: Json) -> ConvertRequest:
        frame = numbering(data["frame"]) if "frame" in data else None
        if frame and "fixed" in data:
            rules = Rules(**data.get("rules", {}))
            position = fixed_position(data["fixed"], frame, data["turn"], rules, "/fixed")
            return ConvertRequest(position, data["dice"], data.get("layout"), frame)
        position, dice, warnings = self.situation(data)
        return ConvertRequest(position, dice, data.get("layout"), frame, warnings=warnings)


class CompactSchema(PositionOrArrayFields[CompactRequest]):
    boards = Boolean()

    def build(self, data: Json) -> CompactRequest:
        position, dice, warnings = self.situation(data)
        layout = data["layout"] if data.get("boards") else None
        return CompactRequest(position, dice, layout, warnings=warnings)


class CompareSchema(RequestSchema[CompareRequest]):
    layout = String(required=True, validate=LAYOUT)
    board = ArrayField(required=True)
    dice = DiceField(required=True)
    boards = List(ArrayField(), required=True, validate=Length(max=MOST_BOARDS))
    rules = Nested(OptionsSchema)

    def build(self, data: Json) -> CompareRequest:
        return CompareRequest(_from_array(data), data["dice"], data["layout"], data["boards"])


class CasesSchema(RequestSchema[CasesRequest]):
    topic = String(validate=OneOf(RULES))
    rule = String(load_default=None, allow_none=False, validate=OneOf(TOPIC_OF))
    layout = String(load_default="wildbg", validate=LAYOUT)
    seed = Integer(load_default=0, validate=Range(0, HIGHEST_SEED))
    count = Integer(load_default=100, validate=Range(1, MOST_CASES))

    def build(self, data: Json) -> CasesRequest:
        rules = [data["rule"]] if data["rule"] else []
        selection = Selection(topic_for(data.get("topic"), rules), data["seed"], rules)
        return CasesRequest(selection, Convention(data["layout"]), data["count"])


def topic_for(topic: Topic | None, rules: Sequence[str]) -> Topic:
    """The first rule implies the topic, if none is named. Raises an `Error` for one of another."""
    topic = topic or (TOPIC_OF[rules[0]] if rules else "moves")
    for rule in rules:
        if rule not in RULES[topic]:
            error = Error(
                "rule_not_in_topic", f'The rule "{rule}" is of the topic "{TOPIC_OF[rule]}".'
            )
            error.pointer = "/rule"
            raise error
    return topic
