"""Boards as engines hold them: one flat list of integers, from the mover's side."""

from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

from bgrules.formats.errors import UnreadableArray
from bgrules.formats.positions.signed import board_from_signed, signed_counts
from bgrules.rules.board import BAR, OFF, Board, Side, with_rest_off

Layout = Literal["gnubg", "wildbg", "pgx"]


class ArrayCodec(NamedTuple):
    length: int
    read: Callable[[Sequence[int], int], Board]
    """Takes the array, and each player's number of checkers."""
    write: Callable[[Side, Side], list[int]]
    """Takes the mover's side and the opponent's."""


def _read_gnubg(array: Sequence[int], checkers: int) -> Board:
    if min(array) < 0:
        raise UnreadableArray("The gnubg layout has counts, and no negative numbers.")
    mover, opponent = b"\0" + bytes(array[BAR:]), b"\0" + bytes(array[:BAR])
    return Board(with_rest_off(mover, checkers), with_rest_off(opponent, checkers))


def _write_gnubg(mover: Side, opponent: Side) -> list[int]:
    return list(opponent[OFF + 1 :] + mover[OFF + 1 :])


def _read_wildbg(array: Sequence[int], checkers: int) -> Board:
    if array[0] > 0 or array[BAR] < 0:
        raise UnreadableArray(
            "In the wildbg layout, index 25 is the mover's bar and is not negative, "
            "and index 0 is the opponent's and is not positive. Check their signs, and "
            "whether the board is mirrored."
        )
    mover, opponent = board_from_signed(array)
    return Board(with_rest_off(mover, checkers), with_rest_off(opponent, checkers))


def _read_pgx(array: Sequence[int], checkers: int) -> Board:
    bar, other_bar, off, other_off = array[24], array[25], array[26], array[27]
    if min(bar, off) < 0 or max(other_bar, other_off) > 0:
        raise UnreadableArray(
            "In the pgx layout, indexes 24 and 26 are the mover's and are not negative, "
            "and 25 and 27 are the opponent's and are not positive."
        )
    mover, opponent = board_from_signed([other_bar, *array[23::-1], bar])
    return Board(bytes([off]) + mover[1:], bytes([-other_off]) + opponent[1:])


def _write_pgx(mover: Side, opponent: Side) -> list[int]:
    points = signed_counts(mover, opponent)[BAR - 1 : OFF : -1]
    return [*points, mover[BAR], -opponent[BAR], mover[OFF], -opponent[OFF]]


LAYOUTS: Final[dict[Layout, ArrayCodec]] = {
    "gnubg": ArrayCodec(50, _read_gnubg, _write_gnubg),
    "wildbg": ArrayCodec(26, _read_wildbg, signed_counts),
    "pgx": ArrayCodec(28, _read_pgx, _write_pgx),
}


def read_array(layout: Layout, array: Sequence[int], checkers: int) -> Board:
    """Raises `UnreadableArray`. The board that comes back is not yet checked."""
    length = LAYOUTS[layout].length
    if len(array) != length:
        fitting = [name for name, each in LAYOUTS.items() if each.length == len(array)]
        hint = f" The {fitting[0]} layout has {len(array)}." if fitting else ""
        raise UnreadableArray(f"The {layout} layout has {length} numbers, not {len(array)}.{hint}")
    return LAYOUTS[layout].read(array, checkers)
