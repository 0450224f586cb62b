"""The `board:` line of FIBS: 52 fields, from the side of "you", who are Black here."""

from collections.abc import Mapping
from typing import Any, Final

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.decoded import Decoded, Fields, assumed_rules, is_plain, with_options
from bgrules.formats.positions.signed import board_from_signed, signed_counts
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.match import LONGEST_MATCH, Match, Score
from bgrules.rules.options import CUBE_VALUES, DEFAULT_RULES, MOST_CHECKERS
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position

_FIELD_COUNT: Final = 52
_MONEY: Final = 9999
_SIGNS: Final = {"1": 1, "-1": -1}
_LENGTH, _YOUR_SCORE, _THEIR_SCORE, _FIRST_SLOT = range(3, 7)
_TURN, _YOUR_DICE, _THEIR_DICE, _CUBE, _YOU_MAY, _THEY_MAY = 32, 33, 35, 37, 38, 39
_DOUBLED, _COLOUR, _DIRECTION, _AFTER_CRAWFORD, _REDOUBLES = 40, 41, 42, 51, 52


def read_fibs(text: str, options: Mapping[str, Any]) -> Decoded:
    """Read the fields after `board:`. Raises `UnreadableId`, naming the damaged one."""
    values = text.split(":")
    if len(values) != _FIELD_COUNT:
        raise UnreadableId(f'A FIBS line has 52 fields after "board:", but this has {len(values)}.')
    field = Fields("FIBS line", dict(enumerate(values, start=1)))
    colour = field.choice(_COLOUR, _SIGNS)
    slots = range(_FIRST_SLOT, _FIRST_SLOT + BAR + 1)[:: -field.choice(_DIRECTION, _SIGNS)]
    their_bar, *points, bar = (field.number(at, -MOST_CHECKERS, MOST_CHECKERS) for at in slots)
    black, white = board_from_signed([-abs(their_bar), *(n * colour for n in points), abs(bar)])

    on_turn = field.number(_TURN, -1, 1)
    if not on_turn and any(black) and any(white):
        raise UnreadableId("The FIBS line says that the game is over, but not who won it or how.")
    turn: Player = "black" if on_turn == colour or not any(white) else "white"
    first_die = _YOUR_DICE if turn == "black" else _THEIR_DICE
    cube, match = _cube(field), _match(field)
    dice = None if cube.offer or not on_turn else field.dice(first_die, first_die + 1)
    # The FIBS server shows the opponent's double only by letting neither player double.
    is_stopped = field[_YOU_MAY] == field[_THEY_MAY] == "0" and bool(on_turn)
    has_cube = not match or not (match.crawford or match.length == 1)
    if is_stopped and (cube.offer or (has_cube and turn == "white" and not dice)):
        cube = Cube(cube.value, turn if cube.value > 1 else None, "double")
    board = Board.for_turn(turn, black, white)
    return Decoded(
        with_options(Position(board, turn, cube, match, assumed_rules(cube)), options), dice
    )


def write_fibs(position: Position, dice: Dice | None = None) -> str | None:
    """As GNU Backgammon writes it, or None for an early end or any offer but a double."""
    cube, match = position.cube, position.match or Match(0, Score())
    if not is_plain(position) or match.length == _MONEY:
        return None
    black, white = position.side("black"), position.side("white")
    turn = 1 if position.turn == "black" else -1
    roll = sorted(dice, reverse=True) if dice and not cube.offer else [0, 0]
    is_after_crawford = match.length - max(match.score) == 1 and not match.crawford
    fields = (
        *(match.length, *match.score, *signed_counts(black, white), turn, *roll, *roll),
        *(cube.value, cube.owner != "white", cube.owner != "black", turn * bool(cube.offer)),
        *(1, -1, 0, BAR, black[OFF], white[OFF], 0, 0, 0, 0, is_after_crawford, not match.crawford),
    )
    return "board:Black:White:" + ":".join(str(int(each)) for each in fields)


def _cube(field: Fields) -> Cube:
    value = field.choice(_CUBE, {str(value): value for value in CUBE_VALUES})
    you, they = field.number(_YOU_MAY, 0, 1), field.number(_THEY_MAY, 0, 1)
    owner: Player | None = None if you == they or value == 1 else "black" if you else "white"
    # Programs differ on the sign, and agree that the doubler is the player on turn.
    return Cube(value, owner, "double" if field.number(_DOUBLED, -1, 1) else None)


def _match(field: Fields) -> Match | None:
    length = field.number(_LENGTH, 0, LONGEST_MATCH)
    if length in (0, _MONEY):
        return None
    score = Score(*(field.number(at, 0, LONGEST_MATCH) for at in (_YOUR_SCORE, _THEIR_SCORE)))
    is_past = field.number(_AFTER_CRAWFORD, 0, 1) or field.number(_REDOUBLES, 0, _MONEY)
    return Match(length, score, not is_past and Match(length, score).may_be_crawford(DEFAULT_RULES))
