"""What an ID holds, before the caller's options complete it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from bgrules.rules.board import Board, with_rest_off
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position


class Decoded(NamedTuple):
    position: Position
    dice: Dice | None


def with_options(position: Position, options: Mapping[str, Any]) -> Position:
    """Override the rules, and count as borne off the variant's checkers that an ID leaves out."""
    rules = replace(position.rules, **options)
    board = Board(*(with_rest_off(side, rules.checkers) for side in position.board))
    return replace(position, board=board, rules=rules)


def log2(cube_value: int) -> int:
    return cube_value.bit_length() - 1
