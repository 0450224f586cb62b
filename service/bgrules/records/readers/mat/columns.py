"""Measure a game's two columns from its own rows, and say whose each cell is.

Only distances within the game count, so an even indent changes nothing.
"""

import re
from collections.abc import Iterator
from statistics import median_low
from typing import Final, NamedTuple

from bgrules.records.readers.mat.rows import Cell, Row
from bgrules.records.transcript import Entry
from bgrules.rules.players import PLAYERS, Player

_WIDE_GAP: Final = re.compile(r"\S\s\s+\S")
_PADDING: Final = re.compile(r"\t\t|  ")


class _Columns(NamedTuple):
    """Where they start, if a tab is `tab` wide."""

    tab: int
    margin: int
    """Where the rows' numbers start. A wrapped line goes on here, whichever column it was in."""
    left: int
    right: int | None
    """None if no row has two cells with a gap between them."""

    def of(self, row: Row, cell: Cell) -> Player | None:
        at = _width(cell.lead, self.tab)
        if not row.number and at <= self.margin:
            return None
        if self.right is None:
            has_room_on_its_left = at - self.left >= len(cell.item.text.partition(" and ")[0])
            return PLAYERS[has_room_on_its_left]
        third = (self.right - self.left) / 3
        return "black" if at < self.left + third else "white" if at > self.right - third else None


class Columns:
    """`heading` is the game's line of names, if it has one."""

    def __init__(self, rows: list[Row], heading: str) -> None:
        self._rows = rows
        pairs = [row for row in rows if len(row.cells) > 1 and not row.skips_left]
        self._pairs = [row for row in pairs if _is_apart(row.cells[1].lead)]
        self._has_two_columns = bool(self._pairs or heading)
        self._is_spaced = any(
            _WIDE_GAP.search(text) for text in (heading, *(it.text for it in rows))
        )
        self._has_single_tabs = not any("\t\t" in row.text for row in rows)
        self._indent = next((_indent(row.text) for row in rows if row.number), _indent(heading))
        self._readings = [self._measured(tab) for tab in self._likely_tabs(heading)]

    def placed(self) -> Iterator[tuple[Row, list[Player | None]]]:
        """Each row, with the player of each cell for which the columns vouch."""
        rows, is_reflowed = self._rows, self._is_reflowed()
        every = [self._places(row) for row in rows]
        for at, row in enumerate(rows):
            is_half = row.number and every[at] in ([None], ["black"])
            if is_half and any(map(_is_run_over, rows[at + 1 : at + 2])):
                every[at], every[at + 1] = ["black"], ["white"]
            pairs = zip(row.cells, every[at], strict=True)
            yield row, [None if is_reflowed and _ends_the_game(it) else by for it, by in pairs]

    def _is_reflowed(self) -> bool:
        """Whether lines have been joined or broken, after which a result may stand anywhere."""
        is_numbered = any(row.number for row in self._rows)
        return any(row.is_joined or (is_numbered and _is_run_over(row)) for row in self._rows)

    def _places(self, row: Row) -> list[Player | None]:
        cells = row.cells
        if row.skips_left:
            places: list[Player | None] = ["white"]
        elif len(cells) == 1:
            places = [self._place(row, cells[0])]
        elif _ends_the_game(cells[1]) and self._place(row, cells[0]) == "white":
            places = ["white"]
        else:
            places = [*PLAYERS]
        return [*places, *[None] * (len(cells) - len(places))]

    def _place(self, row: Row, cell: Cell) -> Player | None:
        """A paste may have made one space of every gap, or one tab of every wide one."""
        is_spaced = self._is_spaced or len(_indent(cell.lead)) > len(self._indent) + 1
        is_one_tab_in = self._has_single_tabs and cell.lead.removeprefix(row.number) == "\t"
        if not is_spaced or is_one_tab_in or (_ends_the_game(cell) and not self._has_two_columns):
            return None
        places = {columns.of(row, cell) for columns in self._readings} - {None}
        return places.pop() if len(places) == 1 else None

    def _likely_tabs(self, heading: str) -> tuple[int, ...]:
        """Nothing says how wide a tab is, so a place counts only if no likely width moves it."""
        full_rows = [row.text.strip() for row in self._pairs]
        if not any("\t" in text for text in full_rows):
            return (1, 2, 4, 8) if any("\t" in row.text for row in self._rows) else (1,)
        is_padded = any(_PADDING.search(text) for text in (heading.strip(), *full_rows))
        return (4, 8) if is_padded else (8, 40)  # One tab for each cell, as in a spreadsheet.

    def _measured(self, tab: int) -> _Columns:
        numbers = [row.number for row in self._rows if row.number]
        margin = max([_width(_indent(each), tab) for each in numbers or [self._indent]])
        if not self._pairs:
            return _Columns(tab, margin, max([_width(it, tab) for it in numbers] or [margin]), None)
        left = min([_width(row.cells[0].lead, tab) for row in self._pairs])
        right = median_low([_width(row.cells[1].lead, tab) for row in self._pairs])
        return _Columns(tab, margin, left, right)


def _width(text: str, tab: int) -> int:
    return len(text.expandtabs(tab))


def _indent(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _is_apart(lead: str) -> bool:
    """A long entry on the left pushes the right one along, down to one space."""
    return lead.endswith(("  ", "\t", "\t "))


def _ends_the_game(cell: Cell) -> bool:
    return not isinstance(cell.item, Entry) or cell.item.type == "resign"


def _is_run_over(row: Row) -> bool:
    """Whether it looks like the rest of the line above."""
    return not row.number and len(row.cells) == 1 and not _ends_the_game(row.cells[0])
