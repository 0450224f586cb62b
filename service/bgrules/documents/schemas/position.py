"""A position and its dice, as an object or an ID."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple, get_args

from marshmallow import post_load
from marshmallow.fields import Field, String
from marshmallow.validate import Length, OneOf, Range

from bgrules.documents import Json
from bgrules.documents.schemas.base import BaseSchema, RequestSchema, T_co, explained
from bgrules.documents.schemas.strict import Boolean, Integer, Members, Nested
from bgrules.documents.schemas.values import (
    CAUSE,
    CUBE_VALUE,
    KIND,
    MATCH_LENGTH,
    PLAYER,
    TALLY,
    DiceField,
    SideField,
)
from bgrules.formats.positions import LONGEST_ID, read_id
from bgrules.formats.positions.decoded import Ambiguity
from bgrules.operations.pointers import errors_point_at, pointer
from bgrules.operations.requests import PositionRequest
from bgrules.rules.board import Board
from bgrules.rules.cube import OFFERS
from bgrules.rules.errors import ImpossiblePosition
from bgrules.rules.match import Match, Score
from bgrules.rules.options import OPTIONS, Rules
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, EarlyEnd, Ending, Position, ResignationOffer
from bgrules.rules.turn import check_roll
from bgrules.rules.validity import checked


def board_field() -> Members:
    return Members({player: SideField(required=True) for player in PLAYERS}, required=True)


class CubeSchema(BaseSchema):
    value = Integer(required=True, validate=CUBE_VALUE)
    owner = String(allow_none=True, validate=PLAYER)
    offer = String(validate=OneOf(OFFERS))

    @post_load
    def build(self, data: Json, **_: Any) -> Cube:
        return Cube(**data)


class ScoreSchema(BaseSchema):
    black = Integer(required=True, validate=TALLY)
    white = Integer(required=True, validate=TALLY)

    @post_load
    def build(self, data: Json, **_: Any) -> Score:
        return Score(**data)


class MatchSchema(BaseSchema):
    length = Integer(required=True, validate=MATCH_LENGTH)
    score = Nested(ScoreSchema, load_default=Score())
    crawford = Boolean()

    @post_load
    def build(self, data: Json, **_: Any) -> Match:
        return Match(**data)


def _option_field(values: Sequence[object]) -> Field[Any]:
    if isinstance(values, range):
        return Integer(validate=Range(values[0], values[-1]))
    if isinstance(values[0], bool):
        return Boolean()
    return (String if isinstance(values[0], str) else Integer)(validate=OneOf(values))


OptionsSchema: Final[Any] = BaseSchema.from_dict(
    {name: _option_field(values) for name, values in OPTIONS.items()}, name="OptionsSchema"
)
"""Loads the options that are given, to override others with."""


class RulesSchema(OptionsSchema):  # type: ignore[misc]
    @post_load
    def build(self, data: Json, **_: Any) -> Rules:
        return Rules(**data)


class EndingSchema(BaseSchema):
    winner = String(required=True, validate=PLAYER)
    reason = String(required=True, validate=OneOf(get_args(EarlyEnd)))
    kind = String(validate=KIND)
    cause = String(validate=CAUSE)


class ResignationOfferSchema(BaseSchema):
    player = String(required=True, validate=PLAYER)
    kind = String(required=True, validate=KIND)


class StakeFields(BaseSchema):
    """What a position says of its game, which may also stand beside a bare board."""

    cube = Nested(CubeSchema)
    match = Nested(MatchSchema)
    opening = Boolean()


STAKES: Final = tuple(StakeFields().fields)


class PositionSchema(StakeFields):
    board = board_field()
    turn = String(required=True, validate=PLAYER)
    rules = Nested(RulesSchema)
    ended = Nested(EndingSchema, post_load=lambda data: Ending(**data))
    resignation = Nested(ResignationOfferSchema, post_load=lambda data: ResignationOffer(**data))
    dice = DiceField()


def as_position(data: Json) -> Position:
    """What `PositionSchema` has loaded, not yet checked against the game."""
    data["board"] = Board.for_turn(data["turn"], **data["board"])
    return Position(**data)


class PositionField(Nested):
    """Loads a position object, or an ID that is not yet read."""

    default_error_messages = {  # noqa: RUF012
        "invalid": "Must be a position object, an XGID or a GNU Backgammon ID."
    }
    as_id = explained(String(validate=Length(max=LONGEST_ID)))

    def __init__(self, **options: Any) -> None:
        super().__init__(PositionSchema, **options)

    def _deserialize(
        self, value: Any, attr: Any, data: Any, partial: Any = None, **kwargs: Any
    ) -> Any:
        if isinstance(value, dict):
            return as_position(super()._deserialize(value, attr, data, partial))
        if isinstance(value, str):
            return self.as_id.deserialize(value)
        raise self.make_error("invalid")


class Situation(NamedTuple):
    """What a request says of its position, checked against the game."""

    position: Position
    dice: Dice | None
    warnings: tuple[Ambiguity, ...] = ()


def read_situation(data: Json) -> Situation:
    """`position` with `rules` applied, and `dice`: the request's, else the position's own."""
    given, options = data["position"], data.get("rules", {})
    if isinstance(given, str):
        with errors_point_at("/position"):
            position, dice, warnings = read_id(given, options)
    else:
        position = replace(given, rules=replace(given.rules, **options)) if options else given
        dice, warnings = position.dice, ()
    try:
        position = checked(position)
    except ImpossiblePosition as defect:
        if defect.field[0] == "rules" and defect.field[1] in options:
            defect.pointer = pointer(defect.field)
        else:
            inside = () if isinstance(given, str) else defect.field
            defect.pointer = pointer(("position", *inside))
        raise
    check_roll(position, position.dice, "position/dice")
    dice = (data["dice"] or dice) if "dice" in data else None
    check_roll(position, dice)
    return Situation(position, dice, warnings)


def around_board(board: Board, turn: Player, data: Json, rules: Rules, at: str) -> Position:
    """The position of a board that is given `at` a field, with the stakes beside it."""
    stakes = {name: data[name] for name in STAKES if name in data}
    try:
        return checked(Position(board, turn, rules=rules, **stakes))
    except ImpossiblePosition as defect:
        defect.pointer = at if defect.field[0] == "board" else pointer(defect.field)
        raise


class PositionFields(RequestSchema[T_co]):
    position = PositionField(required=True)
    rules = Nested(OptionsSchema)


class RollFields(PositionFields[T_co]):
    dice = DiceField(load_default=None)


class PositionOnlySchema(PositionFields[PositionRequest]):
    def build(self, data: Json) -> PositionRequest:
        position, dice, warnings = read_situation(data)
        return PositionRequest(position, dice, warnings=warnings)
