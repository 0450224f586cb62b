"""The SGF properties that change the board or the cube that is there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from bgrules.records.readers.sgf.syntax import SgfNode
from bgrules.records.sgf_terms import COLOURS, LETTERS
from bgrules.rules.board import BAR, OFF, Side
from bgrules.rules.options import CUBE_VALUES, MOST_CHECKERS
from bgrules.rules.players import Player
from bgrules.rules.position import Cube

BOARD_PROPERTIES: Final = ("AE", "AW", "AB")
CUBE_PROPERTIES: Final = ("CV", "CO", "CP")

Sides = dict[Player, Side]

_POINTS: Final = re.compile(r"\s*(?:([a-z])\s*(?::\s*([a-z])\s*)?)?")
_OWNERS: Final[dict[str, Player | None]] = {"w": "black", "b": "white", "c": None, "n": None}


def sides_after(node: SgfNode, sides: Sides) -> Sides:
    """`AE` empties places, and then each letter of `AW` and `AB` adds a checker. None are off."""
    emptied = _emptied(node)
    return {player: _side_after(node, player, side, emptied) for player, side in sides.items()}


def empties_the_board(node: SgfNode) -> bool:
    return _emptied(node).issuperset(LETTERS["black"][OFF + 1 : BAR])


def cube_after_node(node: SgfNode, cube: Cube) -> Cube:
    if "CV" in node.properties:
        cube = replace(cube, value=cube_value(node))
    if owner := _owner(node):
        cube = replace(cube, owner=_OWNERS[owner])
    return cube


def cube_value(node: SgfNode) -> int:
    if node.value("CV").strip() not in map(str, CUBE_VALUES):
        raise node.damaged("CV", "a power of two up to 4096")
    return int(node.value("CV"))


def has_no_cube(node: SgfNode) -> bool:
    return _owner(node) == "n"


def _owner(node: SgfNode) -> str:
    """GNU Backgammon writes `CP` for `CO`. Anything longer than a letter is a copyright."""
    is_gnubgs = "CO" not in node.properties
    name = "CP" if is_gnubgs else "CO"
    letter = node.value(name).strip().lower()
    if is_gnubgs and not (len(letter) == 1 and letter.isascii()):
        return ""
    if letter not in _OWNERS:
        raise node.damaged(name, "w, b, c for the centre, or n for no cube")
    return letter


def _side_after(node: SgfNode, player: Player, side: Side, emptied: set[str]) -> Side:
    name, letters = f"A{COLOURS[player]}", LETTERS[player]
    counts = [count * (letter not in emptied) for letter, count in zip(letters, side, strict=True)]
    for added, letter in enumerate(_letters(node, name), start=1):
        counts[place := letters.index(letter)] += 1
        if max(added, counts[place]) > MOST_CHECKERS:
            raise node.damaged(name, f"a letter for each of at most {MOST_CHECKERS} checkers")
    return bytes([0, *counts[OFF + 1 :]])


def _emptied(node: SgfNode) -> set[str]:
    return set(_letters(node, "AE"))


def _letters(node: SgfNode, name: str) -> Iterator[str]:
    for value in node.values(name):
        if not (found := _POINTS.fullmatch(value)):
            raise node.damaged(name, "letters from a to z, or ranges such as a:c")
        if found[1]:
            first, last = sorted(map(ord, (found[1], found[2] or found[1])))
            yield from map(chr, range(first, last + 1))
