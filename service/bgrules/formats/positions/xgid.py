"""eXtreme Gammon's XGID: `board:cube:owner:turn:dice:score1:score2:flags:length:maxcube`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.decoded import Ambiguity, Decoded, Fields, log2, with_options
from bgrules.formats.text import quoted
from bgrules.rules.board import BAR, OFF, Board, Side, make_side
from bgrules.rules.cube import OFFERS
from bgrules.rules.match import LONGEST_MATCH, Match, Score
from bgrules.rules.options import HIGHEST_CUBE, Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Offer, Position

PREFIX: Final = "XGID="

_FIELDS: Final = "board:cube:owner:turn:dice:score1:score2:flags:length:maxcube"
_BLACK: Final = "-ABCDEFGHIJKLMNOP"
_WHITE: Final = _BLACK.lower()
_SIGNS: Final[dict[Player | None, int]] = {"black": 1, "white": -1, None: 0}
_PLAYERS: Final = {sign: player for player, sign in _SIGNS.items()}
_OFFERS: Final[dict[str, Offer]] = dict(zip("DBR", OFFERS, strict=True))
_CRAWFORD: Final = 1
_JACOBY: Final = 1
_BEAVERS: Final = 2
_LIMIT_OF_ONE: Final = Ambiguity(
    "cube_limit_one",
    "The XGID ends in 0, which is a cube limit of 1. Some programs mean no limit by it: "
    'to say which, give the option "max_cube".',
)


def write_xgid(position: Position, dice: Dice | None = None) -> str | None:
    """The XGID, or None for what it cannot express: an early end, or an offer to resign."""
    if position.ended or position.resignation:
        return None
    cube, match, rules = position.cube, position.match, position.rules
    black, white = position.side("black"), position.side("white")
    board = "".join(
        _BLACK[black[place]]
        if place != OFF and black[place]
        else _WHITE[white[BAR - place] if place != BAR else 0]
        for place in range(BAR + 1)
    )
    roll = f"{max(dice)}{min(dice)}" if dice else "00"
    if cube.offer:
        roll = cube.offer[0].upper()
    if match:
        stakes = (*match.score, _CRAWFORD * bool(match.crawford), match.length)
    else:
        stakes = (0, 0, _JACOBY * rules.jacoby + _BEAVERS * bool(rules.beavers), 0)
    fields = (board, log2(cube.value), _SIGNS[cube.owner], _SIGNS[position.turn], roll, *stakes)
    return PREFIX + ":".join(map(str, (*fields, log2(rules.max_cube))))


def read_xgid(text: str, options: Mapping[str, Any]) -> Decoded:
    """Read the fields after the prefix. Raises `UnreadableId`, naming the damaged one."""
    names, values = _FIELDS.split(":"), [value.strip() for value in text.split(":")]
    if len(values) != len(names):
        raise UnreadableId(f"An XGID has the 10 fields {_FIELDS}, but this has {len(values)}.")
    field = Fields("XGID", dict(zip(names, values, strict=True)))
    number = field.number
    black, white = read_board(field["board"])
    turn = _PLAYERS[number("turn", -1, 1)]
    if turn is None:
        raise field.damaged("turn", "1 or -1")
    dice, offer = _read_dice(field)
    cube = Cube(2 ** number("cube", 0, log2(HIGHEST_CUBE)), _PLAYERS[number("owner", -1, 1)], offer)
    rules = Rules(max_cube=2 ** number("maxcube", 0, log2(HIGHEST_CUBE)))
    if rules.max_cube == 1 and (cube.value > 1 or offer):
        rules = Rules(max_cube=HIGHEST_CUBE)  # Some programs write 0 for no limit.
    warnings = (_LIMIT_OF_ONE,) if rules.max_cube == 1 and "max_cube" not in options else ()
    score = Score(number("score1", 0, LONGEST_MATCH), number("score2", 0, LONGEST_MATCH))
    flags, length = number("flags", 0, _JACOBY + _BEAVERS), number("length", 0, LONGEST_MATCH)

    match = None
    if length:
        match = Match(length, score, crawford=False)
        # Beside the beaver flag, or in a 1-point match, the low bit need not mean Crawford.
        certain = flags == _CRAWFORD and length > 1
        if flags & _CRAWFORD and (certain or match.may_be_crawford(rules)):
            match = replace(match, crawford=True)
    else:
        beavers = max(bool(flags & _BEAVERS), OFFERS.index(offer or "double"))
        rules = replace(rules, jacoby=bool(flags & _JACOBY), beavers=int(beavers))
    position = Position(Board.for_turn(turn, black, white), turn, cube, match, rules)
    return Decoded(with_options(position, options), dice, warnings)


def read_board(text: str) -> tuple[Side, Side]:
    if len(text) != BAR + 1:
        raise UnreadableId(f"The XGID's board has {len(text)} characters instead of 26.")
    black, white = {}, {}
    for place, char in enumerate(text):
        if char == "-":
            continue
        if char in _BLACK and place != OFF:
            black[place] = _BLACK.index(char)
        elif char in _WHITE and place != BAR:
            white[BAR - place] = _WHITE.index(char)
        else:
            allowed = {OFF: "a to p", BAR: "A to P"}.get(place, "A to P, a to p")
            raise UnreadableId(
                f"Character {place + 1} of the XGID's board is {quoted(char)}, "
                f'where only {allowed} or "-" can stand.'
            )
    return make_side(black), make_side(white)


def _read_dice(field: Fields) -> tuple[Dice | None, Offer | None]:
    text = field["dice"]
    if re.fullmatch("[1-6]{2}", text):
        return (int(text[0]), int(text[1])), None
    if text == "00" or text.upper() in _OFFERS:
        return None, _OFFERS.get(text.upper())
    raise field.damaged("dice", "two digits from 1 to 6, 00, D, B or R")
