"""GNU Backgammon's Position ID and Match ID: little-endian bit fields in Base64."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final, NamedTuple

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.decoded import Decoded, assumed_rules, is_plain, log2, with_options
from bgrules.formats.text import quoted
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.match import Match, Score
from bgrules.rules.options import HIGHEST_CUBE, MOST_CHECKERS
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Ending, Kind, Offer, Position, ResignationOffer
from bgrules.rules.scoring import MULTIPLIERS, game_result
from bgrules.rules.steps import FACES

POSITION_ID_LENGTH: Final = 14
MATCH_ID_LENGTH: Final = 12

_PLAYERS: Final[tuple[Player, Player]] = ("white", "black")
_CENTRED: Final = 3
_PLAYING, _OVER, _RESIGNED, _DROPPED = range(1, 5)


class _MatchId(NamedTuple):
    """The fields of a Match ID, lowest bits first."""

    cube: int
    owner: int
    on_roll: int
    crawford: int
    state: int
    decider: int
    doubled: int
    resignation: int
    die1: int
    die2: int
    length: int
    white: int
    black: int
    no_jacoby: int


_WIDTHS: Final = _MatchId(4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1)


def write_gnubg_id(position: Position, dice: Dice | None = None) -> str | None:
    """`PositionID:MatchID`, or None for an early end or any offer but a double."""
    cube, match = position.cube, position.match or Match(0, Score())
    if not is_plain(position):
        return None
    if cube.offer or not dice:
        dice = (0, 0)
    fields = _MatchId(
        cube=log2(cube.value),
        owner=_PLAYERS.index(cube.owner) if cube.owner else _CENTRED,
        on_roll=_PLAYERS.index(position.turn),
        crawford=bool(match.crawford),
        state=_PLAYING,
        decider=_PLAYERS.index(position.decider),
        doubled=bool(cube.offer),
        resignation=0,
        die1=max(dice),
        die2=min(dice),
        length=match.length,
        white=match.score.white,
        black=match.score.black,
        no_jacoby=not position.rules.jacoby,
    )
    match_bits = 0
    for value, width in zip(reversed(fields), reversed(_WIDTHS), strict=True):
        match_bits = match_bits << width | value
    mover, opponent = position.board
    runs = "0".join(["1" * count for count in opponent[OFF + 1 :] + mover[OFF + 1 :]])
    return f"{_encode(int(runs[::-1], 2), 10)}:{_encode(match_bits, 9)}"


def read_gnubg_id(text: str, options: Mapping[str, Any]) -> Decoded:
    """Without a Match ID, Black is on turn in a money game. Raises `UnreadableId`."""
    position_id, colon, match_id = text.partition(":")
    board = _read_board(position_id)
    if not colon:
        return Decoded(with_options(Position(board, "black"), options), None)

    fields = _read_match_id(match_id)
    offered = bool(fields.doubled) and fields.state <= _PLAYING
    owner = None if fields.owner == _CENTRED else _PLAYERS[fields.owner]
    cube = Cube(2**fields.cube, owner, _offer(fields) if offered else None)
    rules = assumed_rules(cube, jacoby=not fields.no_jacoby and not fields.length)
    position = with_options(Position(board, _PLAYERS[fields.on_roll], cube, None, rules), options)
    score = Score(fields.black, fields.white)
    if fields.state > _PLAYING:
        return Decoded(_finished(position, fields, score), None)
    if fields.length:
        match = Match(fields.length, score, bool(fields.crawford) and fields.length > 1)
        position = replace(position, match=match)
    if fields.resignation:
        offer = ResignationOffer(other(_PLAYERS[fields.decider]), _kind(fields))
        position = replace(position, resignation=offer)
    return Decoded(position, (fields.die1, fields.die2) if fields.die1 and not offered else None)


def is_position_id(text: str) -> bool:
    """Hardly any word of 14 letters is."""
    try:
        return max(map(sum, _read_board(text))) <= MOST_CHECKERS
    except UnreadableId:
        return False


def is_match_id(text: str) -> bool:
    """A few words in capitals decode too, but to a score or a length that no match has."""
    try:
        fields = _read_match_id(text)
    except UnreadableId:
        return False
    return "AA" in text or max(fields.white, fields.black) < fields.length < 1000


def _offer(fields: _MatchId) -> Offer:
    """Only in answer to a double can the cube be offered while the other player owns it."""
    if fields.length or fields.owner in (_CENTRED, fields.on_roll):
        return "double"
    if fields.decider == fields.on_roll:
        return "beaver"
    return "raccoon" if fields.cube >= 2 else "double"


def _kind(fields: _MatchId) -> Kind:
    return list(MULTIPLIERS)[fields.resignation - 1]


def _finished(position: Position, fields: _MatchId, score: Score) -> Position:
    """A finished game's ID holds the score after it, and a position the score before."""
    decider = _PLAYERS[fields.decider]
    if fields.state == _DROPPED:
        position = replace(position, ended=Ending(other(decider), "pass"))
    elif fields.state == _RESIGNED and fields.resignation:
        position = replace(position, ended=Ending(decider, "resignation", _kind(fields)))
    result = game_result(position)
    if result is None:
        raise UnreadableId("The Match ID says that the game is over, but not who won it or how.")
    if not fields.length:
        return position
    if score.of(result.winner) < result.points:
        raise UnreadableId("The Match ID's score lacks the points of the game that it has over.")
    before = score.plus(result.winner, -result.points)
    return replace(position, match=Match(fields.length, before, crawford=False))


def _read_board(text: str) -> Board:
    bits = _decode(text, "Position ID", POSITION_ID_LENGTH)
    counts = [len(run) for run in f"{bits:080b}"[::-1].split("0")]
    places = 2 * BAR
    if len(counts) <= places or any(counts[places:]):
        raise UnreadableId("The Position ID holds more checkers than two players have.")
    return Board(mover=bytes([0, *counts[BAR:places]]), opponent=bytes([0, *counts[:BAR]]))


def _read_match_id(text: str) -> _MatchId:
    bits, values = _decode(text, "Match ID", MATCH_ID_LENGTH), []
    for width in _WIDTHS:
        bits, value = divmod(bits, 1 << width)
        values.append(value)
    fields = _MatchId(*values)
    dice = (fields.die1, fields.die2)
    if bits:
        defect = "has bits set after its last field"
    elif fields.cube > log2(HIGHEST_CUBE):
        defect = f"has a cube of {2**fields.cube}, above {HIGHEST_CUBE}"
    elif fields.owner == 2:
        defect = "has a cube owner that is neither a player nor the centre"
    elif fields.state > _DROPPED:
        defect = f"has the unknown game state {fields.state}"
    elif any(dice) and not all(die in FACES for die in dice):
        defect = f"has the dice {fields.die1}-{fields.die2}"
    else:
        return fields
    raise UnreadableId(f"The Match ID {defect}.")


def _encode(bits: int, size: int) -> str:
    return b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str, part: str, length: int) -> int:
    if len(text) != length:
        raise UnreadableId(
            f"The {part} {quoted(text)} has {len(text)} characters instead of {length}."
        )
    if stray := re.search("[^A-Za-z0-9+/]", text):
        raise UnreadableId(f"The {part} holds {quoted(stray[0])}, which is not Base64.")
    data = b64decode(text + "==")
    bits = int.from_bytes(data, "little")
    if _encode(bits, len(data)) != text:
        raise UnreadableId(f"The {part} cannot end in {quoted(text[-1])}.")
    return bits
