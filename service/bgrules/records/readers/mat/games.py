"""Put games together from their headings and rows, which come one line at a time."""

from collections.abc import Iterator

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import quoted, shortened
from bgrules.records.names import check_sides
from bgrules.records.readers.edits import edited
from bgrules.records.readers.mat.habits import note_habits
from bgrules.records.readers.mat.headings import ScoreLine
from bgrules.records.readers.mat.rows import Item, Loss, Marker, Marks, RowReader
from bgrules.records.readers.mat.set_up import as_start
from bgrules.records.readers.mat.tags import Tags
from bgrules.records.transcript import Entry, Finding, Names, Win, WrittenGame, check_size
from bgrules.rules.options import Rules
from bgrules.rules.position import Position


class GameReader:
    def __init__(self, tags: Tags, marks: Marks) -> None:
        self.games: list[WrittenGame] = []
        self.names: Names | None = None
        self.warnings: list[Finding] = []
        self.is_table = False
        self.expects_score = False
        self._tags = tags
        self._marks = marks
        self._rows = RowReader(marks)
        self._left_of_score = ""
        self._loss: Win | None = None
        self._marker: Marker | None = None
        self._turns = 0

    def read_heading(self, number: int, line: int) -> None:
        self._begin_game(number, line)
        self._rows = RowReader(self._marks, is_literal=self._tags.is_literal)
        self.expects_score = True

    def read_score(self, found: ScoreLine, raw: str, line: int) -> None:
        self._rows.note_spacing(raw)
        game = self.games[-1]
        game.score, game.score_line = found.score, line
        if self.names is None:
            self.names = found.names
        elif found.names != self.names:
            check_sides(self.names, found.names, line)
            message = "The names differ from the first game's. The left column is still Black."
            self._warn("names_changed", message, line, found.text)
        self.expects_score, self._left_of_score = False, found.left_half

    def read_set_up(self, set_up: Position, line: int) -> None:
        if not self.games or self.games[-1].win:
            raise UnreadableRecord('A set-up must stand below the "Game" line of its game.', line)
        if self.games[-1].entries:
            raise edited(line)
        self.games[-1].start = set_up

    def read_rows(self, raw: str, line: int) -> None:
        stale, self._left_of_score = self._left_of_score, ""
        number, found, rest = raw.partition(f") {stale} ")
        if stale and found and number.strip() == "1":
            # Some programs fill the empty cell before White's opening move with stale text.
            message = "The score is repeated in the first row's empty cell, and is ignored."
            self._warn("repeated_score", message, line, stale)
            raw = f"1)\t\t{rest}"
        for items in self._rows_on(raw, line):
            self._add_row(items, line)

    def end_game(self) -> None:
        """Settle the last game, with the tags that stood inside it."""
        if not self.games:
            return
        game, tagged = self.games[-1], self._tags.values
        game.win, self._loss = _agreed(game.win, self._loss), None
        game.automatic_doubles = tagged.pop("opening_doubles", 0)
        game.crawford = tagged.pop("stated_crawford", None)
        if variant := note_habits(game, is_literal=self._tags.is_literal):
            tagged.setdefault("variant", variant)
        if game.start:
            turn = game.entries[0].player if game.entries else None
            checkers = Rules(variant=tagged.get("variant", "standard")).checkers
            game.start = as_start(game.start, turn or "black", checkers)
        if self._marker and not game.win:
            message = 'The game was given up, but no "Wins" line says who won it.'
            self._warn("missing_result", message, *self._marker)
        self._marker = None
        if "conceded" in tagged:
            game.concede(tagged.pop("conceded"))
        self.is_table |= self._rows.is_table

    def _begin_game(self, number: int, line: int) -> None:
        self.end_game()
        self.games.append(WrittenGame(number))
        check_size(len(self.games), self._turns, line)

    def _rows_on(self, raw: str, line: int) -> Iterator[list[Item]]:
        try:
            yield from self._rows.read(raw, line)
        except UnreadableRecord as error:
            if not self.expects_score or isinstance(error, TooLarge):
                raise
            message = f'{error.message} A score line would read "Ann : 0  Bo : 2".'
            raise UnreadableRecord(message, line) from None

    def _add_row(self, items: list[Item], line: int) -> None:
        if not self.games:
            self._begin_game(1, line)
        self.expects_score = False
        game = self.games[-1]
        entries = game.late_entries if game.win else game.entries
        for item in items:
            if isinstance(item, Entry):
                entries.append(item)
                self._turns += 1
            elif isinstance(item, Loss):
                self._loss = item.win
            elif isinstance(item, Marker):
                self._marker = item
            elif game.win:
                message = f'The game was won on line {game.win.line}. Is a "Game" line missing?'
                raise UnreadableRecord(message, line)
            else:
                game.win = item
        check_size(len(self.games), self._turns, line)

    def _warn(self, code: str, message: str, line: int, text: str) -> None:
        number = self.games[-1].number
        self.warnings.append(Finding(code, message, line, shortened(text, 200), game=number))


def _agreed(win: Win | None, loss: Win | None) -> Win | None:
    """`loss` is the win that a `Losses` implies. Either may stand in no clear column."""
    if win is None or loss is None:
        return win or loss
    if win.points != loss.points or (win.winner and loss.winner not in (None, win.winner)):
        message = f"{quoted(loss.text)} does not fit {quoted(win.text)} on line {win.line}."
        raise UnreadableRecord(message, loss.line)
    return (
        win._replace(winner=loss.winner, is_unplaced=False)
        if win.is_unplaced and loss.winner
        else win
    )
