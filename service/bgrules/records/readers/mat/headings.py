"""The lines that head a match or a game: its length, its number, and the names with the score."""

import re
from typing import Final, NamedTuple

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import plain
from bgrules.records.names import read_name
from bgrules.records.transcript import LONGEST_NAME, Names
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH, Score

_FLAGS: Final = re.IGNORECASE | re.ASCII
_POINTS: Final = r"(?:points?|pts?\.?)"
_LENGTH: Final = re.compile(
    rf"([0-9]{{1,9}})[ -]?{_POINTS} match"
    rf"|match (?:to|length ?[:=]?) ?([0-9]{{1,9}})(?: ?{_POINTS})?"
    r"|(?:money|unlimited) (?:game|match|session)",
    _FLAGS,
)
_GAME: Final = re.compile(r"game ?([0-9]{1,6}):?", _FLAGS)
# An atomic group and not `*+`, which Python before 3.11.5 gets wrong around a lookahead.
_NAME: Final = r"((?>(?:[^:]|:(?! ?[0-9]+(?: |$)))*))"
_SCORE: Final = re.compile(rf"{_NAME}: ?([0-9]{{1,10}}) {_NAME}: ?([0-9]{{1,10}})")
_RUN_TOGETHER: Final = re.compile(r"([0-9]{1,10})(.*)")
_NO_NAME: Final = re.compile(r":|^[0-9]+[.)]?\s|[0-9]/[0-9]|=>")
_LEFT_COLUMN: Final = 31
"""GNU Backgammon pads the left name and its score to so many bytes, and then adds no space."""


class ScoreLine(NamedTuple):
    names: Names
    score: Score | None
    text: str
    left_half: str = ""
    """Black's name and score, as written."""


def match_length(text: str, line: int) -> int | None:
    """0 for money play, and None if this is no such line."""
    if not (found := _LENGTH.fullmatch(text)):
        return None
    length = int(found[1] or found[2] or 0)
    if length > LONGEST_MATCH:
        raise UnreadableRecord(f"A match is at most {LONGEST_MATCH} points long.", line)
    return length


def game_number(text: str) -> int | None:
    found = _GAME.fullmatch(text)
    return int(found[1]) if found else None


def score_line(raw: str, line: int, known: Names | None, *, escaped: bool) -> ScoreLine | None:
    """Names keep their own dashes and full-width letters, if the line can be read with them."""
    written = " ".join(raw.split())
    found = _SCORE.fullmatch(written.replace("\uff1a", ":")) or _SCORE.fullmatch(
        " ".join(plain(written).split())
    )
    readings = _run_together(re.sub(r"\s", " ", raw.strip()))
    if found and not (readings and re.match("0[0-9]", found[2])):  # No score starts with a 0.
        readings.append((found[1], found[2], found[3], found[4]))
    lines = [_checked(*each, written, line, escaped=escaped) for each in readings]
    lines = [each for each in lines if each.names == known] or lines
    if len(lines) > 1:
        scores = " or ".join(str(each.score.black) for each in lines if each.score)
        message = f"The left score could be {scores}. Put two spaces before the right name."
        raise UnreadableRecord(message, line)
    return lines[0] if lines else None


def names_line(raw: str) -> ScoreLine | None:
    """Two names without scores, parted as columns are. Neither may be part of a score or a row."""
    names = re.split(r"\s\s+|\t", raw.strip(), maxsplit=2)
    if (
        len(names) != 2
        or max(map(len, names)) > LONGEST_NAME
        or _NO_NAME.search(plain(raw).strip())
    ):
        return None
    return ScoreLine(Names(*(read_name(it, escaped=False) for it in names)), None, "  ".join(names))


def gam_names(raw: str, first_row: str) -> ScoreLine | None:
    """GNU Backgammon's .gam has no `Game` line. Only their spacing tells its names from a title."""
    text = raw.strip()
    for gap in re.finditer(" +", text[:_LEFT_COLUMN]):
        if _LEFT_COLUMN in (gap.end(), _width(text[: gap.end()])) and len(text) < LONGEST_NAME:
            is_clear = len(gap[0]) > 1 or first_row.startswith(raw[: raw.index(text)] + " 1)")
            names = Names(text[: gap.start()], text[gap.end() :].strip())
            return ScoreLine(names, None, text) if is_clear else None
    return None


def _run_together(text: str) -> list[tuple[str, str, str, str]]:
    """Each way to read a line whose left score runs into the right name, as in `: 10cc : 0`."""
    left, *others = text.split(" : ", 3)
    middle = _RUN_TOGETHER.fullmatch(others[0]) if len(others) == 2 else None
    if not middle or middle[2].startswith("  ") or not re.fullmatch("[0-9]{1,10}", others[1]):
        return []
    digits, is_apart = middle[1], middle[2][:1].isspace()
    return [
        (left, digits[:length], others[0][length:], others[1])
        for length in range(1, len(digits) + (not is_apart and bool(middle[2])))
        if (length == len(digits) or _width(f"{left} : ") + length >= _LEFT_COLUMN)
        and (length == 1 or digits[0] != "0")
    ]


def _checked(
    left: str, black: str, right: str, white: str, text: str, line: int, *, escaped: bool
) -> ScoreLine:
    names = Names(*(read_name(" ".join(it.split()), escaped=escaped) for it in (left, right)))
    score = Score(int(black), int(white))
    if max(map(len, names)) > LONGEST_NAME:
        raise UnreadableRecord(f"A name is at most {LONGEST_NAME} characters long.", line)
    if max(score) > HIGHEST_SCORE:
        raise UnreadableRecord(f"{max(score)} is too high a score.", line)
    return ScoreLine(names, score, text, text[: text.find(black, len(left)) + len(black)])


def _width(text: str) -> int:
    return len(text.encode(errors="replace"))
