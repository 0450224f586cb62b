"""`bgrules replay`: check record files without a server."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import click

from bgrules.cli.record_files import find_records, replay_file
from bgrules.cli.replay.reports import Checked, as_csv, as_json, as_text
from bgrules.cli.status import AT_FAULT, TROUBLE
from bgrules.errors import Error

_ERASE_LINE: Final = "\r\x1b[K"


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", is_flag=True, help="Print one JSON document, with every finding.")
@click.option("--csv", is_flag=True, help="Print one row for each file, for a spreadsheet.")
def replay(paths: tuple[str, ...], json: bool, csv: bool) -> None:
    """Check recorded games: .mat, .txt, .sgf, .xg, .xgp or JSON files, folders of them, or - for
    standard input.

    Prints FILE:LINE: MESSAGE for each fault, and each file's players and result. Exits with 1 if
    there are faults, and with 2 if a file cannot be read or the output cannot be written.
    """
    if json and csv:
        raise click.UsageError("Give --json or --csv, and not both.")
    files = [file for path in paths for file in find_records(path)]
    totals = Counter(dict.fromkeys(("files", "games", "faults", "warnings", "unreadable"), 0))
    shows_progress = len(files) > 1 and sys.stderr.isatty()
    report = as_json if json else as_csv if csv else as_text
    for piece in report(_check(files, totals, shows_progress=shows_progress), totals):
        if shows_progress:
            click.echo(_ERASE_LINE, err=True, nl=False)
        click.echo(piece, nl=False)
    raise SystemExit(TROUBLE if totals["unreadable"] else AT_FAULT if totals["faults"] else 0)


def _check(
    files: Sequence[str], totals: Counter[str], *, shows_progress: bool
) -> Iterator[Checked]:
    with click.progressbar(
        files, label="Replaying", show_pos=True, file=sys.stderr, hidden=not shows_progress
    ) as progress:
        for path in progress:
            name = click.format_filename(path)
            try:
                record = replay_file(path)
            except Error as error:
                totals.update(files=1, unreadable=1)
                yield name, error
            else:
                faults, warnings = len(record.findings.faults), len(record.findings.warnings)
                totals.update(files=1, games=len(record.games), faults=faults, warnings=warnings)
                yield name, record
