"""The fields of the records in `temp.xg`, as far as a referee needs them."""

import struct
from typing import Final, NamedTuple

_WIDE_TEXT: Final = 258


class Damage(Exception):
    """A field of the current record that cannot be."""


class MatchRecord(NamedTuple):
    short_left: bytes
    short_right: bytes
    length: int
    variant: int
    crawford: bool
    jacoby: bool
    beavers: bool
    doubles_automatically: bool
    days: float
    """The date and the time, counted from 30 December 1899."""
    version: int
    magic: bytes
    log2_of_limit: int
    most_automatic_doubles: int
    event: bytes
    left: bytes
    right: bytes
    site: bytes
    round: bytes
    transcriber: bytes


class GameRecord(NamedTuple):
    left_score: int
    right_score: int
    crawford: bool
    number: int
    automatic_doubles: int


class CubeRecord(NamedTuple):
    """One precedes every roll. Its board is from player 1's side."""

    player: int
    action: int
    reply: int
    reply_to_beaver: int
    reply_to_raccoon: int
    cube: int
    before: bytes


class PlayRecord(NamedTuple):
    """The board before is from player 1's side, and the board after from the mover's."""

    before: bytes
    after: bytes
    player: int
    steps: bytes
    first_die: int
    second_die: int
    cube: int
    is_played: bool


class ResultRecord(NamedTuple):
    winner: int
    points: int
    ending: int


class GapRecord(NamedTuple):
    """Turns that the transcriber could not recover."""


AnyRecord = MatchRecord | GameRecord | CubeRecord | PlayRecord | ResultRecord | GapRecord

# By the type in byte 8. `x` skips a byte, and `p` is text that starts with its length.
_LAYOUTS: Final[dict[int, tuple[type[AnyRecord], str]]] = {
    0: (
        MatchRecord,
        "<9x41p41px2i4?24xd416xi4s52x2i2x" + f"{_WIDE_TEXT}s" * 5 + f"48x{_WIDE_TEXT}s",
    ),
    1: (GameRecord, "<12x2i?27xi12xi"),
    2: (CubeRecord, "<12x6i26s"),
    3: (PlayRecord, "<9x26s26s3xi32s3i2196x?"),
    4: (ResultRecord, "<24x3i"),
    6: (GapRecord, ""),
}


def unpacked(record: bytes) -> AnyRecord | None:
    """None for a type that says nothing about the play."""
    if record[8] not in _LAYOUTS:
        return None
    kind, layout = _LAYOUTS[record[8]]
    return kind(*struct.unpack_from(layout, record))


def wide_text(field: bytes) -> str:
    return field.decode("utf-16-le", "replace").partition("\0")[0]


def within(number: int, lowest: int, highest: int, what: str) -> int:
    if not lowest <= number <= highest:
        raise Damage(f"{what} of {number}")
    return number
