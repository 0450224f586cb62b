"""Whether a value that was built from JSON is what its annotations and the contract say."""

import dataclasses
from functools import cache
from types import UnionType
from typing import Any, Final, Literal, Union, get_args, get_origin, get_type_hints

from bgrules.documents.schemas.games import OpeningRollSchema
from bgrules.documents.schemas.position import CubeSchema, MatchSchema, RulesSchema, ScoreSchema
from bgrules.library.arguments import as_json
from bgrules.library.move import Move
from bgrules.library.position import Position
from bgrules.rules import position as core
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import CUBE_VALUES, Rules
from bgrules.rules.plays import Dice
from bgrules.rules.scoring import Result
from bgrules.rules.steps import FACES, Step

_SCHEMAS: Final[dict[type, Any]] = {
    core.Cube: CubeSchema(),
    Match: MatchSchema(),
    OpeningRoll: OpeningRollSchema(),
    Rules: RulesSchema(),
    Score: ScoreSchema(),
}


def is_sound(value: Any) -> bool:
    """Of a value of the library. A position has been checked already, when it was built."""
    kind: Any = type(value)
    if not all(fits(getattr(value, name), hint) for name, hint in _hints(kind).items()):
        return False
    if schema := _SCHEMAS.get(kind):
        return not schema.validate(value._asdict() if hasattr(kind, "_fields") else as_json(value))
    if isinstance(value, Result):
        return value.cube in CUBE_VALUES and value.points > 0
    return not isinstance(value, Step) or value.die in FACES


def fits(value: Any, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is None:
        return type(value) is hint and is_sound(value)
    if type(value) is not origin:
        return False
    if hint == Dice:
        return len(value) == 2 and all(fits(die, int) and die in FACES for die in value)
    return all(fits(item, parts[0]) for item in (value.values() if origin is dict else value))


@cache
def _hints(kind: type) -> dict[str, Any]:
    has_fields = dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")
    if not has_fields or kind is core.Position:
        return {}
    return get_type_hints(kind, localns={"Move": Move, "Position": Position})
