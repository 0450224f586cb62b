"""`bgrules replay`: check record files without a server."""

from collections import Counter
from functools import partial

import click

from bgrules.cli.folders import find_records
from bgrules.cli.parallel import for_each_file
from bgrules.cli.record_files import charset_option, exit_status, report_on
from bgrules.cli.replay import reports
from bgrules.documents.errors import InvalidInput
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.stream import ProofSchema
from bgrules.rules.receipt import Proof


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", is_flag=True, help="Print one JSON document, with every finding.")
@click.option("--csv", is_flag=True, help="Print one row for each file, for a spreadsheet.")
@click.option("--receipt", help="The receipt that you kept before the match, to prove its dice.")
@click.option("--salt", help="Your own salt, which goes with --receipt.")
@charset_option
def replay(
    paths: tuple[str, ...], json: bool, csv: bool, charset: str | None, **given: str | None
) -> None:
    """Check recorded games: .mat, .txt, .sgf, .xg, .xgp or JSON files, folders of them, or - for
    standard input.

    Prints FILE:LINE: MESSAGE for each fault, and each file's players and result. For a JSON
    file with a stream, it says what has been shown of the dice. Exits with 1 if there are faults,
    and with 2 if a file cannot be read or the output cannot be written.
    """
    if json and csv:
        raise click.UsageError("Give --json or --csv, and not both.")
    report = reports.JSON if json else reports.CSV if csv else reports.TEXT
    totals = Counter(dict.fromkeys(("files", "games", "faults", "warnings", "unreadable"), 0))
    work = partial(report_on, report.for_a_file, charset, proof=_proof(given))
    for piece, counts in for_each_file(work, find_records(paths), "Replaying"):
        click.echo(report.separator if totals["files"] else report.start, nl=False)
        click.echo(piece, nl=False)
        totals.update(counts)
    click.echo(report.end(totals), nl=False)
    raise SystemExit(exit_status(totals))


def _proof(options: dict[str, str | None]) -> Proof | None:
    given = {name: text for name, text in options.items() if text is not None}
    try:
        return load(ProofSchema(), given) if given else None
    except InvalidInput as error:
        raise click.UsageError(f"--{error.message.removeprefix('/')}") from None
