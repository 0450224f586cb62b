"""The lines that head a match or a game: its length, its number, and the names with the score."""

import re
from typing import Final, NamedTuple

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import plain
from bgrules.records.names import read_name
from bgrules.records.transcript import LONGEST_NAME, Names
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH, Score

_FLAGS: Final = re.IGNORECASE | re.ASCII
_LENGTH: Final = re.compile(
    r"([0-9]{1,9})[ -]?points? match|(?:money|unlimited) (?:game|match|session)", _FLAGS
)
_GAME: Final = re.compile(r"game ?([0-9]{1,6}):?", _FLAGS)
# An atomic group and not `*+`, which Python before 3.11.5 gets wrong around a lookahead.
_NAME: Final = r"((?>(?:[^:]|:(?! ?[0-9]+(?: |$)))*))"
_SCORE: Final = re.compile(rf"{_NAME}: ?([0-9]{{1,10}}) {_NAME}: ?([0-9]{{1,10}})")


class ScoreLine(NamedTuple):
    names: Names
    score: Score
    text: str
    left_half: str
    """Black's name and score, as written."""


def match_length(text: str, line: int) -> int | None:
    """0 for money play, and None if this is no such line."""
    if not (found := _LENGTH.fullmatch(text)):
        return None
    if int(found[1] or 0) > LONGEST_MATCH:
        raise UnreadableRecord(f"A match is at most {LONGEST_MATCH} points long.", line)
    return int(found[1] or 0)


def game_number(text: str) -> int | None:
    found = _GAME.fullmatch(text)
    return int(found[1]) if found else None


def score_line(written: str, line: int, *, escaped: bool) -> ScoreLine | None:
    """Names keep their own dashes and full-width letters, if the line can be read with them."""
    found = _SCORE.fullmatch(written.replace("\uff1a", ":")) or _SCORE.fullmatch(
        " ".join(plain(written).split())
    )
    if not found:
        return None
    names = Names(*(read_name(found[group].strip(), escaped=escaped) for group in (1, 3)))
    score = Score(int(found[2]), int(found[4]))
    if max(map(len, names)) > LONGEST_NAME:
        raise UnreadableRecord(f"A name is at most {LONGEST_NAME} characters long.", line)
    if max(score) > HIGHEST_SCORE:
        raise UnreadableRecord(f"{max(score)} is too high a score.", line)
    return ScoreLine(names, score, found[0], found.string[: found.end(2)])
