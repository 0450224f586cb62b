"""What an ID holds, and what the readers of all formats share."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from bgrules.formats.cube_limit import limit_for
from bgrules.formats.errors import UnreadableId
from bgrules.formats.text import quoted
from bgrules.rules.board import Board, with_rest_off
from bgrules.rules.cube import OFFERS
from bgrules.rules.options import HIGHEST_CUBE, Rules
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position

T = TypeVar("T")


class Ambiguity(NamedTuple):
    """Input that could be read in two ways, and which was chosen."""

    code: str
    message: str


class Decoded(NamedTuple):
    position: Position
    dice: Dice | None
    warnings: tuple[Ambiguity, ...] = ()


class Fields:
    """The fields of an ID in a named format, by name or number."""

    def __init__(self, format_name: str, texts: Mapping[Any, str]) -> None:
        self._format_name = format_name
        self._texts = {key: text.strip() for key, text in texts.items()}

    def __getitem__(self, key: object) -> str:
        return self._texts.get(key, "")

    def number(self, key: object, lowest: int, highest: int) -> int:
        if re.fullmatch(r"-?[0-9]{1,9}", self[key]) and lowest <= int(self[key]) <= highest:
            return int(self[key])
        raise self.damaged(key, f"a number from {lowest} to {highest}")

    def choice(self, key: object, choices: Mapping[str, T]) -> T:
        if self[key] not in choices:
            raise self.damaged(key, " or ".join(choice or "empty" for choice in choices))
        return choices[self[key]]

    def dice(self, first: int, second: int) -> Dice | None:
        """Two fields that are both 0 before the roll."""
        die = self.number(first, 0, 6)
        return (die, self.number(second, 1, 6)) if die or self.number(second, 0, 0) else None

    def damaged(self, key: object, expected: str) -> UnreadableId:
        name = f"field {key}" if isinstance(key, int) else f"{key} field"
        given = quoted(self[key])
        return UnreadableId(f"The {self._format_name}'s {name} is {given}, but must be {expected}.")


def assumed_rules(cube: Cube, *, jacoby: bool = False) -> Rules:
    """For a format that states no cube limit, and no beavers but by a pending one."""
    limit = limit_for(min(cube.doubled if cube.offer else cube.value, HIGHEST_CUBE))
    return Rules(max_cube=limit, jacoby=jacoby, beavers=OFFERS.index(cube.offer or "double"))


def is_plain(position: Position) -> bool:
    """Whether the game has not ended early and no offer is pending but a double."""
    return not (position.ended or position.resignation or position.cube.offer in OFFERS[1:])


def with_options(position: Position, options: Mapping[str, Any]) -> Position:
    """Override the rules, and count as borne off the variant's checkers that an ID leaves out."""
    rules = replace(position.rules, **options)
    board = Board(*(with_rest_off(side, rules.checkers) for side in position.board))
    return replace(position, board=board, rules=rules)


def log2(cube_value: int) -> int:
    return cube_value.bit_length() - 1
