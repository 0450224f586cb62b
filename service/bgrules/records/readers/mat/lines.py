"""Read the numbered table and the .mat and .txt dialects into a transcript, line by line."""

import re
from collections.abc import Iterator
from io import StringIO
from typing import Final

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import plain, quoted, shortened
from bgrules.records.names import read_name
from bgrules.records.readers.mat.habits import note_concession, note_habits
from bgrules.records.readers.mat.rows import Item, Loss, Marks, RowReader
from bgrules.records.readers.mat.tags import Tags
from bgrules.records.readers.shown_rules import shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.transcript import (
    LONGEST_NAME,
    Entry,
    Finding,
    Names,
    Transcript,
    Win,
    WrittenGame,
    check_size,
)
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH, Score

_FLAGS: Final = re.IGNORECASE | re.ASCII
_LENGTH: Final = re.compile(
    r"([0-9]{1,9})[ -]?points? match|(?:money|unlimited) (?:game|match|session)", _FLAGS
)
_GAME: Final = re.compile(r"game ?([0-9]{1,6}):?", _FLAGS)
_NAME: Final = r"((?:[^:]|:(?! ?[0-9]+(?: |$)))*+)"
_SCORE: Final = re.compile(rf"{_NAME}: ?([0-9]{{1,10}}) {_NAME}: ?([0-9]{{1,10}})")
_LOOKS_LIKE_PLAY: Final = re.compile(
    r"^[0-9]+[.)]? [1-6]-?[1-6]:|[0-9]-?[0-9] ?: ?(?:[0-9]{1,2}|bar|b) ?[/-]", _FLAGS
)
_MONEY_GAME_LENGTH: Final = 16
"""Backgammon Galaxy writes a single money game as a match of this length."""
_LONGEST_TITLE: Final = 20
_MOST_ITEMS_IN_A_TITLE: Final = 100
_LONGEST_HEADING: Final = 16_384
"""How much of a line is looked at to tell its kind. Only a comment or rows can be longer."""


def read_mat(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, with the line and the cause."""
    text = source.text.removeprefix("\ufeff").removesuffix("\x1a")
    reader = _Reader()
    for number, line in enumerate(StringIO(text, newline=None), start=1):
        if not line.isspace():
            reader.read_line(line.removesuffix("\n"), number)
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self._transcript = Transcript()
        self._tags = Tags()
        self._marks = Marks()
        self._rows = RowReader(self._marks)
        self._length: int | None = None
        self._has_names = self._is_table = False
        self._expects_score = False
        self._left_of_score = ""
        self._loss: Win | None = None
        self._turns = 0
        self._titles: list[Finding] = []

    def read_line(self, raw: str, line: int) -> None:
        head = raw.lstrip()[:_LONGEST_HEADING]
        text = " ".join(plain(head).split())
        if text.startswith(";"):
            self._tags.read(text, " ".join(head.split()), line)
        elif self._expects_score and (
            found := _SCORE.fullmatch(" ".join(head.replace("\uff1a", ":").split()))
            or _SCORE.fullmatch(text)
        ):
            self._read_score(found, line)
        elif text.startswith("#") or (text.startswith("[") and text.endswith("]")):
            self._tags.read(text, " ".join(head.split()), line)
        elif found := _LENGTH.fullmatch(text):
            self._read_length(int(found[1] or 0), line)
        elif found := _GAME.fullmatch(text):
            self._begin_game(int(found[1]), line)
            self._rows, self._expects_score = (
                RowReader(self._marks, is_literal=self._is_literal),
                True,
            )
        elif self._transcript.games or _LOOKS_LIKE_PLAY.search(text):
            return self._read_rows(raw, line)
        else:
            return self._read_preamble(raw, text, line)
        return self._marks.add()

    def finish(self) -> Transcript:
        transcript = self._transcript
        if not transcript.games and self._length is None:
            raise self._no_record()
        self._end_game()
        transcript.warnings[:0] = self._titles
        if self._length is None and self._has_names:
            message = 'No line such as "7 point match" gives a length: read as a money session.'
            transcript.warnings.append(Finding("no_match_length", message, line=None))
        if transcript.games and self._tags.values.get("post_crawford"):
            transcript.games[0].crawford = False
        self._note_the_header()

        transcript.match_length = self._length or None
        shown = shown_rules(transcript.games)
        transcript.rules = self._tags.rules(shown, is_match=bool(self._length))
        is_one_game = len(transcript.games) == 1 and not any(transcript.games[0].score or ())
        is_money = not self._length or (self._length == _MONEY_GAME_LENGTH and is_one_game)
        is_open = "jacoby" not in self._tags.values and not self._is_literal
        transcript.may_be_jacoby = is_money and is_open
        return transcript

    @property
    def _is_literal(self) -> bool:
        """Whether the file says that it has none of the habits of other programs."""
        return bool(self._tags.values.get("literal"))

    def _note_the_header(self) -> None:
        transcript, texts = self._transcript, self._tags.texts()
        names = [texts.pop(f"player_{number}", None) for number in (1, 2)]
        # `Player 1` may be the right column, so it counts only where there are no columns.
        if not transcript.games and names[0] is not None and names[1] is not None:
            transcript.names = Names(*(shortened(name or "", LONGEST_NAME) for name in names))
        transcript.tags = texts
        transcript.score = self._tags.values.get("final_score")
        transcript.winner = self._tags.values.get("match_winner")
        transcript.format = "table" if self._is_table or self._rows.is_table else "mat"

    def _read_preamble(self, raw: str, text: str, line: int) -> None:
        """Above the first game, a line that is no heading and no row is a title."""
        try:
            has_items = self._count_items(raw, line) > 0
        except TooLarge:
            raise
        except UnreadableRecord:
            if text.lower().split() == ["white", "black"]:
                raise
            message = f"{quoted(text)} is taken for a title and ignored."
            self._titles.append(Finding("ignored_line", message, line, shortened(text, 200)))
            if len(self._titles) > _LONGEST_TITLE:
                raise self._no_record() from None
        else:
            if has_items:
                self._read_rows(raw, line)

    def _count_items(self, raw: str, line: int) -> int:
        count = 0
        for items in RowReader(self._marks).read(raw, line):
            count += len(items)
            if count > _MOST_ITEMS_IN_A_TITLE:
                break
        return count

    def _no_record(self) -> UnreadableRecord:
        expected = 'a line such as "7 point match" or "Game 1", or a row such as "1 3-1: 8/5, 6/5"'
        if not self._titles:
            return UnreadableRecord(f"This is not a record: it has no {expected[2:]}.", line=1)
        first = self._titles[0]
        message = f"This is not a record: it starts with {quoted(first.text)}, not with {expected}."
        return UnreadableRecord(message, first.line)

    def _read_length(self, length: int, line: int) -> None:
        if self._transcript.games or self._length not in (None, length):
            raise UnreadableRecord("A second match starts here. Send one at a time.", line)
        if length > LONGEST_MATCH:
            raise UnreadableRecord(f"A match is at most {LONGEST_MATCH} points long.", line)
        self._length = length

    def _begin_game(self, number: int, line: int) -> None:
        self._end_game()
        self._transcript.games.append(WrittenGame(number))
        check_size(len(self._transcript.games), self._turns, line)

    def _end_game(self) -> None:
        if self._transcript.games:
            game = self._transcript.games[-1]
            game.win, self._loss = game.win or self._loss, None
            game.automatic_doubles = self._tags.values.pop("opening_doubles", 0)
            game.crawford = self._tags.values.pop("stated_crawford", None)
            if variant := note_habits(game, is_literal=self._is_literal):
                self._tags.values.setdefault("variant", variant)
            if "conceded" in self._tags.values:
                note_concession(game, self._tags.values.pop("conceded"))
            self._is_table |= self._rows.is_table

    def _read_score(self, found: re.Match[str], line: int) -> None:
        transcript, escaped = self._transcript, self._tags.values.get("escaped_names", False)
        names = Names(*(read_name(found[group].strip(), escaped=escaped) for group in (1, 3)))
        score = Score(int(found[2]), int(found[4]))
        if max(map(len, names)) > LONGEST_NAME:
            raise UnreadableRecord(f"A name is at most {LONGEST_NAME} characters long.", line)
        if max(score) > HIGHEST_SCORE:
            raise UnreadableRecord(f"{max(score)} is too high a score.", line)
        game = transcript.games[-1]
        game.score, game.score_line = score, line
        if not self._has_names:
            transcript.names = names
        elif names != transcript.names:
            message = "The names differ from the first game's. The left column is still Black."
            text = shortened(found[0], 200)
            transcript.warnings.append(
                Finding("names_changed", message, line, text, game=game.number)
            )
        self._has_names, self._expects_score = True, False
        self._left_of_score = found.string[: found.end(2)]

    def _read_rows(self, raw: str, line: int) -> None:
        stale, self._left_of_score = self._left_of_score, ""
        number, found, rest = raw.partition(f") {stale} ")
        if stale and found and number.strip() == "1":
            # Some programs fill the empty cell before White's opening move with stale text.
            message = "The score is repeated in the first row's empty cell, and is ignored."
            game = self._transcript.games[-1].number
            warning = Finding("repeated_score", message, line, shortened(stale, 200), game=game)
            self._transcript.warnings.append(warning)
            raw = f"1)\t\t{rest}"
        for items in self._rows_on(raw, line):
            self._add_row(items, line)

    def _rows_on(self, raw: str, line: int) -> Iterator[list[Item]]:
        try:
            yield from self._rows.read(raw, line)
        except UnreadableRecord as error:
            if not self._expects_score or isinstance(error, TooLarge):
                raise
            message = f'{error.message} A score line would read "Ann : 0  Bo : 2".'
            raise UnreadableRecord(message, line) from None

    def _add_row(self, items: list[Item], line: int) -> None:
        if not self._transcript.games:
            self._begin_game(1, line)
        self._expects_score = False
        game = self._transcript.games[-1]
        entries = game.late_entries if game.win else game.entries
        for item in items:
            if isinstance(item, Entry):
                entries.append(item)
                self._turns += 1
            elif isinstance(item, Loss):
                self._loss = item.win
            elif game.win:
                message = f'The game was won on line {game.win.line}. Is a "Game" line missing?'
                raise UnreadableRecord(message, line)
            else:
                game.win = item
        check_size(len(self._transcript.games), self._turns, line)
