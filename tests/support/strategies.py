"""Hypothesis strategies for boards and rolls."""

from hypothesis import strategies

from tests.support.sampling import constructed_board, played_boards

ROLL = strategies.tuples(strategies.integers(1, 6), strategies.integers(1, 6))
COLOUR = strategies.sampled_from(["black", "white"])


def _board(rng):
    return constructed_board(rng) if rng.random() < 0.7 else rng.choice(list(played_boards(rng)))


BOARD = strategies.randoms(use_true_random=True).map(_board)
