"""A position and its dice, as an object or an ID."""

from dataclasses import replace
from typing import Any, Final, get_args

from marshmallow import ValidationError

from bgrules.api.problems import Json, blaming, game_problem, pointer
from bgrules.api.render import PLACE_NAMES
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
from bgrules.formats.ids.pasted import LONGEST_ID, read_id
from bgrules.rules.board import Board, Side
from bgrules.rules.cube import OFFERS
from bgrules.rules.errors import BadRoll, ImpossiblePosition
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH, Match, Score
from bgrules.rules.options import (
    CUBE_VALUES,
    MOST_AUTOMATIC_DOUBLES,
    MOST_CHECKERS,
    STARTING_SIDES,
    BackgammonRule,
    Rules,
)
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Ending, Position
from bgrules.rules.scoring import MULTIPLIERS
from bgrules.rules.turn import check_roll
from bgrules.rules.validity import checked

player = one_of(PLAYERS)
kind = one_of(MULTIPLIERS)
cube_value = one_of(CUBE_VALUES)
die = whole(1, 6)
points = whole(0, HIGHEST_SCORE)
match_length = whole(1, LONGEST_MATCH)
automatic_doubles = whole(0, MOST_AUTOMATIC_DOUBLES)

_PLACES: Final = {name: place for place, name in enumerate(PLACE_NAMES)}
_checkers = whole(0, MOST_CHECKERS)
_two_dice = array(die, 2, 2)


def dice(value: Any) -> Dice:
    first, second = _two_dice(value)
    return first, second


def _side(value: Any) -> Side:
    if not isinstance(value, dict):
        raise ValidationError('Must be an object such as {"24": 2, "13": 5, "8": 3, "6": 5}.')
    counts = bytearray(len(_PLACES))
    for name, count in value.items():
        if name not in _PLACES:
            raise ValidationError({name: ['Unknown place: use "1" to "24", "bar" or "off".']})
        try:
            counts[_PLACES[name]] = _checkers(count)
        except ValidationError as error:
            raise ValidationError({name: error.messages}) from None
    return bytes(counts)


class BoardSchema(Closed):
    black = Value(_side, required=True)
    white = Value(_side, required=True)


class CubeSchema(Closed):
    value = Value(cube_value, required=True)
    owner = Value(player, allow_none=True)
    offer = Value(one_of(OFFERS))


class ScoreSchema(Closed):
    black = Value(points, required=True)
    white = Value(points, required=True)


score = nested(ScoreSchema(), Score)


class MatchSchema(Closed):
    length = Value(match_length, required=True)
    score = Value(score, load_default=Score())
    crawford = Value(flag)


class RulesSchema(Closed):
    variant = Value(one_of(STARTING_SIDES))
    max_cube = Value(cube_value)
    crawford = Value(flag)
    jacoby = Value(flag)
    beavers = Value(whole(0, len(OFFERS) - 1))
    automatic_doubles = Value(automatic_doubles)
    backgammon = Value(one_of(get_args(BackgammonRule)))


class EndingSchema(Closed):
    winner = Value(player, required=True)
    reason = Value(one_of(["pass", "resignation"]), required=True)
    kind = Value(kind)


sides = members(BoardSchema())
match = nested(MatchSchema(), Match)
rules = nested(RulesSchema(), Rules)


class PositionSchema(Closed):
    board = Value(sides, required=True)
    turn = Value(player, required=True)
    cube = Value(nested(CubeSchema(), Cube))
    match = Value(match)
    rules = Value(rules)
    opening = Value(flag)
    ended = Value(nested(EndingSchema(), Ending))


def _position(board: dict[str, Side], turn: Player, **others: Any) -> Position:
    return Position(Board.for_turn(turn, **board), turn, **others)


position_object = nested(PositionSchema(), _position)
_position_id = text(LONGEST_ID)


def _position_or_id(value: Any) -> Position | str:
    if isinstance(value, dict):
        return position_object(value)
    if isinstance(value, str):
        return _position_id(value)
    raise ValidationError("Must be a position object, an XGID or a GNU Backgammon ID.")


class PositionRequest(Closed):
    """Loads `position` as a checked `Position`, with `rules` applied."""

    position = Value(_position_or_id, required=True)
    rules = Value(members(RulesSchema()))

    def resolve(self, loaded: Json) -> Json:
        given, options = loaded["position"], loaded.pop("rules", {})
        if isinstance(given, str):
            with blaming("/position"):
                position, id_dice = read_id(given, options)
            if "dice" in loaded:
                loaded["dice"] = loaded["dice"] or id_dice
        else:
            position = replace(given, rules=replace(given.rules, **options)) if options else given
        try:
            loaded["position"] = checked(position)
        except ImpossiblePosition as defect:
            if defect.field[0] == "rules" and defect.field[1] in options:
                at = pointer(defect.field)
            else:
                at = "/position" + ("" if isinstance(given, str) else pointer(defect.field))
            raise game_problem(defect, at) from None
        return loaded


class RollRequest(PositionRequest):
    """Also loads `dice`: the request's, else the ID's, else None."""

    dice = Value(dice, load_default=None)

    def resolve(self, loaded: Json) -> Json:
        loaded = super().resolve(loaded)
        try:
            check_roll(loaded["position"], loaded["dice"])
        except BadRoll as error:
            raise game_problem(error, "/dice") from None
        return loaded
