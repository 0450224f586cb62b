"""The JSON record, and the requests that carry a record."""

import re
from typing import Any, Final, get_args

from marshmallow import EXCLUDE, post_load
from marshmallow.fields import String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.errors import errors_point_at
from bgrules.documents.render_record import HIGHEST_LINE
from bgrules.documents.schemas.base import BaseSchema
from bgrules.documents.schemas.moves import NOTATION
from bgrules.documents.schemas.position import (
    MatchSchema,
    PositionSchema,
    RulesSchema,
    ScoreSchema,
    as_position,
)
from bgrules.documents.schemas.stream import StreamSchema
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested, Text
from bgrules.documents.schemas.values import (
    AUTOMATIC_DOUBLES,
    CAUSE,
    CUBE_VALUE,
    KIND,
    MATCH_LENGTH,
    PLAYER,
    POINTS,
    DiceField,
)
from bgrules.formats.notation.recorded import read_play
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
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.scoring import Reason

_STATED_CUBE: Final = re.compile(r"=> ?([0-9]{1,9})")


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
    position = Nested(PositionSchema, post_load=as_position, load_default=None)


class ResultSchema(BaseSchema):
    winner = String(required=True, validate=PLAYER)
    points = Integer(required=True, validate=POINTS)
    kind = String(validate=KIND)
    reason = String(validate=OneOf(get_args(Reason)))
    cube = Integer(validate=CUBE_VALUE)
    match = Nested(MatchSchema, allow_none=True)
    match_winner = String(load_default=None, validate=PLAYER)


class GameSchema(BaseSchema):
    number = Integer(validate=Range(0, HIGHEST_GAME_NUMBER))
    score = Nested(ScoreSchema)
    crawford = Boolean()
    automatic_doubles = Integer(validate=AUTOMATIC_DOUBLES)
    start = Nested(PositionSchema, post_load=as_position)
    turns = List(Nested(TurnSchema), required=True)
    result = Nested(ResultSchema, load_default=None)


class RecordSchema(BaseSchema):
    players = Nested(PlayersSchema, load_default=Names())
    match_length = Integer(load_default=None, validate=MATCH_LENGTH)
    rules = Nested(RulesSchema, load_default=DEFAULT_RULES)
    score = Nested(ScoreSchema, load_default=None, allow_none=False)
    winner = String(load_default=None, validate=PLAYER)
    games = List(Nested(GameSchema), required=True)


TagsSchema: Final = BaseSchema.from_dict(
    {name: Text(validate=Length(max=LONGEST_TAG)) for name in TAGS}, name="TagsSchema"
)


class ReplayTextRequest(BaseSchema):
    text = Text(required=True)
    stream = Nested(StreamSchema, load_default=None, allow_none=False)


class RecordRequest(BaseSchema):
    """Loads `record` as a `Transcript`."""

    record = Nested(
        RecordSchema, required=True, error_messages={"required": 'Give "record" or "text".'}
    )

    @post_load
    def read_the_record(self, data: Json, **_: Any) -> Json:
        beside = {"tags": data.get("tags", {}), "dice": data.get("dice")}
        return {**data, "record": _transcript(**beside, **data["record"])}


class ReplayRecordRequest(RecordRequest):
    stream = Nested(StreamSchema, load_default=None, allow_none=False)


class ExportRequest(RecordRequest):
    format = String(required=True, validate=OneOf(WRITERS))
    tags = Nested(TagsSchema)


class SavedReplay(ReplayRecordRequest):
    """A file that holds a replay's answer, of which the findings are worked out anew."""

    class Meta:
        unknown = EXCLUDE

    tags = Nested(TagsSchema)
    dice = DiceField(allow_none=True)


def _transcript(games: list[Json], players: Names, **others: Any) -> Transcript:
    transcript = Transcript(names=players, **others)
    match = Match(transcript.match_length, Score()) if transcript.match_length else None
    with errors_point_at("/record"):
        starting_position("black", match, transcript.rules)
    check_size(len(games), sum(len(game["turns"]) for game in games))
    transcript.games = [_game(index, **game) for index, game in enumerate(games)]
    return transcript


def _game(index: int, turns: list[Json], result: Json | None, **others: Any) -> WrittenGame:
    game = WrittenGame(**{"number": index + 1, **others})
    for count, turn in enumerate(turns):
        game.entries.append(_entry(f"/record/games/{index}/turns/{count}/notation", **turn))
    if result:
        ends_match = result["match_winner"] is not None
        game.win = Win(None, result["winner"], "", result["points"], ends_match)
    return game


def _entry(at: str, notation: str | None, **turn: Any) -> Entry:
    if turn["type"] != "move":
        stated = _STATED_CUBE.fullmatch(notation or "")
        return Entry(text=turn["type"], cube=int(stated[1]) if stated else None, **turn)
    with errors_point_at(at):
        move = None if notation is None else read_play(notation)
    roll = "{}-{}: ".format(*turn["dice"]) if turn["dice"] else ""
    return Entry(text=roll + (notation or ""), move=move, **turn)
