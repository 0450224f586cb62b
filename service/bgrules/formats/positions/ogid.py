"""OpenGammon's OGID. Its White is the bottom player, and so Black here."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.decoded import (
    Decoded,
    Fields,
    assumed_rules,
    is_plain,
    log2,
    with_options,
)
from bgrules.rules.board import BAR, OFF, Board, Side, make_side
from bgrules.rules.match import LONGEST_MATCH, Match, Score
from bgrules.rules.options import CUBE_VALUES
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Ending, Position

_FIELDS: Final = "white:black:cube:dice:colour:state:scoreW:scoreB:length:move:checkers"
_SLOTS: Final = "0123456789abcdefghijklmnop"
_PLACES: Final[dict[Player, str]] = {"black": _SLOTS[::-1], "white": _SLOTS}
"""For each player, the character of each place from off to the bar."""
_COLOURS: Final[dict[Player | None, str]] = {"black": "W", "white": "B", None: "N"}
_PLAYERS: Final[dict[str, Player]] = {"W": "black", "B": "white"}


def read_ogid(text: str, options: Mapping[str, Any]) -> Decoded:
    """Raises `UnreadableId`, naming the damaged field."""
    names, values = _FIELDS.split(":"), text.split(":")
    if len(values) > len(names):
        raise UnreadableId(f"An OGID has at most the 11 fields {_FIELDS}.")
    field = Fields("OGID", dict(zip(names, values, strict=False)))
    found = re.fullmatch("([WBND?])([0-9]{1,2})([NOTP])", field["cube"])
    if not found or int(found[2]) >= len(CUBE_VALUES):
        raise field.damaged("cube", "an owner, log2 of the value and a state, such as N0N")
    if not re.fullmatch("([1-6]{2})?", field["dice"]):
        raise field.damaged("dice", "two digits from 1 to 6, or empty")
    is_offered = found[3] == "O"
    cube = Cube(
        CUBE_VALUES[int(found[2])], _PLAYERS.get(found[1]), "double" if is_offered else None
    )
    acted_last = field.choice("colour", {**_PLAYERS, "": _PLAYERS["B"]})
    turn = acted_last if is_offered else other(acted_last)

    if found[1] == "?" and cube.value > 1:
        if not is_offered:
            raise UnreadableId(f"The OGID does not say who owns the cube at {cube.value}.")
        cube = replace(cube, owner=turn)

    board = Board.for_turn(turn, _side(field, "white", "black"), _side(field, "black", "white"))
    rules = assumed_rules(cube)
    if field.choice("checkers", {"": False, "15": False, "3": True}):
        rules = replace(rules, variant="hypergammon")
    position = Position(board, turn, cube, _match(field), rules, field["state"] in ("IW", "IB"))
    if found[3] == "P":
        position = replace(position, ended=Ending(turn, "pass"))
    dice = (int(field["dice"][0]), int(field["dice"][1])) if field["dice"] else None
    return Decoded(with_options(position, options), None if is_offered else dice)


def write_ogid(position: Position, dice: Dice | None = None) -> str | None:
    """None for an early end or any offer but a double."""
    if not is_plain(position):
        return None
    cube, match = position.cube, position.match or Match(0, Score())
    sides = [
        "".join(sorted(places[at] * position.side(player)[at] for at in range(OFF + 1, BAR + 1)))
        for player, places in _PLACES.items()
    ]
    roll = f"{max(dice)}{min(dice)}" if dice and not cube.offer else ""
    fields = (
        *sides,
        f"{_COLOURS[cube.owner]}{log2(cube.value)}{'O' if cube.offer else 'N'}",
        roll,
        _COLOURS[other(position.decider)],
        "D" if cube.offer else "R" if roll else "C",
        *match.score,
        f"{match.length}{'C' * bool(match.crawford)}",
    )
    return ":".join(map(str, fields))


def _side(field: Fields, name: str, player: Player) -> Side:
    places = _PLACES[player]
    if len(field[name]) > 15 or not set(field[name]) <= set(places[OFF + 1 :]):
        raise field.damaged(name, "a slot for each of at most 15 checkers")
    return make_side(Counter(map(places.index, field[name])))


def _match(field: Fields) -> Match | None:
    found = re.fullmatch("([0-9]{0,5})((?:[CL]|G[0-9]{0,5}){0,3})", field["length"])
    if not found or int(found[1] or 0) > LONGEST_MATCH:
        raise field.damaged("length", "a number, with C after it in the Crawford game")
    if not (length := int(found[1] or 0)):
        return None
    score = Score(*(field.number(name, 0, LONGEST_MATCH) for name in ("scoreW", "scoreB")))
    return Match(length, score, "C" in found[2] and length > 1)
