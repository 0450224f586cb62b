"""Write a command's output whole, or leave what was there."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG
from tempfile import TemporaryDirectory

import click

from bgrules.cli.status import Trouble


def is_same_file(source: str, target: str) -> bool:
    """Also through a link, or where `-` is redirected to it."""
    with suppress(OSError):
        read = os.fstat(0) if source == "-" else Path(source).stat()
        written = os.fstat(1) if target == "-" else Path(target).stat()
        return S_ISREG(read.st_mode) and os.path.samestat(read, written)
    return False


def write_whole(target: str, content: bytes) -> None:
    """Raises `OSError`. click's own atomic files take the target's place even after a failure."""
    if target == "-" and sys.stdout is None:
        raise Trouble("Standard output is closed.")
    if target == "-" or (Path(target).exists() and not Path(target).is_file()):
        with click.open_file(target, "wb") as stream:
            stream.write(content)
            stream.flush()
        return
    try:
        _replace(Path(os.path.realpath(target)), content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, target) from None


def _replace(path: Path, content: bytes) -> None:
    with TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(content)
        if path.exists():
            path.open("ab").close()  # A file that may not be written is not replaced either.
            shutil.copymode(path, draft)
        draft.replace(path)
