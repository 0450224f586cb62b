"""Fields for the game's own values, and the validators that several schemas share."""

from typing import Any, Final

from marshmallow import ValidationError, fields
from marshmallow.validate import OneOf, Range

from bgrules.documents.render import PLACE_NAMES
from bgrules.documents.schemas.strict import is_whole
from bgrules.rules.board import Side
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH
from bgrules.rules.options import CUBE_VALUES, MOST_AUTOMATIC_DOUBLES, MOST_CHECKERS
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice
from bgrules.rules.scoring import MULTIPLIERS
from bgrules.rules.steps import FACES

PLAYER: Final = OneOf(PLAYERS)
KIND: Final = OneOf(MULTIPLIERS)
CUBE_VALUE: Final = OneOf(CUBE_VALUES)
DIE: Final = Range(min(FACES), max(FACES))
POINTS: Final = Range(0, HIGHEST_SCORE)
MATCH_LENGTH: Final = Range(1, LONGEST_MATCH)
AUTOMATIC_DOUBLES: Final = Range(0, MOST_AUTOMATIC_DOUBLES)

_PLACES: Final = {name: place for place, name in enumerate(PLACE_NAMES)}


def whole_number(key: str | int, value: Any, lowest: int, highest: int) -> int:
    """A member of one of our own values, which are too small and too many for a field each."""
    if (type(value) is int or is_whole(value)) and lowest <= value <= highest:
        return int(value)
    raise ValidationError({key: [f"Must be a whole number from {lowest} to {highest}."]})


class DiceField(fields.Field[Dice]):
    default_error_messages = {"invalid": "Must be a list of 2 items."}  # noqa: RUF012

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Dice:
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise self.make_error("invalid")
        return whole_number(0, value[0], 1, 6), whole_number(1, value[1], 1, 6)


class SideField(fields.Field[Side]):
    default_error_messages = {  # noqa: RUF012
        "invalid": 'Must be an object such as {{"24": 2, "13": 5, "8": 3, "6": 5}}.'
    }

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Side:
        if not isinstance(value, dict):
            raise self.make_error("invalid")
        counts = bytearray(len(_PLACES))
        for name, count in value.items():
            if name not in _PLACES:
                raise ValidationError({name: ['Unknown place: use "1" to "24", "bar" or "off".']})
            counts[_PLACES[name]] = whole_number(name, count, 0, MOST_CHECKERS)
        return bytes(counts)
