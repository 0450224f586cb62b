"""From a file's bytes to a transcript. A new format is a reader and a row of `READERS`."""

import re
from collections.abc import Callable
from typing import Final, NamedTuple, NoReturn

from bgrules.formats.errors import UnreadableRecord
from bgrules.records.readers.mat.lines import read_mat
from bgrules.records.readers.sgf.games import read_sgf
from bgrules.records.readers.source import Source
from bgrules.records.readers.xg.container import MAGIC
from bgrules.records.readers.xg.games import read_xg
from bgrules.records.transcript import Transcript

_ANALYSIS: Final = re.compile(r"GNU Backgammon  ?Position ID ?: .{14}\s+Match ID[^+|]{0,80}\+")


class Reader(NamedTuple):
    detect: Callable[[Source], object]
    read: Callable[[Source], Transcript]


def is_binary(source: Source) -> bool:
    return source.content[:4] == MAGIC


def _starts(pattern: str) -> Callable[[Source], object]:
    return lambda source: re.match(pattern, source.text)


def _refusal(message: str) -> Callable[[Source], NoReturn]:
    def refuse(_: Source) -> NoReturn:
        raise UnreadableRecord(message, line=1)

    return refuse


# In the order of detection. Whatever none of them claims is read as a table or a .mat file.
READERS: Final = (
    Reader(is_binary, read_xg),
    Reader(_starts(r"\s*+(?:\(\s*+)++;\s*+[A-Za-z]{1,20}\s*+\[|\(;?\(;?\("), read_sgf),
    Reader(
        _starts("RGMH"), _refusal("This is an .xg file, which is binary: send its bytes, not text.")
    ),
    Reader(
        _starts(r'\s*+\{\s*+"format"\s*+:\s*+"BGF"'),
        _refusal("This is a BGBlitz (.bgf) file. In BGBlitz, export the match as a .mat file."),
    ),
    Reader(
        _starts("PK\x03\x04"), _refusal("This is a ZIP archive. Unpack it, and send its files.")
    ),
    Reader(
        _starts("OGXM"),
        _refusal(
            "This is an OGXM file. In HedgeHog or OpenGammon, export the match as a .mat file."
        ),
    ),
    Reader(
        lambda source: _ANALYSIS.search(source.text),
        _refusal(
            "This is GNU Backgammon's analysis text, with a board for each move. "
            "Save the match as .sgf, or export it as a .mat file."
        ),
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
