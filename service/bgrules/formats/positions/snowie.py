"""Snowie's position text: 40 fields, from the side of the player on roll.

As in a GNU Backgammon ID, player 1 is Black.
"""

from collections.abc import Mapping
from typing import Any, Final

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.decoded import Decoded, Fields, assumed_rules, is_plain, with_options
from bgrules.formats.positions.signed import board_from_signed, signed_counts
from bgrules.rules.board import BAR
from bgrules.rules.match import LONGEST_MATCH, Match, Score
from bgrules.rules.options import CUBE_VALUES, MOST_CHECKERS
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position

_FIELD_COUNT: Final = 40
_PLAYERS: Final[tuple[Player, Player]] = ("white", "black")
_LENGTH, _JACOBY, _ON_ROLL, _CRAWFORD, _OWN_SCORE, _OTHER_SCORE = 0, 1, 4, 7, 8, 9
_CUBE, _OWNER, _FIRST_COUNT, _DICE = 10, 11, 12, 38


def read_snowie(text: str, options: Mapping[str, Any]) -> Decoded:
    """Raises `UnreadableId`, naming the damaged field by its number from 0."""
    values = text.strip().removesuffix(";").split(";")
    if len(values) != _FIELD_COUNT:
        raise UnreadableId(f"A Snowie position has 40 fields, but this has {len(values)}.")
    field = Fields("Snowie position", dict(enumerate(values)))
    turn = _PLAYERS[field.number(_ON_ROLL, 0, 1)]
    places = range(_FIRST_COUNT, _FIRST_COUNT + BAR + 1)
    other_bar, *points, bar = (field.number(at, -MOST_CHECKERS, MOST_CHECKERS) for at in places)
    board = board_from_signed([-abs(other_bar), *points, abs(bar)])
    value = field.choice(_CUBE, {str(value): value for value in CUBE_VALUES})
    cube = Cube(value, (None, turn, other(turn))[field.number(_OWNER, -1, 1)])

    match = None
    if length := field.number(_LENGTH, 0, LONGEST_MATCH):
        scores = [field.number(at, 0, LONGEST_MATCH) for at in (_OWN_SCORE, _OTHER_SCORE)]
        score = Score(*scores[:: 1 if turn == "black" else -1])
        match = Match(length, score, bool(field.number(_CRAWFORD, 0, 1)) and length > 1)
    rules = assumed_rules(cube, jacoby=bool(field.number(_JACOBY, 0, 1)) and not match)
    position = with_options(Position(board, turn, cube, match, rules), options)
    return Decoded(position, field.dice(_DICE, _DICE + 1))


def write_snowie(position: Position, dice: Dice | None = None) -> str | None:
    """None for an early end or any offer."""
    if not is_plain(position) or position.cube.offer:
        return None
    cube, match = position.cube, position.match or Match(0, Score())
    players = position.turn, other(position.turn)
    fields = (
        *(match.length, int(position.rules.jacoby), 0, int(not match.length)),
        _PLAYERS.index(position.turn),
        *(*(player.title() for player in players), 1 if match.crawford else 0),
        *map(match.score.of, players),
        *(cube.value, {players[0]: 1, players[1]: -1, None: 0}[cube.owner]),
        *signed_counts(*position.board),
        *sorted(dice or (0, 0), reverse=True),
    )
    return "".join(f"{each};" for each in fields)
