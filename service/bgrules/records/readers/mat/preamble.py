"""What stands above the first game: a line that is no heading and no row is a title."""

import re
from typing import Final

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import quoted, shortened
from bgrules.records.readers.mat.rows import Marks, RowReader
from bgrules.records.transcript import Finding

_LOOKS_LIKE_PLAY: Final = re.compile(
    r"^[0-9]+[.)]? [1-6]-?[1-6]:|[0-9]-?[0-9] ?: ?(?:[0-9]{1,2}|bar|b) ?[/-]",
    re.IGNORECASE | re.ASCII,
)
_MOST_TITLES: Final = 20
_MOST_ITEMS_IN_A_TITLE: Final = 100


class Preamble:
    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self.titles: list[Finding] = []
        """A warning for each."""

    def ends_at(self, raw: str, text: str, line: int) -> bool:
        """Whether this line is the first row of a game. If it cannot be a row, it is a title."""
        try:
            return bool(_LOOKS_LIKE_PLAY.search(text)) or self._count_items(raw, line) > 0
        except TooLarge:
            raise
        except UnreadableRecord:
            if text.lower().split() == ["white", "black"]:
                raise
        message = f"{quoted(text)} is taken for a title and ignored."
        self.titles.append(Finding("ignored_line", message, line, shortened(text, 200)))
        if len(self.titles) > _MOST_TITLES:
            raise self.no_record()
        return False

    def no_record(self) -> UnreadableRecord:
        """The refusal of a text in which no game starts."""
        expected = 'a line such as "7 point match" or "Game 1", or a row such as "1 3-1: 8/5, 6/5"'
        if not self.titles:
            return UnreadableRecord(f"This is not a record: it has no {expected[2:]}.", line=1)
        first = self.titles[0]
        message = f"This is not a record: it starts with {quoted(first.text)}, not with {expected}."
        return UnreadableRecord(message, first.line)

    def _count_items(self, raw: str, line: int) -> int:
        count = 0
        for items in RowReader(self._marks).read(raw, line):
            count += len(items)
            if count > _MOST_ITEMS_IN_A_TITLE:
                break
        return count
