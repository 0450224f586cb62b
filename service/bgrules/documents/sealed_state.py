"""A match's state as the string that an app stores: `version.fields.history.signature`.

The fields are JSON in Base64. Nothing is compressed, so nothing can unpack to more than was sent,
and an action need not read the history. Whoever has a key can sign, so all of it is checked.
"""

import hashlib
import hmac
import re
from typing import Final

import orjson
from itsdangerous import BadData, Signer, base64_decode, base64_encode
from marshmallow import ValidationError
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json, render
from bgrules.documents.schemas.base import BaseSchema
from bgrules.documents.schemas.frame import FrameSchema, frame_of
from bgrules.documents.schemas.games import HASH, MATCH_ACTIONS, SALT
from bgrules.documents.schemas.moves import NOTATION
from bgrules.documents.schemas.position import PositionSchema, RulesSchema, ScoreSchema, as_position
from bgrules.documents.schemas.record import PlayersSchema
from bgrules.documents.schemas.strict import Boolean, Integer, List, Members, Nested, Text
from bgrules.documents.schemas.values import (
    CAUSE,
    DIE,
    KIND,
    PLAYER,
    TALLY,
    DiceField,
    for_each_player,
)
from bgrules.errors import Error
from bgrules.formats.frame import BLACKS_OWN
from bgrules.matches.clock import MOST_SECONDS, Clock
from bgrules.matches.history import has_room
from bgrules.matches.phase import Between, Over, Phase, Playing, Revealing, Starting, phase_at
from bgrules.matches.state import LONGEST_REFEREED, InvalidState, LastAction, MatchState
from bgrules.records.transcript import Names
from bgrules.rules.board import BAR, OFF
from bgrules.rules.dice_stream import check_due
from bgrules.rules.match import Score
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.players import PLAYERS
from bgrules.rules.steps import Step
from bgrules.rules.turn import check_roll
from bgrules.rules.validity import checked

_VERSION: Final = "1"
_PARTS: Final = re.compile(rf"{_VERSION}\.([\w-]{{1,16384}})\.([\w-]*)", re.ASCII)
_SPAN: Final = Range(0, MOST_SECONDS * 1000)
_PLACE: Final = Range(OFF, BAR)
_CLOCK: Final[Json] = {
    "delay": Integer(required=True, validate=_SPAN),
    "reserve": for_each_player(_SPAN, required=True),
    "free": for_each_player(_SPAN, required=True),
    "since": Integer(validate=Range(-(2**48), 2**48)),
    "increment": Integer(validate=_SPAN),
    "is_enforced": Boolean(),
    "is_paused": Boolean(),
}
_STEP: Final[Json] = {
    "start": Integer(required=True, validate=_PLACE),
    "end": Integer(required=True, validate=_PLACE),
    "die": Integer(required=True, validate=DIE),
    "hit": Boolean(required=True),
}
_LAST: Final[Json] = {
    "player": String(required=True, validate=PLAYER),
    "type": String(required=True, validate=OneOf(MATCH_ACTIONS)),
    "dice": DiceField(),
    "steps": List(
        Members(_STEP, post_load=lambda it: Step(**it)), validate=Length(max=4), post_load=tuple
    ),
    "notation": Text(validate=NOTATION),
    "cause": String(validate=CAUSE),
}


class _FieldsSchema(BaseSchema):
    id = Text(required=True, validate=Length(1, 64))
    length = Integer(load_default=None, validate=Range(1, LONGEST_REFEREED))
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)
    players = Nested(PlayersSchema, load_default=Names())
    frame = Members(FrameSchema().fields, post_load=frame_of, load_default=BLACKS_OWN)
    clock = Members(_CLOCK, post_load=lambda it: Clock(**it))
    first_score = Nested(ScoreSchema)
    crawford = Boolean()
    number = Integer(required=True, validate=TALLY)
    salts = List(Text(validate=SALT), validate=Length(max=len(PLAYERS)), post_load=tuple)
    hashes = Members({player: String(validate=HASH) for player in PLAYERS})
    index = Integer(required=True, validate=TALLY)
    score = for_each_player(TALLY, required=True, post_load=lambda it: Score(**it))
    position = Members(PositionSchema().fields, post_load=as_position)
    is_black_ready = Boolean()
    is_left = Boolean()
    is_aborted = Boolean()
    offered = Members({player: String(validate=KIND) for player in PLAYERS})
    last = Members(_LAST, post_load=lambda it: LastAction(**it))


_FIELDS: Final = _FieldsSchema()


def seal(state: MatchState) -> str:
    fields = base64_encode(orjson.dumps(_fields_of(state))).decode()
    return _signed(state.key, f"{_VERSION}.{fields}.{state.history}").decode()


def unseal(key: str, sealed: str) -> MatchState:
    """Raises `InvalidState`."""
    content = sealed.rpartition(".")[0]
    # `Signer.unsign` would take a signature with other characters that decodes the same.
    if not hmac.compare_digest(_signed(key, content), sealed.encode()):
        raise InvalidState("has been changed or cut, or was made with another key")
    if not (parts := _PARTS.fullmatch(content)):
        raise InvalidState("is of a later release, or was not made by this service")
    try:
        fields = _FIELDS.load(orjson.loads(base64_decode(parts[1])))
        phase = _read_phase(fields)
        state = MatchState(key, phase=phase, history=parts[2], **fields)
        if _is_consistent(state):
            return state
    except (BadData, Error, ValidationError, orjson.JSONDecodeError):
        pass
    raise InvalidState("is rightly signed, but holds no possible match")


def _signed(key: str, content: str) -> bytes:
    signer = Signer(key, "bgrules state", key_derivation="hmac", digest_method=hashlib.sha256)
    return signer.sign(content)


def _is_consistent(state: MatchState) -> bool:
    """Raises an `Error` for a position that cannot be."""
    state.check_start()
    if position := state.phase.position:
        checked(position)
        check_roll(position, position.dice)
        check_due(state.stream, position.dice)
        if (position.rules, position.match and position.match.length) != (
            state.rules,
            state.length,
        ):
            return False
    # A full match takes one more game and turn to concede.
    return has_room(state.history, in_game=True, spare=2)


def _read_phase(fields: Json) -> Phase:
    """Takes its parts out of the fields."""
    position, offered = fields.pop("position", None), fields.pop("offered", {})
    player = PLAYERS[fields.pop("is_black_ready", False)]
    is_left, is_aborted = fields.pop("is_left", False), fields.pop("is_aborted", False)
    hashes = fields.pop("hashes", {})
    if is_left or is_aborted:
        return Over(position, is_aborted)
    if not position:
        have_spoken = len(fields.get("salts", ())) == len(PLAYERS)
        return Revealing(hashes) if have_spoken else Starting(player, hashes)
    phase = phase_at(position, offered)
    return Between(player, position) if isinstance(phase, Between) else phase


def _phase_fields(phase: Phase) -> Json:
    return {
        "position": phase.position and render.position(phase.position),
        "is_black_ready": isinstance(phase, Starting | Between) and phase.player == "white",
        "hashes": isinstance(phase, Starting | Revealing) and phase.hashes,
        "is_left": isinstance(phase, Over),
        "is_aborted": isinstance(phase, Over) and phase.is_aborted,
        "offered": isinstance(phase, Playing) and phase.offered,
    }


def _fields_of(state: MatchState) -> Json:
    """Whatever has its default is left out."""
    last = state.last and _changes(state.last)
    if state.last and last and state.last.steps is not None:
        last["steps"] = [step._asdict() for step in state.last.steps]
    optional = {
        "length": state.length,
        "rules": state.rules.changes(),
        "players": state.players != Names() and state.players._asdict(),
        "frame": state.frame != BLACKS_OWN and state.frame.fields,
        "clock": state.clock and _changes(state.clock),
        "first_score": any(state.first_score) and state.first_score._asdict(),
        "salts": state.salts,
        **_phase_fields(state.phase),
        "last": last,
    }
    fields = {"id": state.id, "number": state.number, "index": state.index}
    stated = {} if state.crawford is None else {"crawford": state.crawford}
    given = {name: part for name, part in optional.items() if part}
    return {**fields, "score": state.score._asdict(), **stated, **given}


def _changes(value: Clock | LastAction) -> Json:
    defaults = value._field_defaults.items()
    return {name: part for name, part in value._asdict().items() if (name, part) not in defaults}
