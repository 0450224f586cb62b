"""A bound on the bytes that a worker holds for its callers."""

from typing import Final

from bgrules.api.hosting import Limit, Overloaded

_MOST_BYTES: Final = 64_000_000
# Large ones are refused sooner, so that they cannot crowd the small ones out.
_LARGE: Final = 128 * 1024
_MOST_BYTES_BESIDE_A_LARGE: Final = 32_000_000


class Room:
    """For uploads, or for answers that are not yet read."""

    def __init__(self, what: Limit) -> None:
        self._what = what
        self.held = 0

    def check(self, size: int) -> None:
        """Raise `Overloaded` if too much is held to take one more of this size."""
        if self.held > (_MOST_BYTES_BESIDE_A_LARGE if size > _LARGE else _MOST_BYTES):
            raise Overloaded(self._what)
