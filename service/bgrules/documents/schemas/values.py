"""Fields for the game's own values, and the validators that several schemas share."""

from typing import Any, Final, get_args

from marshmallow import fields
from marshmallow.validate import OneOf, Range

from bgrules.documents.schemas.numbers import dice_from_json, side_from_json, whole_numbers
from bgrules.documents.schemas.strict import Integer, Members
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.rules.board import POINTS, Side
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH
from bgrules.rules.options import CUBE_VALUES, MOST_AUTOMATIC_DOUBLES, MOST_CHECKERS
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause
from bgrules.rules.scoring import MULTIPLIERS
from bgrules.rules.steps import FACES

PLAYER: Final = OneOf(PLAYERS)
KIND: Final = OneOf(MULTIPLIERS)
CAUSE: Final = OneOf(get_args(Cause))
LAYOUT: Final = OneOf(LAYOUTS)
CUBE_VALUE: Final = OneOf(CUBE_VALUES)
DIE: Final = Range(min(FACES), max(FACES))
TALLY: Final = Range(0, HIGHEST_SCORE)
MATCH_LENGTH: Final = Range(1, LONGEST_MATCH)
AUTOMATIC_DOUBLES: Final = Range(0, MOST_AUTOMATIC_DOUBLES)


class DiceField(fields.Field[Dice]):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Dice:
        return dice_from_json(value)


class SideField(fields.Field[Side]):
    default_error_messages = {  # noqa: RUF012
        "invalid": 'Must be an object such as {{"24": 2, "13": 5, "8": 3, "6": 5}}.'
    }

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Side:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        return side_from_json(value)


class ArrayField(fields.Field[list[int]]):
    """An engine's board. Whether its length fits its layout is for the layout to say."""

    default_error_messages = {"invalid": "Must be a list of 26 to 50 whole numbers."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[int]:
        if not isinstance(value, list | tuple) or not 26 <= len(value) <= 50:
            raise self.make_error("invalid")
        return whole_numbers(value, -MOST_CHECKERS, MOST_CHECKERS)


class PointsField(fields.Field[list[int]]):
    """An app's 24 signed counts."""

    default_error_messages = {"invalid": f"Must be a list of {len(POINTS)} items."}  # noqa: RUF012

    def __init__(self, lowest: int = -MOST_CHECKERS, highest: int = MOST_CHECKERS) -> None:
        super().__init__(required=True)
        self._bounds = lowest, highest

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[int]:
        if not isinstance(value, list | tuple) or len(value) != len(POINTS):
            raise self.make_error("invalid")
        return whole_numbers(value, *self._bounds)


def for_each_player(bounds: Range, **options: Any) -> Members:
    return Members({it: Integer(required=True, validate=bounds) for it in PLAYERS}, **options)
