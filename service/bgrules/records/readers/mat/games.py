"""Put games together from their headings and rows, which come one line at a time."""

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import shortened
from bgrules.records.names import check_sides
from bgrules.records.readers.edits import edited
from bgrules.records.readers.mat.columns import Columns
from bgrules.records.readers.mat.habits import note_habits
from bgrules.records.readers.mat.headings import ScoreLine
from bgrules.records.readers.mat.results import agreed, weigh_resignation
from bgrules.records.readers.mat.rows import Loss, Marker, Marks, Row, RowReader
from bgrules.records.readers.mat.set_up import as_start
from bgrules.records.readers.mat.tags import GameFacts, Tags
from bgrules.records.transcript import Entry, Finding, Names, Win, WrittenGame, check_size
from bgrules.rules.options import Rules
from bgrules.rules.players import other
from bgrules.rules.position import Position


class GameReader:
    def __init__(self, tags: Tags, marks: Marks) -> None:
        self.games: list[WrittenGame] = []
        self.names: Names | None = None
        self.warnings: list[Finding] = []
        self.is_table = False
        self.expects_score = False
        self.rows: list[Row] = []
        """Of the last game. Whose each cell is, is settled once all of them are there."""
        self.won_on: int | None = None
        """The line of that game's `Wins`."""
        self.heading = ""
        """Its line of names, as written."""
        self._tags = tags
        self._marks = marks
        self._reader = RowReader(marks)
        self._left_of_score = ""
        self._turns = 0

    def read_heading(self, number: int, line: int) -> None:
        self._begin_game(number, line)
        self._reader = RowReader(self._marks)
        self.expects_score = True

    def read_score(self, found: ScoreLine, raw: str, line: int) -> None:
        game = self.games[-1]
        game.score, game.score_line = found.score, line
        if self.names is None:
            self.names = found.names
        elif found.names != self.names:
            check_sides(self.names, found.names, line)
            message = "The names differ from the first game's. The left column is still Black."
            self._warn("names_changed", message, line, found.text)
        self.expects_score, self._left_of_score, self.heading = False, found.left_half, raw

    def read_set_up(self, set_up: Position, line: int) -> None:
        if not self.games or self.won_on:
            raise UnreadableRecord('A set-up must stand below the "Game" line of its game.', line)
        if self.rows:
            raise edited(line)
        self.games[-1].start = set_up

    def read_rows(self, raw: str, line: int) -> None:
        stale, self._left_of_score = self._left_of_score, ""
        number, found, rest = raw.partition(f") {stale} ")
        if stale and found and number.strip() == "1":
            # Some programs fill the empty cell before White's opening move with stale text.
            message = "The score is repeated in the first row's empty cell, and is ignored."
            self._warn("repeated_score", message, line, stale)
            raw = f"{number}) ... {rest}"
        try:
            for row in self._reader.read(raw, line):
                self._add_row(row, line)
        except UnreadableRecord as error:
            if not self.expects_score or isinstance(error, TooLarge):
                raise
            message = f'{error.message} A score line would read "Ann : 0  Bo : 2".'
            raise UnreadableRecord(message, line) from None

    def end_game(self) -> None:
        """Settle the last game, with the tags that stood inside it."""
        if not self.games:
            return
        game, facts, match = self.games[-1], self._tags.game, self._tags.match
        marker = self._fill(game)
        self.rows, self.won_on, self.heading, self._tags.game = [], None, "", GameFacts()
        game.automatic_doubles, game.crawford = facts.opening_doubles, facts.stated_crawford
        if variant := note_habits(game, is_literal=match.is_literal):
            match.options.setdefault("variant", variant)
        if not match.is_literal and (warning := weigh_resignation(game, marker)):
            self.warnings.append(warning)
        if game.start:
            turn = game.entries[0].player if game.entries else None
            checkers = Rules(variant=match.options.get("variant", "standard")).checkers
            game.start = as_start(game.start, turn or "black", checkers)
        if facts.conceded:
            game.concede(None if facts.conceded == "unknown" else facts.conceded)
        self.is_table |= self._reader.is_table

    def _begin_game(self, number: int, line: int) -> None:
        self.end_game()
        self.games.append(WrittenGame(number))
        check_size(len(self.games), self._turns, line)

    def _add_row(self, row: Row, line: int) -> None:
        if not self.games:
            self._begin_game(1, line)
        self.expects_score = False
        self.rows.append(row)
        for cell in row.cells:
            self._turns += isinstance(cell.item, Entry)
            if isinstance(cell.item, Win):
                if self.won_on:
                    message = f'The game was won on line {self.won_on}. Is a "Game" line missing?'
                    raise UnreadableRecord(message, line)
                self.won_on = line
        check_size(len(self.games), self._turns, line)

    def _fill(self, game: WrittenGame) -> Entry | None:
        """Put each cell where it belongs. Gives a marker, as the resignation that it tells of."""
        columns, is_literal = Columns(self.rows, self.heading), self._tags.match.is_literal
        loss: Win | None = None
        marker: Entry | None = None
        for row, places in columns.placed():
            entries = game.late_entries if game.win else game.entries
            for (item, _), player in zip(row.cells, places, strict=True):
                if isinstance(item, Loss):
                    loss = item.win._replace(winner=player and other(player))
                elif isinstance(item, Marker):
                    marker = Entry(item.line, player, item.text, "resign")
                elif isinstance(item, Win):
                    first = row.cells[0].item
                    is_beside = isinstance(first, Entry) and first.dice is not None
                    game.win = item._replace(
                        winner=player, is_beside_play=is_beside and not is_literal
                    )
                elif is_literal:
                    entries.append(item._replace(player=player or "black"))
                else:
                    # Typed tables are not aligned. The game then decides whose a lone play is.
                    is_typed = self._reader.is_table and len(places) == 1 and item.type != "resign"
                    entries.append(
                        item._replace(player=None if is_typed and player == "black" else player)
                    )
        game.win = agreed(game.win, loss)
        return marker

    def _warn(self, code: str, message: str, line: int, text: str) -> None:
        number = self.games[-1].number
        self.warnings.append(Finding(code, message, line, shortened(text, 200), game=number))
