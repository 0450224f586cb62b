"""A bound on the bytes that a worker holds for its callers."""

from typing import Final

from bgrules.api.hosting import Limit, Overloaded

_MOST_BYTES: Final = 64_000_000
# Large ones are refused sooner, so that they cannot crowd the small ones out.
_LARGE: Final = 128 * 1024
_MOST_BYTES_WITH_A_LARGE: Final = 44_000_000


class Room:
    """For uploads, or for answers that are not yet read."""

    def __init__(self, what: Limit) -> None:
        self._what = what
        self.held = 0
        self.pieces = 0
        """How many it has been asked to make room for."""

    def check(self, size: int, more: int) -> None:
        """Raise `Overloaded` unless there is room for `more` bytes of an item of this `size`."""
        self.pieces += 1
        most = _MOST_BYTES_WITH_A_LARGE if size > _LARGE else _MOST_BYTES
        if self.held and self.held + more > most:
            raise Overloaded(self._what)
