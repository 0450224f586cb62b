"""How long work shares a process: it announces its size, and pauses between its items.

The server installs a `Pacer` for each request. Everywhere else these calls do nothing.
"""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import Final, Literal, Protocol, TypeVar

T = TypeVar("T")

LIGHT_WORK: Final = 200
"""Work is counted in moves to list or turns to replay. This much is never made to wait."""


class Overloaded(Exception):
    """The process holds as much as it may of `what`."""

    def __init__(self, what: Literal["jobs", "uploads", "answers"]) -> None:
        super().__init__(what)
        self.what = what


class CallerGone(Exception):
    """Nobody waits for the answer any more."""


class Pacer(Protocol):
    def announce(self, work: int) -> None:
        """Wait until there is room for this much work. Raises `Overloaded` or `CallerGone`."""

    def pause(self) -> None:
        """Let other requests run, if it is their turn. Raises `CallerGone`."""

    def end_stage(self) -> None:
        """Let the requests that have arrived with this one catch up, unless its work is long."""


current_pacer: Final[ContextVar[Pacer | None]] = ContextVar("pacer", default=None)


def announce(work: int) -> None:
    """Call this before the work, and again if it turns out to be more."""
    if work > LIGHT_WORK and (pacer := current_pacer.get()):
        pacer.announce(work)


def end_stage() -> None:
    """Call this between two stages of a request.

    A busy process then runs each stage for several requests in a row, with that stage's code in
    the processor's cache.
    """
    if pacer := current_pacer.get():
        pacer.end_stage()


def paced(items: Iterable[T]) -> Iterable[T]:
    """The items, with a chance to pause before each."""
    pacer = current_pacer.get()
    return _pausing(items, pacer) if pacer else items


def _pausing(items: Iterable[T], pacer: Pacer) -> Iterator[T]:
    for item in items:
        pacer.pause()
        yield item
