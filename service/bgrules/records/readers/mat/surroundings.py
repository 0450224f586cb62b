"""The text above the first game and below the last, as in a mail, which is passed over.

None of it may be a damaged part of the record, or take the match's length with it.
"""

import re
from typing import Final

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import quoted, shortened
from bgrules.records.readers.mat.rows import Marks, RowReader
from bgrules.records.transcript import Finding

_FLAGS: Final = re.IGNORECASE | re.ASCII
_LOOKS_LIKE_PLAY: Final = re.compile(
    r"^[0-9]+[.)]? [1-6]-?[1-6]:|[0-9]-?[0-9] ?: ?(?:[0-9]{1,2}|bar|b) ?[/-]", _FLAGS
)
_LOOKS_LIKE_A_ROW: Final = re.compile(r"^[0-9]{1,6}[.)](?!\S)|=>|\bwins?\b.{0,3}[0-9]", _FLAGS)
_MAY_BE_A_ROW: Final = re.compile(r"^[0-9]|[0-9][/:] |[0-9]/[0-9bo]|[0-9] ?p(?:oin)?t", _FLAGS)
_A_LENGTH: Final = re.compile(
    r"(?:[0-9]|\b(?:one|three|five|seven|nine|eleven|\w+teen))[ -]?(?:point|pt|p\b)"
    r"|\b(?:match|first|race|played|playing|length)\W{1,3}(?:to|till|of|length)\b",
    _FLAGS,
)
_A_SMALL_NUMBER: Final = re.compile(r"(?<![0-9/:.-])[0-9]{1,2}(?![0-9]|[/:.-][0-9])")
_MOST_TITLES: Final = 20
_MOST_ITEMS_IN_A_TITLE: Final = 100


class Surroundings:
    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self._with_a_length: tuple[str, int] | None = None
        self._with_a_number: tuple[str, int] | None = None
        self._unreadable: UnreadableRecord | None = None
        self.ignored: list[Finding] = []
        """A warning for each title, and one for all that follows the record."""

    @property
    def is_below(self) -> bool:
        return self._unreadable is not None

    def is_title(self, raw: str, text: str, line: int) -> bool:
        """For a line above the first game that is no heading."""
        try:
            if _LOOKS_LIKE_PLAY.search(text) or self._count_items(raw, line):
                return False
        except TooLarge:
            raise
        except UnreadableRecord:
            if text.lower().split() == ["white", "black"]:
                raise
            self._ignore(f"{quoted(text)} is taken for a title and ignored.", text, line)
        if len(self.ignored) > _MOST_TITLES:
            raise self.no_record()
        return True

    def take_back(self) -> None:
        """The last title was the players' names."""
        line = self.ignored.pop().line
        if self._with_a_number and self._with_a_number[1] == line:
            self._with_a_number = None

    def end_at(self, error: UnreadableRecord, text: str, line: int, *, is_won: bool) -> None:
        """The record ends at a line that is no row. Raises `error` if it may be a damaged one."""
        signs = (_LOOKS_LIKE_PLAY, _LOOKS_LIKE_A_ROW, *[_MAY_BE_A_ROW] * (not is_won))
        if isinstance(error, TooLarge) or any(sign.search(text) for sign in signs):
            raise error
        self._unreadable = error
        self._ignore(f"The record ends above {quoted(text)}. The rest is ignored.", text, line)

    def pass_over(self, text: str, line: int, *, is_heading: bool) -> None:
        """A line further below. If the record goes on here, it had not ended."""
        self._marks.add()
        if self._unreadable and (is_heading or _LOOKS_LIKE_PLAY.search(text)):
            raise self._unreadable
        self.note(text, line)

    def note(self, text: str, line: int) -> None:
        """Any line that is passed over, a comment too."""
        if not self._with_a_length and _A_LENGTH.search(text):
            self._with_a_length = text, line

    def check_for_a_length(self, *, has_scores: bool) -> None:
        """For a record that has none. Above score lines, a number in any language may be one."""
        if doubt := self._with_a_length or (self._with_a_number if has_scores else None):
            message = (
                f"{quoted(doubt[0])} may give the match's length, and no other line does. "
                'Start the record with a line such as "7 point match" or "money session".'
            )
            raise UnreadableRecord(message, doubt[1])

    def no_record(self) -> UnreadableRecord:
        """The refusal of a text in which no game starts."""
        expected = 'a line such as "7 point match" or "Game 1", or a row such as "1 3-1: 8/5, 6/5"'
        if not self.ignored:
            return UnreadableRecord(f"This is not a record: it has no {expected[2:]}.", line=1)
        first = self.ignored[0]
        message = f"This is not a record: it starts with {quoted(first.text)}, not with {expected}."
        return UnreadableRecord(message, first.line)

    def _ignore(self, message: str, text: str, line: int) -> None:
        self.ignored.append(Finding("ignored_line", message, line, shortened(text, 200)))
        self.note(text, line)
        if not (self._with_a_number or self.is_below) and _A_SMALL_NUMBER.search(text):
            self._with_a_number = text, line

    def _count_items(self, raw: str, line: int) -> int:
        count = 0
        for row in RowReader(self._marks).read(raw, line):
            count += len(row.cells)
            if count > _MOST_ITEMS_IN_A_TITLE:
                break
        return count
