"""Hypothesis strategies for boards and rolls."""

from hypothesis import strategies

from tests.support.frames import App
from tests.support.sampling import constructed_board, played_boards

ROLL = strategies.tuples(strategies.integers(1, 6), strategies.integers(1, 6))
COLOUR = strategies.sampled_from(["black", "white"])


def _board(rng):
    return constructed_board(rng) if rng.random() < 0.7 else rng.choice(list(played_boards(rng)))


BOARD = strategies.randoms(use_true_random=True).map(_board)


_ODD = strategies.sampled_from([-9999, -7, 25, 26, 100, 9999])
_PLACES = strategies.none() | strategies.fixed_dictionaries({"black": _ODD, "white": _ODD})
APP = strategies.builds(
    App, strategies.sampled_from(["black", "white"]), strategies.integers(0, 1), _PLACES, _PLACES
)
