"""The requests of bots and other engines."""

from collections.abc import Sequence
from typing import Final

from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema
from bgrules.documents.schemas.boards import PositionOrArrayFields, from_array
from bgrules.documents.schemas.position import OptionsSchema
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested
from bgrules.documents.schemas.values import LAYOUT, ArrayField, DiceField
from bgrules.errors import Error
from bgrules.grading.cases import Selection
from bgrules.grading.conventions import Convention
from bgrules.grading.rulebook import RULES, TOPIC_OF, Topic
from bgrules.operations.requests import CasesRequest, CompactRequest, CompareRequest

MOST_BOARDS: Final = 5_000
MOST_CASES: Final = 2_000
HIGHEST_SEED: Final = 999_999_999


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
        return CompareRequest(from_array(data), data["dice"], data["layout"], data["boards"])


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
            message = f'The rule "{rule}" is of the topic "{TOPIC_OF[rule]}".'
            raise Error("rule_not_in_topic", message, "/rule")
    return topic
