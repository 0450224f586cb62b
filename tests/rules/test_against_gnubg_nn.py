"""The resulting positions against an independent engine's: gnubg-nn, a test oracle only."""

import random

import pytest

from bgrules.rules.board import Board
from bgrules.rules.plays import legal_plays
from tests.support.effort import examples
from tests.support.sampling import constructed_board, distinct_played_boards, roll

gnubg_nn = pytest.importorskip("gnubg_nn", reason="it has no wheel for this Python or machine")
EACH = examples(12_000)


def constructed_boards(rng, count):
    boards = set()
    while len(boards) < count:
        boards.add(constructed_board(rng))
    return sorted(boards)


@pytest.mark.parametrize("sample", [distinct_played_boards, constructed_boards])
def test_the_same_resulting_positions(sample):
    rng = random.Random(2)
    for mover, opponent in sample(rng, EACH):
        board, dice = Board(bytes(mover), bytes(opponent)), roll(rng)
        # The engine has the opponent first, and no place for borne-off checkers.
        keys = gnubg_nn.moves([list(opponent[1:]), list(mover[1:])], *dice)
        expected = {tuple(map(tuple, gnubg_nn.board_from_position_key(key))) for key in keys}
        ours = [
            (tuple(play.opponent[1:]), tuple(play.mover[1:])) for play in legal_plays(board, dice)
        ]
        missing, extra = expected - set(ours), set(ours) - expected
        assert (missing, extra, len(ours)) == (set(), set(), len(expected)), (board, dice)
