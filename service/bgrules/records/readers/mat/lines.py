"""Read the numbered table and the .mat and .txt dialects, by the kind of each line."""

from io import StringIO
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import plain, shortened
from bgrules.records.readers.mat.games import GameReader
from bgrules.records.readers.mat.headings import game_number, match_length, score_line
from bgrules.records.readers.mat.preamble import Preamble
from bgrules.records.readers.mat.rows import Marks
from bgrules.records.readers.mat.set_up import read_set_up
from bgrules.records.readers.mat.tags import Tags
from bgrules.records.readers.shown_rules import shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.transcript import LONGEST_NAME, Finding, Names, Transcript

_MONEY_GAME_LENGTH: Final = 16
"""Backgammon Galaxy writes a single money game as a match of this length."""
_LONGEST_HEADING: Final = 16_384
"""How much of a line is looked at to tell its kind. Only a comment or rows can be longer."""


def read_mat(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, with the line and the cause."""
    text = source.text.removeprefix("\ufeff").removesuffix("\x1a")
    reader = _LineReader()
    for number, line in enumerate(StringIO(text, newline=None), start=1):
        if not line.isspace():
            reader.read_line(line.removesuffix("\n"), number)
    return reader.finish()


class _LineReader:
    def __init__(self) -> None:
        self._tags = Tags()
        self._marks = Marks()
        self._preamble = Preamble(self._marks)
        self._play = GameReader(self._tags, self._marks)
        self._length: int | None = None

    def read_line(self, raw: str, line: int) -> None:
        written = " ".join(raw.lstrip()[:_LONGEST_HEADING].split())
        text = " ".join(plain(written).split())
        if self._read_heading(text, written, line):
            self._marks.add()
        elif self._play.games or self._preamble.ends_at(raw, text, line):
            self._play.read_rows(raw, line)

    def _read_heading(self, text: str, written: str, line: int) -> bool:
        """Read any line but a row or a title. A name may start as a comment does."""
        escaped = bool(self._tags.values.get("escaped_names"))
        if set_up := read_set_up(text, line):
            self._play.read_set_up(set_up, line)
        elif text.startswith(";"):
            self._tags.read(text, written, line)
        elif self._play.expects_score and (score := score_line(written, line, escaped=escaped)):
            self._play.read_score(score, line)
        elif text.startswith("#") or (text.startswith("[") and text.endswith("]")):
            self._tags.read(text, written, line)
        elif (length := match_length(text, line)) is not None:
            if self._play.games or self._length not in (None, length):
                raise UnreadableRecord("A second match starts here. Send one at a time.", line)
            self._length = length
        elif (number := game_number(text)) is not None:
            self._play.read_heading(number, line)
        else:
            return False
        return True

    def finish(self) -> Transcript:
        play, tags, length = self._play, self._tags, self._length
        if not play.games and length is None:
            raise self._preamble.no_record()
        play.end_game()
        warnings = [*self._preamble.titles, *tags.changed_rules.values(), *play.warnings]
        if length is None and play.names:
            message = 'No line such as "7 point match" gives a length: read as a money session.'
            warnings.append(Finding("no_match_length", message, line=None))
        if play.games and tags.values.get("post_crawford"):
            play.games[0].crawford = False

        texts = tags.texts()
        is_one_game = len(play.games) == 1 and not any(play.games[0].score or ())
        is_money = not length or (length == _MONEY_GAME_LENGTH and is_one_game)
        return Transcript(
            games=play.games,
            names=self._names(texts.pop("player_1", None), texts.pop("player_2", None)),
            match_length=length or None,
            rules=tags.rules(shown_rules(play.games), is_match=bool(length)),
            score=tags.values.get("final_score"),
            winner=tags.values.get("match_winner"),
            warnings=warnings,
            format="table" if play.is_table else "mat",
            tags=texts,
            may_be_jacoby=is_money and "jacoby" not in tags.values and not tags.is_literal,
        )

    def _names(self, first: str | None, second: str | None) -> Names:
        """The tag `Player 1` may name the right column, so it counts only without any games."""
        if not self._play.games and first is not None and second is not None:
            return Names(shortened(first, LONGEST_NAME), shortened(second, LONGEST_NAME))
        return self._play.names or Names()
