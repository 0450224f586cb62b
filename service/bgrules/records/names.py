"""Players' names, which must not be able to pass for anything else, or for each other."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Final
from urllib.parse import quote, unquote

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import quoted
from bgrules.records.transcript import Names

_ALIKE: Final = 0.6
_SPECIAL: Final = '%:;,#"[]()\uff1a'
_NO_NAME: Final = "(no name)"
"""GNU Backgammon aborts at an empty name. No other is written with brackets."""
_RATING: Final = re.compile(r", ?[0-9]{1,5}(?:\.[0-9]+)?$")


def escape(name: str, special: str = _SPECIAL) -> str:
    """Percent-encode what could forge a line, a tag or a score, or would be trimmed."""

    def is_safe(index: int, char: str) -> bool:
        if char == " ":
            return 0 < index < len(name) - 1 and name[index - 1] != " "
        return char.isprintable() and char not in special

    return "".join(
        char if is_safe(index, char) else quote(char, safe="") for index, char in enumerate(name)
    )


def write_name(name: str) -> str:
    return escape(name) or _NO_NAME


def read_name(written: str, *, escaped: bool) -> str:
    """The name, without the rating that some sites append (`ann,1782`)."""
    if not escaped:
        return _RATING.sub("", written)
    return "" if written == _NO_NAME else unquote(written)


def _are_swapped(first: Names, later: Names) -> bool:
    """Whether a name has changed sides, also if it is spelt a little differently there."""

    def likeness(names: Iterable[str]) -> list[float]:
        pairs = zip(first, names, strict=True)
        return [SequenceMatcher(None, a.casefold(), b.casefold()).quick_ratio() for a, b in pairs]

    crossed = likeness(reversed(later))
    is_closer = max(crossed) >= _ALIKE and sum(crossed) > sum(likeness(later))
    return is_closer or later == first[::-1] != first


def check_sides(first: Names, later: Names, line: int) -> None:
    """Either the names or the plays are on the wrong side, and nothing tells which."""
    if _are_swapped(first, later):
        message = (
            f"The names have changed sides: {quoted(first.black)} came first in the first game. "
            "Keep each player on one side, with their score and their plays."
        )
        raise UnreadableRecord(message, line)
