"""The JSON record, and the requests that carry a record."""

import re
from dataclasses import replace
from typing import Any, Final, get_args

from marshmallow import EXCLUDE, post_load
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.render_record import HIGHEST_LINE
from bgrules.documents.schemas.base import BaseSchema, RequestSchema, T_co
from bgrules.documents.schemas.moves import NOTATION
from bgrules.documents.schemas.position import (
    MatchSchema,
    OptionsSchema,
    PositionSchema,
    ScoreSchema,
    as_position,
)
from bgrules.documents.schemas.stream import ProofSchema, StreamSchema
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested, Text
from bgrules.documents.schemas.values import (
    AUTOMATIC_DOUBLES,
    CAUSE,
    CUBE_VALUE,
    KIND,
    MATCH_LENGTH,
    PLAYER,
    TALLY,
    DiceField,
)
from bgrules.errors import Error
from bgrules.formats.notation.recorded import is_called_illegal, read_play
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import ExportRequest, ReplayRequest
from bgrules.records.readers import read_transcript
from bgrules.records.readers.source import Source
from bgrules.records.transcript import (
    HIGHEST_GAME_NUMBER,
    LONGEST_NAME,
    LONGEST_TAG,
    TAGS,
    Entry,
    Names,
    Transcript,
    TurnType,
    Win,
    WrittenGame,
    check_size,
)
from bgrules.records.writers import WRITERS
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import starting_position
from bgrules.rules.options import Rules
from bgrules.rules.position import Position
from bgrules.rules.scoring import Reason

_STATED_CUBE: Final = re.compile(r"=> ?([0-9]{1,9})")


def _after_a_turn(data: Json) -> Position:
    """It is only compared with what the play leads to, which is before the next roll."""
    data.pop("dice", None)
    if match := data.get("match"):
        data["match"] = replace(match, crawford=bool(match.crawford))
    return as_position(data)


class PlayersSchema(BaseSchema):
    black = Text(required=True, validate=Length(max=LONGEST_NAME))
    white = Text(required=True, validate=Length(max=LONGEST_NAME))

    @post_load
    def build(self, data: Json, **_: Any) -> Names:
        return Names(**data)


class TurnSchema(BaseSchema):
    line = Integer(load_default=None, validate=Range(1, HIGHEST_LINE))
    player = String(required=True, validate=PLAYER)
    type = String(required=True, validate=OneOf(get_args(TurnType)))
    dice = DiceField(load_default=None)
    notation = String(load_default=None, validate=NOTATION)
    kind = String(validate=KIND)
    cause = String(validate=CAUSE)
    position = Nested(PositionSchema, post_load=_after_a_turn, load_default=None)


class ResultSchema(BaseSchema):
    winner = String(required=True, validate=PLAYER)
    points = Integer(required=True, validate=TALLY)
    kind = String(validate=KIND)
    reason = String(validate=OneOf(get_args(Reason)))
    cube = Integer(validate=CUBE_VALUE)
    match = Nested(MatchSchema, allow_none=True)
    match_winner = String(load_default=None, validate=PLAYER)
    settled = Boolean()


class SetUpSchema(PositionSchema):
    rules = Nested(OptionsSchema)


class GameSchema(BaseSchema):
    number = Integer(validate=Range(0, HIGHEST_GAME_NUMBER))
    score = Nested(ScoreSchema)
    crawford = Boolean()
    automatic_doubles = Integer(validate=AUTOMATIC_DOUBLES)
    start = Nested(SetUpSchema)
    turns = List(Nested(TurnSchema), required=True)
    result = Nested(ResultSchema, load_default=None)


class RecordSchema(BaseSchema):
    players = Nested(PlayersSchema, load_default=Names())
    match_length = Integer(load_default=None, validate=MATCH_LENGTH)
    rules = Nested(OptionsSchema, load_default=dict)
    score = Nested(ScoreSchema, load_default=None, allow_none=False)
    winner = String(load_default=None, validate=PLAYER)
    games = List(Nested(GameSchema), required=True)


TagsSchema: Final = BaseSchema.from_dict(
    {name: Text(validate=Length(max=LONGEST_TAG)) for name in TAGS}, name="TagsSchema"
)


class ReplayTextSchema(RequestSchema[ReplayRequest]):
    text = Text(required=True)
    stream = Nested(StreamSchema, load_default=None, allow_none=False)
    proof = Nested(ProofSchema, load_default=None, allow_none=False)

    def build(self, data: Json) -> ReplayRequest:
        return ReplayRequest(read_transcript(Source(data["text"])), data["stream"], data["proof"])


class RecordFields(RequestSchema[T_co]):
    record = Nested(
        RecordSchema, required=True, error_messages={"required": 'Give "record" or "text".'}
    )
    tags = Nested(TagsSchema)
    dice = DiceField(allow_none=True)


class ReplayRecordSchema(RecordFields[ReplayRequest]):
    stream = Nested(StreamSchema, load_default=None, allow_none=False)
    proof = Nested(ProofSchema, load_default=None, allow_none=False)

    def build(self, data: Json) -> ReplayRequest:
        return ReplayRequest(_transcript(data), data["stream"], data["proof"])


class ExportSchema(RecordFields[ExportRequest]):
    format = String(required=True, validate=OneOf(WRITERS))

    def build(self, data: Json) -> ExportRequest:
        return ExportRequest(_transcript(data), data["format"])


class SavedReplaySchema(ReplayRecordSchema):
    """A file that holds a replay's answer, of which the findings are worked out anew."""

    class Meta:
        unknown = EXCLUDE


def _transcript(request: Json) -> Transcript:
    record = request["record"]
    check_size(len(record["games"]), sum(len(game["turns"]) for game in record["games"]))
    for index, game in enumerate(record["games"]):
        if "start" in game:
            _count_the_start(record, game, f"/record/games/{index}/start")
    length, rules = record["match_length"], Rules(**record["rules"])
    with errors_point_at("/record"):
        starting_position("black", Match(length, Score()) if length else None, rules)
    return Transcript(
        games=[_game(index, game) for index, game in enumerate(record["games"])],
        names=record["players"],
        match_length=length,
        rules=rules,
        score=record["score"],
        winner=record["winner"],
        tags=request.get("tags", {}),
        dice=request.get("dice"),
    )


def _count_the_start(record: Json, game: Json, at: str) -> None:
    """Its options and its match become the record's and the game's, unless those say otherwise."""

    def count(holder: Json, name: str, value: object, inside: str) -> None:
        if holder.get(name) not in (None, value):
            message = f'This start does not agree with the record, or another start, on "{name}".'
            raise Error("conflicting_start", message, at + inside)
        holder[name] = value

    for option, value in game["start"].pop("rules", {}).items():
        count(record["rules"], option, value, f"/rules/{option}")
    if match := game["start"].get("match"):
        count(record, "match_length", match.length, "/match/length")
        # A score at which the match is over is a fault, and a replay gives the true one in `start`.
        if max(game.get("score", match.score)) < match.length or "score" not in game:
            count(game, "score", match.score, "/match/score")
        game.setdefault("crawford", match.crawford)


def _game(index: int, game: Json) -> WrittenGame:
    at, win = f"/record/games/{index}/turns", None
    if result := game["result"]:
        win = Win(None, result["winner"], "", result["points"], result["match_winner"] is not None)
        win = win._replace(is_settled=result.get("settled", False))
    return WrittenGame(
        number=game.get("number", index + 1),
        score=game.get("score"),
        crawford=game.get("crawford"),
        automatic_doubles=game.get("automatic_doubles", 0),
        start=as_position(game["start"]) if "start" in game else None,
        entries=[_entry(turn, f"{at}/{count}") for count, turn in enumerate(game["turns"])],
        win=win,
    )


def _entry(turn: Json, at: str) -> Entry:
    notation, dice, move, cube = turn["notation"], turn["dice"], None, None
    if turn["type"] == "move":
        text = ("{}-{}: ".format(*dice) if dice else "") + (notation or "")
        with errors_point_at(f"{at}/notation"):
            move = None if notation is None else read_play(notation, dice)
    else:
        text, stated = turn["type"], _STATED_CUBE.fullmatch(notation or "")
        cube = int(stated[1]) if stated else None
    return Entry(
        turn["line"],
        turn["player"],
        text,
        turn["type"],
        dice,
        move,
        cube=cube,
        kind=turn.get("kind"),
        cause=turn.get("cause"),
        position=turn["position"],
        is_called_illegal=turn["type"] == "move" and is_called_illegal(notation or ""),
    )
