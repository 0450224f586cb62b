"""Read the numbered table and the .mat and .txt dialects, by the kind of each line."""

import re
from io import StringIO
from textwrap import dedent
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import plain, shortened
from bgrules.records.readers.mat.games import GameReader
from bgrules.records.readers.mat.headings import (
    ScoreLine,
    gam_names,
    game_number,
    match_length,
    names_line,
    score_line,
)
from bgrules.records.readers.mat.rows import Marks
from bgrules.records.readers.mat.set_up import read_set_up
from bgrules.records.readers.mat.surroundings import Surroundings
from bgrules.records.readers.mat.tags import Tags
from bgrules.records.readers.shown_rules import shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.transcript import LONGEST_NAME, Finding, Names, Transcript

_MONEY_GAME_LENGTH: Final = 16
"""Backgammon Galaxy writes a single money game as a match of this length."""
_LONGEST_HEADING: Final = 16_384
"""How much of a line is looked at to tell its kind. Only a comment or rows can be longer."""
_QUOTING: Final = re.compile(r"(?:\s*>)+ ?")
_FENCE: Final = re.compile(r"^\s*(?:```|~~~)\w*\s*$|^\s*```|```\s{0,9}$")


def read_mat(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, with the line and the cause."""
    text = source.text.removeprefix("\ufeff").removesuffix("\x1a")
    reader = _LineReader()
    for number, line in enumerate(StringIO(dedent(StringIO(text, newline=None).read())), start=1):
        reader.read_line(line.removesuffix("\n"), number)
    return reader.finish()


class _LineReader:
    def __init__(self) -> None:
        self._tags = Tags()
        self._marks = Marks()
        self._around = Surroundings(self._marks)
        self._play = GameReader(self._tags, self._marks)
        self._length: int | None = None
        self._is_quoted = False
        self._last_line = 0
        self._last_title = ""

    def read_line(self, raw: str, line: int) -> None:
        raw = self._unwrapped(raw)
        if not raw or raw.isspace():
            return
        written = " ".join(raw.lstrip()[:_LONGEST_HEADING].split())
        text = " ".join(plain(written).split())
        if self._around.is_below:
            is_heading = game_number(text) is not None or match_length(text, line) is not None
            self._around.pass_over(text, line, is_heading=is_heading)
        elif self._read_heading(raw, text, written, line):
            self._marks.add()
        elif self._play.games:
            self._read_rows(raw, text, line)
        elif self._around.is_title(raw, text, line):
            self._last_title = raw[:_LONGEST_HEADING]
        else:
            self._read_names_above(raw, line)
            self._play.read_rows(raw, line)
        self._last_line = line

    def _unwrapped(self, raw: str) -> str:
        """Without a mail's quoting and a chat's code fence. A name may start with `>`."""
        quoting = _QUOTING.match(raw)
        if quoting and self._play.expects_score and not self._is_quoted:
            return raw
        self._is_quoted = bool(quoting) if raw.strip() else self._is_quoted
        raw = raw[quoting.end() :] if quoting else raw
        return _FENCE.sub("", raw) if "```" in raw or "~~~" in raw else raw

    def _read_heading(self, raw: str, text: str, written: str, line: int) -> bool:
        """Read any line but a row or a title. A name may start as a comment does."""
        if set_up := read_set_up(text, line):
            self._play.read_set_up(set_up, line)
        elif text.startswith(";"):
            self._read_comment(text, written, line)
        elif self._play.expects_score and (score := self._score(raw, line)):
            self._play.read_score(score, raw, line)
        elif text.startswith("#") or (text.startswith("[") and text.endswith("]")):
            self._read_comment(text, written, line)
        elif (length := match_length(text, line)) is not None:
            if self._play.games or self._length not in (None, length):
                raise UnreadableRecord("A second match starts here. Send one at a time.", line)
            self._length = length
        elif (number := game_number(text)) is not None:
            self._play.read_heading(number, line)
        else:
            return False
        return True

    def _read_comment(self, text: str, written: str, line: int) -> None:
        self._tags.read(text, written, line)
        if self._length is None and not self._play.games:
            self._around.note(text, line)

    def _score(self, raw: str, line: int) -> ScoreLine | None:
        escaped = self._tags.match.escaped_names
        return score_line(raw.lstrip()[:_LONGEST_HEADING], line, self._play.names, escaped=escaped)

    def _read_names_above(self, first_row: str, line: int) -> None:
        """Above the first row of a game without a `Game` line, a title may be its names."""
        title, ignored = self._last_title, self._around.ignored
        if not ignored or ignored[-1].line != self._last_line:
            return
        if score := self._score(title, self._last_line) or gam_names(title, first_row):
            self._play.read_heading(1, line)
            self._play.read_score(score, title, self._last_line)
            self._around.take_back()

    def _read_rows(self, raw: str, text: str, line: int) -> None:
        play, had = self._play, len(self._play.rows)
        try:
            play.read_rows(raw, line)
        except UnreadableRecord as error:
            if play.expects_score and (names := names_line(raw)):
                return play.read_score(names, raw, line)
            # Other text starts below a result, or below a blank line, and never in mid-line.
            is_apart = play.won_on or (had and line > self._last_line + 1)
            if not is_apart or had != len(play.rows):
                raise
            self._around.end_at(error, text, line, is_won=bool(play.won_on))

    def finish(self) -> Transcript:
        play, tags, facts, length = self._play, self._tags, self._tags.match, self._length
        if not play.games and length is None:
            raise self._around.no_record()
        play.end_game()
        if length is None:
            self._check_that_it_is_money()
        warnings = [*self._around.ignored, *tags.changed_rules.values(), *play.warnings]
        if length is None and play.names:
            message = 'No line such as "7 point match" gives a length: read as a money session.'
            warnings.append(Finding("no_match_length", message, line=None))
        if play.games and facts.post_crawford:
            play.games[0].crawford = False

        texts = tags.texts()
        is_one_game = len(play.games) == 1 and not any(play.games[0].score or ())
        is_money = not length or (length == _MONEY_GAME_LENGTH and is_one_game)
        return Transcript(
            games=play.games,
            names=self._names(texts.pop("player_1", None), texts.pop("player_2", None)),
            match_length=length or None,
            rules=tags.rules(shown_rules(play.games), is_match=bool(length)),
            score=facts.final_score,
            winner=facts.match_winner,
            warnings=warnings,
            format="table" if play.is_table else "mat",
            tags=texts,
            may_be_jacoby=is_money and "jacoby" not in facts.options and not facts.is_literal,
            may_be_variant=not ("variant" in facts.options or play.is_table),
        )

    def _check_that_it_is_money(self) -> None:
        last = self._play.games[-1]
        self._around.check_for_a_length(has_scores=last.score is not None)
        if last.score is not None and last.win and last.win.and_match:
            message = 'This wins a match, but no line such as "7 point match" gives its length.'
            raise UnreadableRecord(message, last.win.line)

    def _names(self, first: str | None, second: str | None) -> Names:
        """The tag `Player 1` may name the right column, so it counts only without any games."""
        if not self._play.games and first is not None and second is not None:
            return Names(shortened(first, LONGEST_NAME), shortened(second, LONGEST_NAME))
        return self._play.names or Names()
