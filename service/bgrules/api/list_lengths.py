"""How many moves a request asks for, found without building any of its answer."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from bgrules.errors import Error
from bgrules.operations.engines import rolls_asked
from bgrules.operations.games import advance
from bgrules.operations.requests import (
    ActionRequest,
    CompactRequest,
    CompareRequest,
    FixedMovesRequest,
    GraphRequest,
    MovesRequest,
    PositionRequest,
)
from bgrules.rules.plays import Dice, legal_plays
from bgrules.rules.position import Position

_MOVES_AN_ID: Final = 2
"""Writing an ID takes about as long as listing two moves."""
_MOVES_A_FIXED_MOVE: Final = 2
_COMPACT_PLAYS_A_MOVE: Final = 4


def list_lengths(request: PositionRequest) -> Iterator[int]:
    """One number for each roll that the answer lists."""
    match request:
        case FixedMovesRequest(position, dice):
            yield _plays(position, dice) * _MOVES_A_FIXED_MOVE
        case MovesRequest(position, dice):
            yield _plays(position, dice) * (1 + _MOVES_AN_ID * len(request.include))
        case GraphRequest(position, dice) | CompareRequest(position, dice):
            yield _plays(position, dice)
        case CompactRequest(position):
            for dice in rolls_asked(request):
                yield _plays(position, dice) // _COMPACT_PLAYS_A_MOVE
        case ActionRequest() if request.next_dice or request.stream:
            with suppress(Error):
                standing, _, _ = advance(request)
                yield _plays(standing.position, standing.dice)


def _plays(position: Position, dice: Dice | None) -> int:
    return len(legal_plays(position.board, dice)) if dice else 0
