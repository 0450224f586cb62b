"""Work on many files, on every core, with the results in the order of the files."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from threading import Thread
from typing import Final, TypeVar

import click

from bgrules.cli.status import Trouble
from bgrules.settings import usable_cores

T = TypeVar("T")

_FILES_AHEAD: Final = 8
"""For each core. A slow reader of the output must not make results pile up in memory."""
_MOST_PROCESSES: Final = 61
"""Windows refuses a larger pool."""
_ERASE_LINE: Final = "\r\x1b[K"


def for_each_file(work: Callable[[str], T], files: Sequence[str], label: str) -> Iterator[T]:
    """Shows progress on a terminal. The caller may print whenever it is given a result."""
    is_shown = len(files) > 1 and sys.stderr is not None and sys.stderr.isatty()
    with click.progressbar(
        _results(work, files),
        len(files),
        label,
        hidden=not is_shown,
        show_pos=True,
        file=sys.stderr,
    ) as results:
        for result in results:
            if is_shown:
                click.echo(_ERASE_LINE, err=True, nl=False)
            yield result


def _results(work: Callable[[str], T], files: Sequence[str]) -> Iterator[T]:
    cores = min(usable_cores(), len(files), _MOST_PROCESSES)
    if cores < 2 or "-" in files:  # Only this process has standard input.
        yield from map(work, files)
        return
    pool = futures.ProcessPoolExecutor(cores, initializer=_leave_with_the_parent)
    under_way: deque[futures.Future[T]] = deque()
    try:
        for file in files:
            under_way.append(pool.submit(work, file))
            if len(under_way) > cores * _FILES_AHEAD:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    except futures.BrokenExecutor:
        raise Trouble("A process that was reading the files has died.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_with_the_parent() -> None:
    """A pool's processes would outlive a parent that is killed. The parent handles Ctrl-C."""
    from multiprocessing import parent_process  # A single file needs no pool, and starts sooner.

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
