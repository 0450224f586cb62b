"""Find the record files in folders."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final

SUFFIXES: Final = (".mat", ".txt", ".gam", ".sgf", ".xg", ".xgp", ".json")
ARCHIVES: Final = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
_REFUSED: Final = (*ARCHIVES, ".bgf", ".ogxm")
"""These cannot be read, but may hold matches, and so must not be passed over in silence."""


class SpecialFile(str):
    """The path of a pipe or a device that is named like a record. Reading it might never end."""

    __slots__ = ()


def find_records(paths: Iterable[str]) -> list[str]:
    """For a folder, the records in it and below it, sorted. Any other path stands for itself."""
    return [file for path in paths for file in sorted(_below(path)) or [path]]


def is_folder(path: str) -> bool:
    with suppress(OSError):
        return path != "-" and Path(path).is_dir()
    return False


def _below(top: str) -> Iterator[str]:
    """Links are followed, to each folder once. What cannot be looked at is listed too."""
    waiting, seen = [Path(top)] if is_folder(top) else [], set()
    while waiting:
        path = waiting.pop()
        try:
            if not path.is_dir():
                yield from _if_a_record(path)
            elif (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                inside = (each for each in path.iterdir() if not each.name.startswith("."))
                waiting += sorted(inside, reverse=True)
        except OSError:
            yield str(path)


def _if_a_record(path: Path) -> Iterator[str]:
    if not path.exists():  # A broken link, which may have led to a folder.
        yield str(path)
    elif path.suffix.lower() in SUFFIXES + _REFUSED:
        yield str(path) if path.is_file() else SpecialFile(path)
