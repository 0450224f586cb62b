"""How many moves a request asks for, found without building any of its answer."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from bgrules.documents import Json
from bgrules.documents.engine_operations import rolls_asked
from bgrules.errors import Error
from bgrules.records.live import take_action
from bgrules.rules.plays import Dice, legal_plays
from bgrules.rules.position import Position

_MOVES_AN_ID: Final = 2
"""Writing an ID takes about as long as listing two moves."""
_COMPACT_PLAYS_A_MOVE: Final = 4


def list_lengths(path: str, loaded: Json) -> Iterator[int]:
    """One number for each roll that the answer lists."""
    position = loaded["position"]
    if path == "/v1/actions":
        with suppress(Error):
            done = take_action(**{k: v for k, v in loaded.items() if k != "warnings"})
            yield _plays(done.position, done.next_dice)
    elif path == "/v1/moves/compact":
        for dice in rolls_asked(position, loaded["dice"]):
            yield _plays(position, dice) // _COMPACT_PLAYS_A_MOVE
    elif path in ("/v1/moves", "/v1/moves/graph", "/v1/moves/compare"):
        yield _plays(position, loaded["dice"]) * (1 + _MOVES_AN_ID * len(loaded.get("include", ())))


def _plays(position: Position, dice: Dice | None) -> int:
    return len(legal_plays(position.board, dice)) if dice else 0
