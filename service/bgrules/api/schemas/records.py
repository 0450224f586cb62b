"""The JSON record, and the requests that carry a record."""

from typing import Any, get_args

from bgrules.api.problems import Json, blaming, game_problem, pointer
from bgrules.api.schemas import position as shared
from bgrules.api.schemas.base import (
    Closed,
    Value,
    array,
    flag,
    members,
    nested,
    one_of,
    text,
    whole,
)
from bgrules.api.schemas.games import action_type
from bgrules.api.schemas.moves import notation
from bgrules.api.wire import LARGEST_BODY
from bgrules.formats.records.plays import read_play
from bgrules.formats.records.transcript import (
    HIGHEST_GAME_NUMBER,
    LONGEST_NAME,
    Entry,
    Names,
    Transcript,
    Win,
    WrittenGame,
    check_size,
)
from bgrules.formats.records.writer import Format
from bgrules.rules.errors import ImpossiblePosition
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import starting_position
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.scoring import Reason


class PlayersSchema(Closed):
    black = Value(text(LONGEST_NAME), required=True)
    white = Value(text(LONGEST_NAME), required=True)


class TurnSchema(Closed):
    line = Value(whole(1, LARGEST_BODY), load_default=None)
    player = Value(shared.player, required=True)
    type = Value(action_type, required=True)
    dice = Value(shared.dice, load_default=None)
    notation = Value(notation, load_default=None)
    kind = Value(shared.kind, load_default=None, allow_none=False)
    position = Value(shared.position_object, load_default=None)


class ResultSchema(Closed):
    winner = Value(shared.player, required=True)
    points = Value(shared.points, required=True)
    kind = Value(shared.kind)
    reason = Value(one_of(get_args(Reason)))
    cube = Value(shared.cube_value)
    match = Value(shared.match, allow_none=True)
    match_winner = Value(shared.player, load_default=None)


class GameSchema(Closed):
    number = Value(whole(0, HIGHEST_GAME_NUMBER))
    score = Value(shared.score)
    crawford = Value(flag)
    automatic_doubles = Value(shared.automatic_doubles)
    turns = Value(array(members(TurnSchema()), 0, LARGEST_BODY), required=True)
    result = Value(members(ResultSchema()), load_default=None)


class RecordSchema(Closed):
    players = Value(nested(PlayersSchema(), Names), load_default=Names())
    match_length = Value(shared.match_length, load_default=None)
    rules = Value(shared.rules, load_default=DEFAULT_RULES)
    score = Value(shared.score, load_default=None, allow_none=False)
    winner = Value(shared.player, load_default=None)
    games = Value(array(members(GameSchema()), 0, LARGEST_BODY), required=True)


_record = members(RecordSchema())


class ReplayTextRequest(Closed):
    text = Value(text(LARGEST_BODY), required=True)


class ReplayRecordRequest(Closed):
    record = Value(_record, required=True, error_messages={"required": 'Give "record" or "text".'})


class ExportRequest(ReplayRecordRequest):
    format = Value(one_of(get_args(Format)), required=True)


def transcript_of(record: Json) -> Transcript:
    """From a record that fits the schema. Raises a 422 `Problem` where it cannot be read."""
    length = record["match_length"]
    try:
        starting_position("black", length and Match(length, Score()), record["rules"])
    except ImpossiblePosition as defect:
        raise game_problem(defect, pointer(("record", *defect.field))) from None
    with blaming("/record/games"):
        check_size(len(record["games"]), sum(len(game["turns"]) for game in record["games"]))
    games = [_game(index, **game) for index, game in enumerate(record["games"])]
    return Transcript(
        games, record["players"], length, record["rules"], record["score"], record["winner"]
    )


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
        return Entry(text=turn["type"], **turn)
    with blaming(at):
        move = None if notation is None else read_play(notation)
    roll = "{}-{}: ".format(*turn["dice"]) if turn["dice"] else ""
    return Entry(text=roll + (notation or ""), move=move, **turn)
