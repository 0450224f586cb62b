"""A caller's arguments go through the same fields as a request's, and so get the same codes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import cache
from typing import Any, Final, SupportsIndex, TypeVar, cast

from marshmallow import ValidationError, fields
from marshmallow.validate import Range

from bgrules.documents.render import PLACE_NAMES
from bgrules.documents.schemas.base import RequestSchema, T_co, explained, invalid_input, load
from bgrules.documents.schemas.moves import STEPS, StepSchema
from bgrules.documents.schemas.numbers import dice_from_json
from bgrules.documents.schemas.strict import Boolean, Integer, List, Nested
from bgrules.rules.match import Match
from bgrules.rules.options import Rules
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube

T = TypeVar("T")

SWITCH: Final = explained(Boolean())
STEPS_FIELD: Final = explained(List(Nested(StepSchema), validate=STEPS))
_AT_LEAST_ONE: Final = "Must be a whole number, 1 or more."
COUNT: Final = Integer(
    validate=Range(1, error=_AT_LEAST_ONE), error_messages={"invalid": _AT_LEAST_ONE}
)
"""Only HTTP has to limit how much is asked for."""

_PLACE_NAMES: Final[dict[object, str]] = dict(enumerate(PLACE_NAMES))
_DEEPEST: Final = 4
"""No argument is nested deeper. A list that holds itself is left for a field to refuse."""

_instance: Final = cache(lambda schema: schema())


def request_of(schema: type[RequestSchema[T_co]], **arguments: object) -> T_co:
    """Load the arguments as a request's fields. One that is None is not given."""
    given = {name: as_json(value) for name, value in arguments.items() if value is not None}
    instance: RequestSchema[T_co] = _instance(schema)
    return load(instance, given)


def argument(field: fields.Field[T], name: str, value: object) -> T:
    return cast(T, _loaded(field.deserialize, name, as_json(value)))  # No field here allows None.


def dice_argument(dice: object, name: str = "dice") -> Dice | None:
    if dice is None:
        return None
    return _loaded(dice_from_json, name, dice if isinstance(dice, tuple) else as_json(dice))


def player_argument(player: object, name: str = "player") -> Player:
    return one_of(name, player, PLAYERS)


def one_of(name: str, value: object, choices: Collection[T]) -> T:
    for choice in choices if isinstance(value, str) else ():
        if choice == value:
            return choice
    raise invalid_input({name: f"Must be one of: {', '.join(map(str, choices))}."})


def named_members(items: object, names: Sequence[str]) -> object:
    """Each tuple in a list as an object. Anything else is left for a field to judge."""
    listed = as_json(items)
    if not isinstance(listed, list):
        return listed
    return [
        dict(zip(names, item, strict=False))
        if isinstance(item, list) and len(item) <= len(names)
        else item
        for item in listed
    ]


def steps_as_json(steps: object) -> object:
    return named_members(steps, ("from", "to", "die", "hit"))


def as_json(value: Any, depth: int = 0) -> Any:
    """Python's and NumPy's containers, and the library's values, in the shapes of the API."""
    if isinstance(value, str | int | bytes | None) or depth > _DEEPEST:
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Rules):
        value = asdict(value)
    elif isinstance(value, Cube):
        value = {name: part for name, part in asdict(value).items() if part is not None}
    elif isinstance(value, Match):
        stated = {"crawford": value.crawford} if value.crawford is not None else {}
        (score,) = as_json(named_members([value.score], PLAYERS))
        value = {"length": value.length, "score": score, **stated}
    if isinstance(value, Mapping):
        # `Position.checkers` gives places as numbers.
        return {_PLACE_NAMES.get(key, key): as_json(each, depth + 1) for key, each in value.items()}
    return [as_json(each, depth + 1) for each in value] if isinstance(value, Iterable) else value


def as_array(board: object) -> object:
    """An engine may hold a board as bytes."""
    return list(board) if isinstance(board, bytes) else board


def _loaded(load_value: Callable[[Any], T], name: str, value: object) -> T:
    try:
        return load_value(value)
    except ValidationError as error:
        raise invalid_input({name: error.messages}) from None


def match_as_json(match: object) -> object:
    return {"length": match} if isinstance(match, SupportsIndex) else match
