"""eXtreme Gammon's `; Set Pos=BOARD/CUBE`, which looks like a comment and changes the game."""

import re
from typing import Final

from bgrules.formats.errors import UnreadableId, UnreadableRecord
from bgrules.formats.positions.xgid import read_board
from bgrules.formats.text import quoted
from bgrules.rules.board import Board, with_rest_off
from bgrules.rules.options import CUBE_VALUES
from bgrules.rules.players import Player
from bgrules.rules.position import Cube, Position

_COMMAND: Final = re.compile(
    r'[;#\[][;#\[ ]*set ?(?:(?P<position>pos(?:ition)?) ?(?:[=:"]|(?=[-a-p]{26}))|[a-z]+ ?=)',
    re.IGNORECASE,
)
_VALUE: Final = re.compile(r'[ "]*([^ /"]*) ?(?:/ ?([-+]?[0-9]{1,2}))?[ "\]]*')


def read_set_up(text: str, line: int) -> Position | None:
    """With Black on turn, and no checkers off yet. None for a line that sets nothing."""
    if not (command := _COMMAND.match(text)):
        return None
    value = _VALUE.fullmatch(text, command.end()) if command["position"] else None
    if not value or abs(turns := int(value[2] or 0)) >= len(CUBE_VALUES):
        expected = 'Only "; Set Pos=BOARD/CUBE" is known, with the board of an XGID.'
        raise UnreadableRecord(f"{quoted(text)} changes the game. {expected}", line)
    try:
        board = Board(*read_board(value[1]))
    except UnreadableId as error:
        raise UnreadableRecord(f"The set-up cannot be read. {error.message}", line) from None
    owner: Player | None = "black" if turns < 0 else "white" if turns else None
    return Position(board, "black", Cube(CUBE_VALUES[abs(turns)], owner))


def as_start(set_up: Position, turn: Player, checkers: int) -> Position:
    sides = (with_rest_off(side, checkers) for side in set_up.board)
    return Position(Board.for_turn(turn, *sides), turn, set_up.cube)
