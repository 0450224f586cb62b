"""Free a pasted ID from its labels and stray space."""

import re
from typing import Final

from bgrules.formats.positions.gnubg import MATCH_ID_LENGTH, POSITION_ID_LENGTH

_XGID_LABEL: Final = re.compile(r"\s*xgid\s*[=:]", re.IGNORECASE)
_GNUBG_LABELS: Final = re.compile(
    r"\s*(?:gnu ?backgammon|gnubg(?=[\s:]))?\s*(?:(?:position ?|gnubg)?id\s*[:=])?", re.IGNORECASE
)
_MATCH_LABEL: Final = re.compile(r"\s*[,;]?\s*match ?id\s*:", re.IGNORECASE)
_SPACED_PAIR: Final = re.compile(rf"\s*(\S{{{POSITION_ID_LENGTH}}})\s+(\S+)\s*")


def find_xgid(text: str) -> str | None:
    if label := _XGID_LABEL.match(text):
        return text[label.end() :]
    unlabelled = _without_gnubg_labels(text)
    return text if unlabelled.count(":") > 1 or "--" in unlabelled else None


def find_gnubg_id(text: str) -> str | None:
    """`PositionID:MatchID`, or the Position ID alone."""
    if not text.strip():
        return None
    unlabelled = _without_gnubg_labels(text)
    position_id, colon, match_id = unlabelled.partition(":")
    if not colon and (pair := _SPACED_PAIR.fullmatch(unlabelled)):
        position_id, colon, match_id = pair[1], ":", pair[2]
    return _base64(position_id, POSITION_ID_LENGTH) + colon + _base64(match_id, MATCH_ID_LENGTH)


def _without_gnubg_labels(text: str) -> str:
    return _MATCH_LABEL.sub(":", _GNUBG_LABELS.sub(_keep_unless_label, text, count=1))


def _keep_unless_label(found: re.Match[str]) -> str:
    """Leading space alone is kept: it may be a `+` that came through a URL."""
    return "" if found[0].strip() else found[0]


def _base64(text: str, length: int) -> str:
    """Trim an ID and restore each `+` that a URL turned into a space.

    No ID ends in `+`, so trailing space is padding. Leading space is too, beyond the length.
    """
    text = text.rstrip()
    return text[-max(length, len(text.lstrip())) :].replace(" ", "+")
