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
from bgrules.documents.schemas.games import MATCH_ACTION_TYPES, ActionField, resolve_action
from bgrules.documents.schemas.position import RulesSchema
from bgrules.documents.schemas.record import PlayersSchema
from bgrules.documents.schemas.strict import Integer, Nested, Text
from bgrules.documents.schemas.values import PLAYER, POINTS
from bgrules.documents.sealed_state import MOST_SECONDS, unseal
from bgrules.errors import Error
from bgrules.formats.frame import BLACKS_OWN
from bgrules.matches.requests import (
    Message,
    MessageRequest,
    RecordRequest,
    StartRequest,
    ViewRequest,
)
from bgrules.matches.state import LONGEST_MATCH
from bgrules.records.transcript import Names
from bgrules.records.writers import WRITERS
from bgrules.rules.options import DEFAULT_RULES

EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND: Final = timedelta(milliseconds=1)

_RFC_3339: Final = re.compile(r"[-\d]{10}T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:[0-5]\d)", re.ASCII)
_SECONDS: Final = Range(0, MOST_SECONDS)


class TimeField(fields.AwareDateTime):
    """The stock field takes the other forms of ISO 8601 too."""

    default_error_messages = {  # noqa: RUF012
        "invalid": 'Must be a time with its offset, such as "2026-05-01T18:30:00Z".'
    }

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str) or not _RFC_3339.fullmatch(value.upper()):
            raise self.make_error("invalid")
        return (super()._deserialize(value.upper(), attr, data) - EPOCH) // MILLISECOND


class ClockSchema(BaseSchema):
    reserve = Integer(required=True, validate=_SECONDS)
    delay = Integer(load_default=0, validate=_SECONDS)


class MessageSchema(BaseSchema):
    number = Integer(required=True, validate=POINTS)
    action = ActionField(MATCH_ACTION_TYPES, required=True)


class KeyFields(RequestSchema[T_co]):
    key = Text(required=True, validate=Length(32, 1024))


class StateFields(KeyFields[T_co]):
    state = Text(required=True)


class StartSchema(KeyFields[StartRequest]):
    length = Integer(load_default=None, validate=Range(1, LONGEST_MATCH))
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)
    players = Nested(PlayersSchema, load_default=Names())
    clock = Nested(ClockSchema)
    frame = Nested(FrameSchema)
    at = TimeField()

    def build(self, data: Json) -> StartRequest:
        seconds = (data["clock"]["reserve"], data["clock"]["delay"]) if "clock" in data else None
        if seconds == (0, 0):
            raise Error("invalid_clock", "A clock needs a reserve or a delay.", "/clock")
        frame = frame_of(data["frame"]) if "frame" in data else BLACKS_OWN
        settings = data["length"], data["rules"], data["players"], frame, seconds
        return StartRequest(data["key"], *settings, data.get("at"))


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
        message = Message(data["message"]["number"], action["type"], action.get("salt"), read)
        return MessageRequest(state, player, message, data.get("at"))


class ViewSchema(StateFields[ViewRequest]):
    at = TimeField()

    def build(self, data: Json) -> ViewRequest:
        return ViewRequest(unseal(data["key"], data["state"]), data.get("at"))


class MatchRecordSchema(StateFields[RecordRequest]):
    format = String(load_default="json", validate=OneOf(["json", *WRITERS]))

    def build(self, data: Json) -> RecordRequest:
        form = None if data["format"] == "json" else data["format"]
        return RecordRequest(unseal(data["key"], data["state"]), form)
