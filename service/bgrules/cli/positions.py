"""`bgrules positions`: a table with one row for each decision in recorded games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import click
import orjson

from bgrules.cli.folders import find_records
from bgrules.cli.parallel import for_each_file
from bgrules.cli.record_files import (
    charset_option,
    describe_encoding,
    describe_error,
    exit_status,
    report_on,
)
from bgrules.cli.spreadsheet import csv_heading, csv_lines, name_cell, play_cell
from bgrules.errors import Error
from bgrules.formats.positions import left_out
from bgrules.formats.positions.xgid import write_xgid
from bgrules.formats.text import printable
from bgrules.records.decisions import Decision, decisions
from bgrules.records.record import Record
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import starting_position
from bgrules.rules.phase import halt
from bgrules.rules.plays import Dice, legal_plays


class CsvRow(NamedTuple):
    file: str
    game: int
    turn: int
    player: str
    name: str
    black_score: int
    white_score: int
    match_length: int | None
    xgid: str | None
    dice: Dice | None
    action: str
    notation: str | None
    legal_plays: int | None
    legal: bool | None


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", is_flag=True, help="Write JSON Lines in place of CSV.")
@charset_option
def positions(paths: tuple[str, ...], json: bool, charset: str | None) -> None:
    """Write a row for each decision in recorded games: the position before it, what was done, and
    whether that was legal. It reads the files and folders that `bgrules replay` does.

    Exits with 1 if there are faults, and with 2 if a file cannot be read or the output cannot be
    written. A file that cannot be read is named on standard error, and has no rows.
    """
    totals: Counter[str] = Counter()
    click.echo(b"" if json else csv_heading(CsvRow._fields), nl=False)
    work = partial(report_on, partial(_table, as_json=json), charset)
    for (rows, notes), counts in for_each_file(work, find_records(paths), "Reading"):
        click.echo(rows, nl=False)
        for note in notes:
            click.echo(printable(note), err=True)
        totals.update(counts)
    raise SystemExit(exit_status(totals))


def _table(path: str, outcome: Record | Error, *, as_json: bool) -> tuple[bytes, list[str]]:
    """The rows, and the lines for standard error."""
    if isinstance(outcome, Error):
        return b"", [describe_error(path, outcome)]
    notes = [*describe_encoding(path, outcome), *_not_in_the_ids(path, outcome)]
    if as_json:
        return b"".join(orjson.dumps(row._asdict()) + b"\n" for row in _rows(path, outcome)), notes
    return csv_lines(map(_cells, _rows(path, outcome))), notes


def _not_in_the_ids(path: str, record: Record) -> list[str]:
    match = Match(record.match_length, Score()) if record.match_length else None
    start = replace(starting_position("black", match, record.rules), opening=False)
    return [f"{path}: warning: {lost.message}" for lost in left_out(["xgid"], start)]


def _rows(path: str, record: Record) -> Iterator[CsvRow]:
    for index, game in enumerate(record.games):
        for number, decision in enumerate(decisions(record, index), start=1):
            before, turn = decision
            yield CsvRow(
                file=path,
                game=game.number,
                turn=number,
                player=turn.player,
                name=getattr(record.names, turn.player),
                black_score=game.score.black,
                white_score=game.score.white,
                match_length=record.match_length,
                xgid=write_xgid(before, None) if before else None,
                dice=turn.dice,
                action=turn.type,
                notation=turn.notation,
                legal_plays=_count_plays(decision),
                legal=decision.is_legal,
            )


def _count_plays(decision: Decision) -> int | None:
    before, turn = decision
    if turn.type != "move" or before is None or halt(before) or before.turn != turn.player:
        return None
    if turn.dice:
        return len(legal_plays(before.board, turn.dice))
    return 0 if decision.is_legal else None  # Against a closed board, no roll is needed.


def _cells(row: CsvRow) -> list[object]:
    """A roll is two digits, because a spreadsheet would take 3-1 for a date."""
    dice = row.dice and "{}{}".format(*row.dice)
    legal = None if row.legal is None else str(row.legal).lower()
    cells = row._asdict() | {"name": name_cell(row.name), "dice": dice, "legal": legal}
    cells["notation"] = row.notation and play_cell(row.notation)
    return list(cells.values())
