"""Split a line of play into rows and their entries, and tell whose column each is in.

One grammar covers the table and the .mat dialects. Columns are never cut at an offset: an entry
runs from its roll or keyword to the next one.
"""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from bgrules.formats.errors import TooLarge, UnreadableNotation, UnreadableRecord
from bgrules.formats.notation.reader import MARK, NO_PLAY_WORDS, ROLL, read_roll
from bgrules.formats.notation.recorded import ILLEGAL_PLAY, is_called_illegal, read_play
from bgrules.formats.text import plain, quoted, shortened
from bgrules.records.transcript import Doubt, Entry, Win
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.cube import CubeAction
from bgrules.rules.match import HIGHEST_SCORE
from bgrules.rules.players import Player, other
from bgrules.rules.position import Kind
from bgrules.rules.scoring import MULTIPLIERS

_CUBE_WORDS: Final[dict[CubeAction, str]] = {
    "double": "(?:re-?)?doubles?",
    "take": "takes?|accepts?",
    "pass": "pass(?:es)?|drops?|rejects?",
    "beaver": "beavers?",
    "raccoon": "racc?oons?",
}
_KINDS: Final[dict[str, Kind]] = {"normal": "single", **{kind: kind for kind in MULTIPLIERS}}
_ARROW: Final = r"[-=]*\s?>+|[-=]*[\u2192\u21d2\u27f6\u27f9]|to"
_TOKENS: Final[dict[str, str]] = {
    "marker": r"\b(?:resign(?:s|ed)?|concede[sd]|forfeit(?:s|ed)?)\s+(?:the\s+)?(?:game|match)\b"
    r"|(?<!\S)0-?0\s?:(?:\s*\?+|(?!\s*[0-9]+/))",
    "roll": rf"(?<![0-9/]){ROLL}",
    "snowie": ILLEGAL_PLAY,
    "no_play": rf"\b(?:{NO_PLAY_WORDS})\b",
    **{
        str(action): rf"\b(?:{words})\b(?:\s*(?:{_ARROW})\s*(?P<{action}_to>[0-9]{{1,9}})\b)?"
        rf"(?: ?{MARK})?"
        for action, words in _CUBE_WORDS.items()
    },
    "resign": r"\b(?:(?:wants|offers|wishes) to )?resign(?:s|ed)?\b"
    rf"(?:\s+(?:an? )?(?P<kind>{'|'.join(_KINDS)})\b(?: game\b)?)?",
    "score": r"\b(?:(?P<wins>wins?)|loss?es)\s+(?P<points>[0-9]{1,10})\s*(?:points?|pts?)\b"
    r"(?P<and_match>\s+and\s+(?:the\s+)?match\b)?",
    "swapped_heading": r"\bwhite\s+black\b",
    "decoration": r"\bblack\s+white\b|[-=_+]{3,}",
    "blank": r"(?<!\S)(?:\.\.\.|--?)(?=\s+[0-9]-?[0-9]:|\s+[a-z]{4})",
    "number": r"(?<!\S)(?<![/(] )(?P<row>[1-9][0-9]{0,5})(?:[.)]|(?!\S)(?! /))",
}
_TOKEN: Final = re.compile(
    # No token starts inside a movement, and saying so first spares trying each of them there.
    r"(?!/|(?<=/)[0-9])(?:{})".format("|".join(f"(?P<{n}>{each})" for n, each in _TOKENS.items())),
    re.IGNORECASE | re.ASCII,
)
_WIDEST_LEFT_GAP: Final = 10
_WIDEST_LEFT_INDENT: Final = 15
_COLUMN_GAP: Final = re.compile(r"  |\t\t| \t|\t ")
_WIDE_SPACE: Final = re.compile(r"\s{32,}")
_WIDEST_ENTRY: Final = 4096
"""No entry is as long, once wide space is squeezed. So no search need go further."""
_MOST_CELLS: Final = 8
_MOST_MARKS: Final = 2**18


class Marks:
    """Counts a file's entries, row numbers, comments and the like. Real ones have far fewer."""

    def __init__(self) -> None:
        self._count = 0

    def add(self) -> None:
        self._count += 1
        if self._count > _MOST_MARKS:
            raise TooLarge(f"A record holds at most {_MOST_MARKS} entries, rows and comments.")


class Loss(NamedTuple):
    """Backgammon Galaxy's `Losses N point`, as the win that it implies."""

    win: Win


class Marker(NamedTuple):
    """Says that the game was given up. Programs differ on whose column it belongs in."""

    line: int
    text: str


Item = Entry | Win | Loss | Marker


class _Row:
    def __init__(self) -> None:
        self.starts_right = False
        self.indent: int | None = None
        """The space before its first entry, if it has no number."""
        self.cells: list[tuple[re.Match[str], str]] = []
        """The token that starts each entry, and the text up to the next."""


class RowReader:
    """Reads the lines of one game, remembering how far its rows are numbered."""

    def __init__(self, marks: Marks, *, is_literal: bool = False) -> None:
        self._marks = marks
        self._number = 0
        self._is_literal = is_literal
        self._is_aligned = False
        """Whether a line has shown that the spaces between the columns have survived."""
        self._margin = 0
        """How far the number of the first row is indented."""
        self.is_table = False
        """Whether rolls are written as in the table, `6-2:`, and not as `62:`."""

    def note_spacing(self, text: str) -> None:
        self._is_aligned = self._is_aligned or bool(_COLUMN_GAP.search(text.strip()))

    def read(self, text: str, line: int) -> Iterator[list[Item]]:
        """The items of each row that has any. Raises `UnreadableRecord` for any other text."""
        text = _WIDE_SPACE.sub(" " * 32, plain(text).replace("|", "\t"))
        self.note_spacing(text)
        try:
            for row in self._split(text):
                if row.cells:
                    yield list(self._items(row, line))
        except UnreadableNotation as error:
            raise UnreadableRecord(error.message, line) from None

    def _split(self, text: str) -> Iterator[_Row]:
        row, numbered = _Row(), False
        last: re.Match[str] | None = None
        while token := self._next_start(text, last):
            kind = token.lastgroup
            gap = text[last.end() if last else 0 : token.start()]
            _close(row, last, gap)
            if len(row.cells) > _MOST_CELLS:
                raise _beyond_the_columns(_written(*row.cells[2]))
            if kind == "swapped_heading":
                raise UnreadableNotation(
                    "Black's column must be on the left, White's on the right."
                )
            if kind == "number":
                self._margin = self._margin if self._number else len(gap)
                if int(token["row"]) != self._number or not numbered:
                    yield row
                    row = _Row()
                self._number, numbered = int(token["row"]), True
            elif kind == "blank":
                row.starts_right = True
            elif kind != "decoration" and not row.cells:
                widest = _WIDEST_LEFT_GAP if numbered else _WIDEST_LEFT_INDENT
                row.starts_right |= gap.count("\t") > 1 or len(gap) > widest
                row.indent = None if numbered else len(gap)
            last = token
        rest = text[last.end() if last else 0 :]
        _close(row, last, rest[:_WIDEST_ENTRY])
        if len(rest) > _WIDEST_ENTRY:
            raise UnreadableNotation(f"{quoted(rest.strip())} is too long to be an entry.")
        yield row

    def _next_start(self, text: str, last: re.Match[str] | None) -> re.Match[str] | None:
        at = last.end() if last else 0
        for token in _TOKEN.finditer(text, at, at + _WIDEST_ENTRY):
            self._marks.add()
            if self._starts_something(token, last):
                return token
        return None

    def _starts_something(self, token: re.Match[str], last: re.Match[str] | None) -> bool:
        """False for a token that is only part of the play before it."""
        match token.lastgroup:
            case "snowie":
                return False
            case "no_play" if last and last.lastgroup == "roll":
                return bool(token.string[last.end() : token.start()].strip())
            case "blank":
                return last is not None and last.lastgroup == "number"
            case "number" if last and last.lastgroup != "decoration":
                # A table flattened to one line counts on; Galaxy repeats the row's number.
                number = int(token["row"])
                return number == self._number + 1 or (number == self._number and ")" in token[0])
        return True

    def _is_on_the_left(self, row: _Row) -> bool:
        """A paste may have lost the indentation, or have made one space of every run."""
        if row.indent is None:
            return self._is_aligned
        # Backgammon Galaxy puts either player's `Losses` one space from the margin.
        is_loss = row.cells[0][0].lastgroup == "score" and not row.cells[0][0]["wins"]
        return row.indent > max(self._margin, 0 if self._is_aligned and not is_loss else 1)

    def _items(self, row: _Row, line: int) -> Iterator[Item]:
        columns: list[Player] = ["white"] if row.starts_right else ["black", "white"]
        is_alone = len(row.cells) == 1 and not row.starts_right
        is_unplaced = is_alone and not self._is_on_the_left(row)
        for index, (token, rest) in enumerate(row.cells):
            player = columns[index] if index < len(columns) else None
            text = _written(token, rest)
            if token.lastgroup == "score":
                win = _win(token, line, None if is_unplaced else player, text, is_unplaced)
                if not token["wins"]:
                    yield Loss(win._replace(winner=win.winner and other(win.winner)))
                    continue
                is_beside_play = index == 1 and row.cells[0][0].lastgroup == "roll"
                yield win._replace(is_beside_play=is_beside_play and not self._is_literal)
                continue
            if token.lastgroup == "marker":
                yield Marker(line, text)
                continue
            if player is None:
                raise _beyond_the_columns(text)
            self.is_table |= token.lastgroup == "roll" and "-" in token[0]
            # Typed tables are not aligned either. The game then decides whose a lone entry is.
            unsure = (is_unplaced or (is_alone and self.is_table)) and not self._is_literal
            yield _entry(token, rest, line, None if unsure else player, text)


def _written(token: re.Match[str], rest: str) -> str:
    return shortened(" ".join((token[0] + rest).split()), 200)


def _beyond_the_columns(text: str) -> UnreadableNotation:
    return UnreadableNotation(f"{quoted(text)} stands beyond the row's two columns.")


def _close(row: _Row, token: re.Match[str] | None, rest: str) -> None:
    """Finish the entry that `token` started. Only a roll may have text after it."""
    kind = token.lastgroup if token else None
    if kind != "roll" and rest.strip():
        raise UnreadableNotation(
            f"Cannot read {quoted(rest.strip())}: expected a roll such as 6-2: or 62:, "
            "a cube action or a result."
        )
    if token and kind not in ("number", "decoration", "blank"):
        row.cells.append((token, rest))


def _entry(token: re.Match[str], rest: str, line: int, player: Player | None, text: str) -> Entry:
    kind = token.lastgroup
    if kind == "roll":
        dice = read_roll(*filter(str.isdigit, token[0]))
        doubt: Doubt | None = None if rest.strip() else "unplayed"
        move = read_play(rest)
        is_illegal = move is None and is_called_illegal(rest)
        return Entry(
            line, player, text, "move", dice, move, doubt=doubt, is_called_illegal=is_illegal
        )
    if kind == "resign":
        return Entry(line, player, text, "resign", kind=_KINDS.get((token["kind"] or "").lower()))
    for action in _CUBE_WORDS:
        if kind == action:
            value = token[f"{action}_to"]
            return Entry(line, player, text, action, cube=int(value) if value else None)
    return Entry(line, player, text, "move", move=WrittenPlay(()))


def _win(
    token: re.Match[str], line: int, player: Player | None, text: str, is_unplaced: bool
) -> Win:
    points = int(token["points"])
    if points > HIGHEST_SCORE:
        raise UnreadableNotation(f"{points} is too many points.")
    return Win(line, player, text, points, bool(token["and_match"]), is_unplaced=is_unplaced)
