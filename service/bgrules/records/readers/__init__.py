"""From a file's bytes to a transcript. A new format is a reader and a row of `READERS`."""

import re
from collections.abc import Callable
from typing import Final, NamedTuple, NoReturn

from bgrules.formats.errors import UnreadableRecord
from bgrules.records.readers.mat.lines import read_mat
from bgrules.records.readers.source import Source
from bgrules.records.transcript import Transcript


class Reader(NamedTuple):
    detect: Callable[[Source], object]
    read: Callable[[Source], Transcript]


def _starts(pattern: str) -> Callable[[Source], object]:
    return lambda source: re.match(pattern, source.text)


def _refusal(message: str) -> Callable[[Source], NoReturn]:
    def refuse(_: Source) -> NoReturn:
        raise UnreadableRecord(message, line=1)

    return refuse


# In the order of detection. Whatever none of them claims is read as a table or a .mat file.
READERS: Final = (
    Reader(
        _starts("RGMH"),
        _refusal(
            "This is a binary eXtreme Gammon (.xg) file. "
            "In eXtreme Gammon, export the match as text or as a Jellyfish .mat file."
        ),
    ),
    Reader(
        _starts(r"\s*\(\s*;\s*[A-Za-z]{1,2}\["),
        _refusal("This is an SGF file. In GNU Backgammon, export the match as a .mat file."),
    ),
    Reader(
        lambda source: "\0" in source.text,
        _refusal(
            "This is a binary file, or UTF-16 without a byte order mark. "
            "Export the match as a .mat or .txt file in UTF-8."
        ),
    ),
)


def read_transcript(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, with the place and the cause."""
    read = next((reader.read for reader in READERS if reader.detect(source)), read_mat)
    return read(source)
