"""The requests on a whole match. No message here quotes a value, so the key reaches no error."""

import re
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, Final

from marshmallow import fields
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema, RequestSchema, T_co
from bgrules.documents.schemas.frame import FrameSchema, frame_of
from bgrules.documents.schemas.games import (
    MATCH_ACTIONS,
    ActionField,
    BareActionSchema,
    ConcedeActionSchema,
    resolve_action,
)
from bgrules.documents.schemas.position import RulesSchema, ScoreSchema
from bgrules.documents.schemas.record import PlayersSchema
from bgrules.documents.schemas.strict import Boolean, Integer, Nested, Number, Text
from bgrules.documents.schemas.values import PLAYER, TALLY
from bgrules.documents.sealed_state import unseal
from bgrules.errors import Error
from bgrules.formats.frame import BLACKS_OWN
from bgrules.matches.clock import MOST_SECONDS, Clock
from bgrules.matches.requests import (
    Forfeit,
    Message,
    MessageRequest,
    Pause,
    RecordRequest,
    Ruling,
    RulingRequest,
    SetTime,
    StartRequest,
    ViewRequest,
)
from bgrules.matches.state import LONGEST_REFEREED
from bgrules.records.transcript import Names
from bgrules.records.writers import WRITERS
from bgrules.rules.actions import Concession
from bgrules.rules.match import Score
from bgrules.rules.options import DEFAULT_RULES

EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND: Final = timedelta(milliseconds=1)

_RFC_3339: Final = re.compile(r"[-\d]{10}T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:[0-5]\d)", re.ASCII)
_LEAP_SECOND: Final = re.compile(r"(?<=T\d\d:\d\d):60")
_SECONDS: Final = Range(0, MOST_SECONDS)


class TimeField(fields.AwareDateTime):
    """The stock field takes the other forms of ISO 8601 too, and no leap second."""

    default_error_messages = {  # noqa: RUF012
        "invalid": 'Must be an RFC 3339 time such as "2026-05-01T18:30:00Z": a date, "T", a time '
        'with seconds, and "Z" or an offset with minutes, such as "+02:00".'
    }

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str) or not _RFC_3339.fullmatch(value.upper()):
            raise self.make_error("invalid")
        text, leaps = _LEAP_SECOND.subn(":59", value.upper())
        return (super()._deserialize(text, attr, data) - EPOCH) // MILLISECOND + leaps * 1000


class ClockSchema(BaseSchema):
    reserve = Integer(required=True, validate=_SECONDS)
    delay = Integer(load_default=0, validate=_SECONDS)
    increment = Integer(load_default=0, validate=_SECONDS)
    enforced = Boolean(load_default=True)


class SetTimeSchema(BareActionSchema):
    player = String(required=True, validate=PLAYER)
    reserve = Number(required=True, validate=_SECONDS)


class ForfeitSchema(ConcedeActionSchema):
    player = String(required=True, validate=PLAYER)


_RULING_SCHEMAS: Final[dict[str, type[BaseSchema]]] = {
    **dict.fromkeys(("pause", "resume", "abort"), BareActionSchema),
    "set_time": SetTimeSchema,
    "forfeit": ForfeitSchema,
}


class MessageSchema(BaseSchema):
    number = Integer(required=True, validate=TALLY)
    action = ActionField(MATCH_ACTIONS, required=True)


class KeyFields(RequestSchema[T_co]):
    key = Text(required=True, validate=Length(32, 1024))


class StateFields(KeyFields[T_co]):
    state = Text(required=True)


class StartSchema(KeyFields[StartRequest]):
    length = Integer(load_default=None, validate=Range(1, LONGEST_REFEREED))
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)
    players = Nested(PlayersSchema, load_default=Names())
    clock = Nested(ClockSchema)
    frame = Nested(FrameSchema)
    at = TimeField()
    score = Nested(ScoreSchema, load_default=Score())
    crawford = Boolean()

    def build(self, data: Json) -> StartRequest:
        clock = Clock.of_seconds(**data["clock"]) if "clock" in data else None
        if clock and not clock.deadline("black"):
            raise Error("invalid_clock", "A clock needs a reserve or a delay.", "/clock")
        frame = frame_of(data["frame"]) if "frame" in data else BLACKS_OWN
        settings = data["length"], data["rules"], data["players"], frame, clock
        return StartRequest(data["key"], *settings, data["score"], data.get("crawford"))


class MessageRequestSchema(StateFields[MessageRequest]):
    player = String(required=True, validate=PLAYER)
    message = Nested(MessageSchema, required=True)
    at = TimeField()

    def build(self, data: Json) -> MessageRequest:
        state, player, action = (
            unseal(data["key"], data["state"]),
            data["player"],
            data["message"]["action"],
        )
        read = partial(resolve_action, action, player=player, accepted_by=None, frame=state.frame)
        number = data["message"]["number"]
        message = Message(number, action["type"], action.get("salt"), action.get("hash"), read)
        return MessageRequest(state, player, message, data.get("at"))


class RulingRequestSchema(StateFields[RulingRequest]):
    number = Integer(required=True, validate=TALLY)
    ruling = ActionField(_RULING_SCHEMAS, example="pause", required=True)
    at = TimeField()

    def build(self, data: Json) -> RulingRequest:
        state = unseal(data["key"], data["state"])
        return RulingRequest(state, data["number"], _ruling(data["ruling"]), data.get("at"))


def _ruling(given: Json) -> Ruling:
    match given["type"]:
        case "pause" | "resume" as name:
            return Pause(name == "pause")
        case "set_time":
            return SetTime(given["player"], round(given["reserve"] * 1000))
        case "forfeit":
            return Forfeit(
                given["player"], Concession(given["cause"], given["kind"], given["scope"])
            )
    return "abort"


class ViewSchema(StateFields[ViewRequest]):
    at = TimeField()

    def build(self, data: Json) -> ViewRequest:
        return ViewRequest(unseal(data["key"], data["state"]), data.get("at"))


class MatchRecordSchema(StateFields[RecordRequest]):
    format = String(load_default="json", validate=OneOf(["json", *WRITERS]))

    def build(self, data: Json) -> RecordRequest:
        form = None if data["format"] == "json" else data["format"]
        return RecordRequest(unseal(data["key"], data["state"]), form)
