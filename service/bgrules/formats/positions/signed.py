"""The 26 signed counts in which many programs hold a board, from one player's side."""

from collections.abc import Sequence

from bgrules.rules.board import BAR, Board


def board_from_signed(counts: Sequence[int]) -> Board:
    """Index p is that player's point p, 25 their bar, and 0 the other's bar. None are off yet.

    That player's checkers are the positive ones, and become the `mover`.
    """
    own, others = bytearray(BAR + 1), bytearray(BAR + 1)
    for place in range(BAR + 1):
        count = counts[place]
        if count > 0:
            own[place] = count
        elif count:
            others[BAR - place] = -count
    return Board(bytes(own), bytes(others))


def signed_counts(mover: bytes, opponent: bytes) -> list[int]:
    counts = [mover[place] - opponent[BAR - place] for place in range(BAR + 1)]
    counts[0], counts[BAR] = -opponent[BAR], mover[BAR]
    return counts
