"""Tell which format a text is in, and find IDs inside longer text.

A `detect_` function takes a text that is meant as one ID, even a damaged one, and frees it from its
labels. A `find_` function yields each well-formed ID in a text that holds other things too.
"""

import re
from collections.abc import Iterator
from typing import Final

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.gnubg import (
    MATCH_ID_LENGTH,
    POSITION_ID_LENGTH,
    is_match_id,
    is_position_id,
)

_XGID_LABEL: Final = re.compile(r"\s*xgid\s*[=:]", re.IGNORECASE)
_GNUBG_LABELS: Final = re.compile(
    r"\s*+(?:gnu ?backgammon|gnubg(?=[\s:]))?\s*+(?:(?:position[ -]?|gnubg|gnu)?id\s*+[:=])?",
    re.IGNORECASE,
)
_MATCH_LABEL: Final = re.compile(r"(?<!\s)\s*+[,;]?\s*+match[ -]?id\s*+:", re.IGNORECASE)
_SPACED_PAIR: Final = re.compile(rf"\s*+(\S{{{POSITION_ID_LENGTH}}})\s+(\S+)\s*")
_OGID_SHAPE: Final = "[0-9a-p]{0,15}:[0-9a-p]{0,15}:[WBND?][0-9]{1,2}[NOTP]"
_OGID_START: Final = re.compile(
    r"\s*+(?:(?i:ogid)\s*+[=:]\s*+"
    # An XGID has a number where an OGID has its cube, and neither it nor a gnubg ID has such sides.
    r"|(?=[^\s:=-]*+:[^\s:]*+:\s*+(?:[WBND?][0-9]|[A-Za-z?][^\s:]{0,3}\s*+(?::|$)))"
    r"|(?=[0-9a-z]{3,25}+:[0-9a-z]{3,}+\s*+(?::|$))(?!xgid|gnu|position))"
)

_BASE64_WORD: Final = re.compile("[A-Za-z0-9+/]+")
_A_LINK: Final = re.compile(r"://|\?\w+=")
# Inside a link, an ID in which a `+` has become a space.
_BOARD_WITH_SPACES, _MATCH_WITH_SPACES = (
    re.compile(
        rf"(?<=[=/:])(?=\S{{0,{rest}}} )[A-Za-z0-9+/ ]{{{rest + 1}}}[A-Za-z0-9/](?![A-Za-z0-9+])"
    )
    for rest in (POSITION_ID_LENGTH - 2, MATCH_ID_LENGTH - 2)
)
# The high bits of the length and the scores make about half of any real Match ID's letters an A.
_TRACE_OF_A_MATCH_ID: Final = re.compile(r"(?!AAA)(?=.{5,14}$)(?=.*AA)(?:[^A]*A){4}")
_NAMES_A_MATCH_ID: Final = re.compile(r"(?i:match[ _-]?id)\W{0,20}?[:=]\W{0,20}(\w\S*)")
_NUMBER: Final = "-?[0-9]{1,9}"
_END: Final = "(?![0-9]|:[0-9-])"
_XGID: Final = re.compile(
    rf"(?<![A-Za-z-])([-A-Pa-p]{{26}}(?::{_NUMBER}){{3}}:\w{{1,2}}(?::{_NUMBER}){{5}}){_END}"
)
_FIBS: Final = re.compile(
    rf"\bboard:((?:[^:\n]{{0,200}}:){{2}}{_NUMBER}(?::{_NUMBER}){{49}}){_END}"
)
_BEFORE_AN_OGID: Final = r"\s=:\"'`()\[\]{}<>,/*_;|\xab\xbb\u2018-\u201f\u2039\u203a\u3008-\u3011"
_OGID: Final = re.compile(rf"(?<![^{_BEFORE_AN_OGID}])({_OGID_SHAPE}(?::[A-Za-z0-9]*+)*+)")
_SNOWIE: Final = re.compile(
    rf"(?<![0-9;])((?:{_NUMBER};){{5}}(?:[^;\n]{{0,200}};){{2}}(?:{_NUMBER};){{33}})(?![0-9-])"
)


def detect_xgid(text: str) -> str | None:
    if label := _XGID_LABEL.match(text):
        return text[label.end() :]
    unlabelled = _without_gnubg_labels(text)
    return text if unlabelled.count(":") > 1 or "--" in unlabelled else None


def detect_gnubg_id(text: str) -> str | None:
    """`PositionID:MatchID`, or the Position ID alone."""
    if not text.strip():
        return None
    unlabelled = _without_gnubg_labels(text)
    position_id, colon, match_id = unlabelled.partition(":")
    if not colon and (pair := _SPACED_PAIR.fullmatch(unlabelled)):
        position_id, colon, match_id = pair[1], ":", pair[2]
    return _base64(position_id, POSITION_ID_LENGTH) + colon + _base64(match_id, MATCH_ID_LENGTH)


def detect_fibs(text: str) -> str | None:
    return text.strip().removeprefix("board:") if text.lstrip().startswith("board:") else None


def detect_ogid(text: str) -> str | None:
    found = _OGID_START.match(text)
    return text[found.end() :] if found else None


def detect_snowie(text: str) -> str | None:
    return text if re.match(r"\s*+(?:[0-9]++;){3}", text) else None


def find_xgids(text: str) -> Iterator[str]:
    return (found[1] for found in _XGID.finditer(text))


def find_gnubg_ids(text: str) -> Iterator[str]:
    """The two IDs are known by their shapes, wherever they stand and whatever their labels.

    What looks like a damaged Match ID is passed on as one, so that its reader refuses it.
    """
    if _A_LINK.search(text):
        text = _MATCH_WITH_SPACES.sub(_restored, _BOARD_WITH_SPACES.sub(_restored, text))
    words = dict.fromkeys(part for word in _BASE64_WORD.findall(text) for part in _parts(word))
    boards = [word for word in words if len(word) == POSITION_ID_LENGTH and is_position_id(word)]
    if not boards:
        return
    others = [word for word in words if word not in boards]
    matches = [word for word in others if len(word) == MATCH_ID_LENGTH and is_match_id(word)]
    damaged = re.findall(rf"{re.escape(boards[0])}:(\S+)", text) + _NAMES_A_MATCH_ID.findall(text)
    damaged += filter(_TRACE_OF_A_MATCH_ID.match, others)
    ends = [f":{match}" for match in matches or damaged[:1]] or [""]
    yield from (boards[0] + end for end in ends)
    yield from (board + ends[0] for board in boards[1:])


def _restored(found: re.Match[str]) -> str:
    word = found[0].replace(" ", "+")
    is_id = is_position_id if len(word) == POSITION_ID_LENGTH else is_match_id
    return word if is_id(word) else found[0]


def _parts(word: str) -> list[str]:
    """A slash is a letter of Base64, but in a link it also parts an ID from the path."""
    if len(word) in (POSITION_ID_LENGTH, MATCH_ID_LENGTH) or "/" not in word:
        return [word]
    starts = [0, *(slash.end() for slash in re.finditer("/", word))]
    return [word] + [
        word[start : start + length]
        for start in starts
        for length in (POSITION_ID_LENGTH, MATCH_ID_LENGTH)
        if start + length == len(word) or word[start + length : start + length + 1] == "/"
    ]


def refuse_dashes(text: str) -> None:
    """For a text in which no ID was found. An editor makes one dash of two or three hyphens."""
    if re.search(r"[\u2013-\u2015][-\u2013-\u2015A-Pa-p]{0,25}:-?[0-9]", text):
        raise UnreadableId(
            "The XGID's hyphens have been turned into dashes, so its board cannot be read. "
            "Copy it again as plain text."
        )


def refuse_words(text: str) -> None:
    """For a text in which no ID was found. One that is not meant as an ID has no damaged field."""
    unlabelled = _without_gnubg_labels(text)
    is_one_id = any(detect(text) for detect in (detect_fibs, detect_snowie, _XGID_LABEL.match))
    if is_one_id or not re.search(r"[^\W\d]{2}\s+[^\W\d]+[\s:]|\w://", unlabelled):
        return
    if any(map(is_match_id, _BASE64_WORD.findall(text))):
        raise UnreadableId("The text has a Match ID, but no whole Position ID of 14 characters.")
    raise UnreadableId(
        "The text holds no whole position ID: an XGID, a GNU Backgammon ID, an OGID, a FIBS line "
        "or Snowie's text. If it has one, send that alone to learn what is wrong with it."
    )


def find_fibs(text: str) -> Iterator[str]:
    return (found[1] for found in _FIBS.finditer(text))


def find_ogids(text: str) -> Iterator[str]:
    return (found[1] for found in _OGID.finditer(text))


def find_snowie(text: str) -> Iterator[str]:
    return (found[1] for found in _SNOWIE.finditer(text))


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
