"""Tell which kind of ID was pasted, and free it from labels and stray space."""

import re
from collections.abc import Mapping
from typing import Any, Final
from urllib.parse import unquote

from bgrules.formats.errors import UnreadableId
from bgrules.formats.ids.decoded import Decoded
from bgrules.formats.ids.gnubg import MATCH_ID_LENGTH, POSITION_ID_LENGTH, read_gnubg_id
from bgrules.formats.ids.xgid import read_xgid
from bgrules.formats.text import plain

LONGEST_ID: Final = 256

_XGID_LABEL: Final = re.compile(r"\s*xgid\s*[=:]", re.IGNORECASE)
_GNUBG_LABELS: Final = re.compile(
    r"\s*(?:gnu ?backgammon|gnubg(?=[\s:]))?\s*(?:(?:position ?|gnubg)?id\s*[:=])?", re.IGNORECASE
)
_MATCH_LABEL: Final = re.compile(r"\s*[,;]?\s*match ?id\s*:", re.IGNORECASE)
_SPACED_PAIR: Final = re.compile(rf"\s*(\S{{{POSITION_ID_LENGTH}}})\s+(\S+)\s*")


def read_id(text: str, options: Mapping[str, Any] | None = None) -> Decoded:
    """Read an XGID or a GNU Backgammon ID, with `options` overriding its rules.

    Raises `UnreadableId`. The position that comes back is not yet checked.
    """
    text, options = plain(unquote(text)), options or {}
    if not text.strip():
        raise UnreadableId("The ID is empty.")
    if label := _XGID_LABEL.match(text):
        return read_xgid(text[label.end() :], options)

    unlabelled = _MATCH_LABEL.sub(":", _GNUBG_LABELS.sub(_keep_unless_label, text, count=1))
    if unlabelled.count(":") > 1 or "--" in unlabelled:
        return read_xgid(text, options)
    position_id, colon, match_id = unlabelled.partition(":")
    if not colon and (pair := _SPACED_PAIR.fullmatch(unlabelled)):
        position_id, colon, match_id = pair[1], ":", pair[2]
    return read_gnubg_id(
        _base64(position_id, POSITION_ID_LENGTH),
        _base64(match_id, MATCH_ID_LENGTH) if colon else None,
        options,
    )


def _keep_unless_label(found: re.Match[str]) -> str:
    """Leading space alone is kept: it may be a `+` that came through a URL."""
    return "" if found[0].strip() else found[0]


def _base64(text: str, length: int) -> str:
    """Trim an ID and restore each `+` that a URL turned into a space.

    No ID ends in `+`, so trailing space is padding. Leading space is too, beyond the length.
    """
    text = text.rstrip()
    return text[-max(length, len(text.lstrip())) :].replace(" ", "+")
