"""CSV in which a spreadsheet takes users' text for text."""

import csv
import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from io import StringIO
from typing import Final

from bgrules.formats.text import printable

_FORMULA: Final = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_VALUE: Final = re.compile(r"[-+.,:/%$ e]*\d[-+.,:/%$ e\d]*|true|false", re.IGNORECASE)
_DATE: Final = re.compile(r"\d+(?:/\d+)+")


def csv_heading(columns: Iterable[str]) -> bytes:
    """Excel takes a file for UTF-8 only by its byte order mark."""
    return BOM_UTF8 + csv_lines([columns])


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    """Text is always quoted, for a spreadsheet that splits at semicolons too."""
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_harmless, row) for row in rows)
    return text.getvalue().encode()


def name_cell(name: str) -> str:
    """A spreadsheet would turn a name such as 007, 1-2 or True into something else."""
    return "'" * bool(_VALUE.fullmatch(name)) + name


def play_cell(notation: str) -> str:
    """A spreadsheet would turn 8/5 into a date. With its count it is the same play, and text."""
    return notation + "(1)" * bool(_DATE.fullmatch(notation))


def _harmless(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    return "'" * bool(_FORMULA.match(cell)) + printable(cell) if isinstance(cell, str) else cell
