"""The operations for bots and other engines, which think in arrays."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from bgrules.grading.cases import Case, hard_cases
from bgrules.grading.compare import Differences, differences, fitting_convention
from bgrules.grading.conventions import Convention
from bgrules.operations.pointers import errors_point_at
from bgrules.operations.requests import CasesRequest, CompactRequest, CompareRequest
from bgrules.rules.phase import halt
from bgrules.rules.plays import Dice, Play, legal_plays
from bgrules.rules.steps import FACES
from bgrules.rules.turn import TurnToPlay

_ROLLS: Final = [(high, low) for high in FACES for low in range(1, high + 1)]


class BoardsCompared(NamedTuple):
    legal_plays: int
    differences: Differences
    fitting: Convention | None
    """Another way to read the boards, under which they would be right."""


def _rolls_asked(request: CompactRequest) -> list[Dice]:
    return [request.dice] if request.dice else [*filter(request.position.allows, _ROLLS)]


def compact_moves(request: CompactRequest) -> dict[Dice, list[Play]]:
    board, is_halted = request.position.board, halt(request.position)
    return {roll: [] if is_halted else legal_plays(board, roll) for roll in _rolls_asked(request)}


def compare_moves(request: CompareRequest) -> BoardsCompared:
    with errors_point_at("/board"):
        turn = TurnToPlay(request.position, request.dice)
    found = differences(turn, request.boards, Convention(request.layout))
    fitting = fitting_convention(turn, request.boards, request.layout) if found else None
    return BoardsCompared(len(turn.plays), found, fitting)


def list_cases(request: CasesRequest) -> Iterator[Case]:
    return islice(hard_cases(request.selection), request.count)
