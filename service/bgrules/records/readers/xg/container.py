"""The archive around a match: a header, a thumbnail, the members, a registry and a trailer."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from bgrules.formats.errors import TooLarge, UnreadableRecord

MAGIC: Final = b"RGMH"
RECORD_SIZE: Final = 2560

_HEADER: Final = struct.Struct("<8xI8xI")
_TRAILER: Final = struct.Struct("<I8xIII12x")
_MEMBER: Final = struct.Struct("<256p260xII4xB3x")
_MOST_MEMBERS: Final = 64
_MOST_BYTES: Final = 64 * 2**20
_PIECE: Final = 64 * RECORD_SIZE


def records_of(data: bytes) -> Iterator[bytes]:
    """The records of the member `temp.xg`, inflated a few at a time."""
    start = sum(_HEADER.unpack_from(data)) if len(data) >= _HEADER.size else len(data)
    if start >= len(data):
        raise UnreadableRecord(f"The file is cut off at byte {len(data)}, before the match begins.")
    offset, size, is_compressed = _registered(data, start) or (0, len(data), True)
    stored = data[start + offset : start + offset + size]
    for piece in _inflated(stored, start + offset) if is_compressed else [stored]:
        if len(piece) % RECORD_SIZE:
            raise UnreadableRecord("The match is damaged: its last record is not whole.")
        for at in range(0, len(piece), RECORD_SIZE):
            yield piece[at : at + RECORD_SIZE]


def _registered(data: bytes, start: int) -> tuple[int, int, bool] | None:
    """Where the registry puts the match. Some programs destroy it, but the match comes first."""
    with suppress(struct.error, zlib.error):
        checksum, _, data_size, is_compressed = _TRAILER.unpack(data[-_TRAILER.size :])
        if checksum != zlib.crc32(data[start : -_TRAILER.size]):
            return None
        registry = data[start + data_size : -_TRAILER.size]
        if is_compressed:
            registry = zlib.decompressobj().decompress(registry, _MOST_MEMBERS * _MEMBER.size)
        for name, size, offset, is_plain in _MEMBER.iter_unpack(registry):
            if name == b"temp.xg":
                return offset, size, not is_plain
    return None


def _inflated(stored: bytes, start: int) -> Iterator[bytes]:
    inflater, rest, total = zlib.decompressobj(), stored, 0
    while not inflater.eof:
        at = start + len(stored) - len(rest)
        try:
            piece = inflater.decompress(rest, _PIECE)
        except zlib.error:
            raise UnreadableRecord(f"The match is damaged, at or soon after byte {at}.") from None
        rest, total = inflater.unconsumed_tail, total + len(piece)
        if total > _MOST_BYTES:
            raise TooLarge(f"The match inflates to more than {_MOST_BYTES >> 20} MiB.")
        if len(piece) < _PIECE and not inflater.eof:
            raise UnreadableRecord(
                f"The file is cut off at byte {start + len(stored)}, in the match."
            )
        yield piece
