"""Split a line of play into rows and their cells. `columns` then says whose each cell is.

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
from bgrules.rules.position import Kind
from bgrules.rules.scoring import MULTIPLIERS

_CUBE_WORDS: Final[dict[CubeAction, str]] = {
    "double": "(?:re-?)?doubles?",
    "take": "takes?|accepts?",
    "pass": "pass(?:es)?|drops?|rejects?",
    "beaver": "beavers?",
    "raccoon": "racc?oons?",
}
_KINDS: Final[dict[str, Kind]] = {
    "normal": "single",
    **{word: kind for kind, times in MULTIPLIERS.items() for word in (kind, str(times))},
}
_KIND: Final = rf"(?:an? )?(?:{'|'.join(_KINDS)}|[0-9]{{1,4}})\b(?: game\b)?"
_ARROW: Final = r"[-=]*\s?>+|[-=]*[\u2192\u21d2\u27f6\u27f9]|to"
_TOKENS: Final[dict[str, str]] = {
    "marker": r"\b(?:resign(?:s|ed)?|concede[sd]|forfeit(?:s|ed)?)\s+(?:the\s+)?(?:game|match)\b"
    r"|(?<!\S)0-?0\s?:(?:\s*\?+|(?!\s*[0-9]+/))",
    "roll": rf"(?<![0-9/]){ROLL}",
    "snowie": ILLEGAL_PLAY,
    "no_play": rf"[(\[]?\b(?:{NO_PLAY_WORDS})\b[)\]]?",
    **{
        str(action): rf"\b(?:{words})\b(?:\s*(?:{_ARROW})\s*(?P<{action}_to>[0-9]{{1,9}})\b)?"
        rf"(?: ?{MARK})?"
        for action, words in _CUBE_WORDS.items()
    },
    "score": r"\b(?:(?P<wins>wins?)|loss?es|resigns)\s+(?P<points>[0-9]{1,10})\s*(?:points?|pts?)\b"
    r"(?P<and_match>\s+and\s+(?:the\s+)?match\b)?",
    "resign": r"\b(?:(?:wants|offers|wishes) to )?resign(?:s|ed)?\b"
    rf"(?::?\s*[(\[]{_KIND}[)\]]|:?\s+{_KIND}(?![-.):]))?",
    "swapped_heading": r"\bwhite\s+black\b",
    "decoration": r"\bblack\s+white\b|[-=_+]{3,}",
    "blank": r"(?<!\S)(?:\.\.\.|--?)(?=\s+[0-9]-?[0-9]:|\s+[a-z]{4})",
    "number": r"(?<!\S)(?<![/(] )(?P<row>[1-9][0-9]{0,5})(?:[.)]|(?!\S)(?! /))",
}
_ANY_TOKEN: Final = "|".join(f"(?P<{name}>{each})" for name, each in _TOKENS.items())
# No token starts at a space or inside a movement, and saying so first spares trying each there.
_TOKEN: Final = re.compile(rf"(?![\s/]|(?<=/)[0-9])(?:{_ANY_TOKEN})", re.IGNORECASE | re.ASCII)
_WIDE_SPACE: Final = re.compile(r"(\s{1024})\s+")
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

    @property
    def text(self) -> str:
        return self.win.text


class Marker(NamedTuple):
    """Says that the game was given up, and is no turn."""

    line: int
    text: str


Item = Entry | Win | Loss | Marker


class Cell(NamedTuple):
    item: Item
    """With no player yet."""
    lead: str
    """What stands before it in its row."""


class Row:
    def __init__(self, indent: str, start: int) -> None:
        self.number = ""
        """Its number as written, with the line's indent."""
        self.text = ""
        """All of it, as if it had a line of its own."""
        self.skips_left = False
        """Whether `...` or a dash stands for an empty left cell."""
        self.is_joined = False
        """Whether an earlier row stands on the same line."""
        self.cells: list[Cell] = []
        self._indent = indent
        self._start = start

    def up_to(self, line: str, at: int) -> str:
        return self._indent + line[self._start : at]


class RowReader:
    """Reads the lines of one game, remembering how far its rows are numbered."""

    def __init__(self, marks: Marks) -> None:
        self._marks = marks
        self._number = 0
        self.is_table = False
        """Whether rolls are written as in the table, `6-2:`, and not as `62:`."""

    def read(self, text: str, line: int) -> Iterator[Row]:
        """Each row that has a cell. Raises `UnreadableRecord` for any other text."""
        try:
            for row in self._split(_WIDE_SPACE.sub(r"\1", plain(text).replace("|", "\t")), line):
                if row.cells:
                    yield row
        except UnreadableNotation as error:
            raise UnreadableRecord(error.message, line) from None

    def _split(self, text: str, line: int) -> Iterator[Row]:
        start = len(text) - len(text.lstrip())
        indent = text[:start]
        row = Row(indent, start)
        last: re.Match[str] | None = None
        while token := self._next_start(text, last):
            kind = token.lastgroup
            self._close(row, last, text[last.end() if last else 0 : token.start()], line)
            if kind == "swapped_heading":
                raise UnreadableNotation(
                    "Black's column must be on the left, White's on the right."
                )
            if kind == "number":
                yield row
                # Backgammon Galaxy repeats a row's number, for a last row on the same line.
                is_joined = bool(row.cells) and int(token["row"]) != self._number
                row, self._number = Row(indent, token.start()), int(token["row"])
                row.number, row.is_joined = row.up_to(text, token.end()), is_joined
            row.skips_left |= kind == "blank"
            last = token
        rest = text[last.end() if last else 0 :]
        self._close(row, last, rest[:_WIDEST_ENTRY], line)
        if len(rest) > _WIDEST_ENTRY:
            raise UnreadableNotation(f"{quoted(rest.strip())} is too long to be an entry.")
        yield row

    def _close(self, row: Row, token: re.Match[str] | None, rest: str, line: int) -> None:
        """Finish the cell that `token` started. Only a roll may have text after it."""
        kind = token.lastgroup if token else None
        if kind != "roll" and rest.strip():
            raise UnreadableNotation(
                f"Cannot read {quoted(rest.strip())}: expected a roll such as 6-2: or 62:, "
                "a cube action or a result."
            )
        if not token or kind in ("number", "decoration", "blank"):
            return
        item = _item(token, rest, line)
        most = 2 - row.skips_left if isinstance(item, Entry) else _MOST_CELLS
        if len(row.cells) >= most:
            raise UnreadableNotation(f"{quoted(item.text)} stands beyond the row's two columns.")
        self.is_table |= kind == "roll" and "-" in token[0]
        row.cells.append(Cell(item, row.up_to(token.string, token.start())))
        row.text = row.up_to(token.string, token.end()) + rest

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


def _item(token: re.Match[str], rest: str, line: int) -> Item:
    kind, text = token.lastgroup, shortened(" ".join((token[0] + rest).split()), 200)
    if kind == "roll":
        dice = read_roll(*filter(str.isdigit, token[0]))
        doubt: Doubt | None = None if rest.strip() else "unplayed"
        move = read_play(rest)
        is_illegal = move is None and is_called_illegal(rest)
        return Entry(
            line, None, text, "move", dice, move, doubt=doubt, is_called_illegal=is_illegal
        )
    if kind == "score":
        if (points := int(token["points"])) > HIGHEST_SCORE:
            raise UnreadableNotation(f"{points} is too many points.")
        win = Win(line, None, text, points, bool(token["and_match"]))
        return win if token["wins"] else Loss(win)
    if kind == "marker":
        return Marker(line, text)
    if kind == "resign":
        named = [
            word for word in re.findall(r"\w+", text.lower()) if word in _KINDS or word.isdigit()
        ]
        if named and named[0] not in _KINDS:  # No kind, and so the points.
            return Loss(Win(line, None, text, int(named[0])))
        return Entry(line, None, text, "resign", kind=_KINDS[named[0]] if named else None)
    for action in _CUBE_WORDS:
        if kind == action:
            value = token[f"{action}_to"]
            return Entry(line, None, text, action, cube=int(value) if value else None)
    return Entry(line, None, text, "move", move=WrittenPlay(()))
