"""The numbers in a side, a roll or an array, which are too small and many for a field each."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any, Final

from marshmallow import ValidationError

from bgrules.documents.render import PLACE_NAMES
from bgrules.rules.board import Side
from bgrules.rules.options import MOST_CHECKERS
from bgrules.rules.plays import Dice

_PLACES: Final = {name: place for place, name in enumerate(PLACE_NAMES)}


def is_whole(value: Any) -> bool:
    """As JSON Schema has it: `3.0` is a whole number, and `"3"` and `true` are not."""
    if type(value) is int:
        return True
    if isinstance(value, float):
        return value.is_integer()
    return isinstance(value, Integral) and not isinstance(value, bool)


def whole_numbers(values: Sequence[Any], lowest: int, highest: int) -> list[int]:
    return [_whole_number(index, value, lowest, highest) for index, value in enumerate(values)]


def dice_from_json(value: Any) -> Dice:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValidationError("Must be a list of 2 items.")
    return _whole_number(0, value[0], 1, 6), _whole_number(1, value[1], 1, 6)


def side_from_json(checkers: dict[Any, Any]) -> Side:
    counts = bytearray(len(_PLACES))
    for name, count in checkers.items():
        place = _PLACES.get(name)
        if place is None:
            raise ValidationError({name: ['Unknown place: use "1" to "24", "bar" or "off".']})
        counts[place] = _whole_number(name, count, 0, MOST_CHECKERS)
    return bytes(counts)


def _whole_number(key: object, value: Any, lowest: int, highest: int) -> int:
    if is_whole(value):
        number: int = value if type(value) is int else int(value)
        if lowest <= number <= highest:
            return number
    raise ValidationError({key: [f"Must be a whole number from {lowest} to {highest}."]})
