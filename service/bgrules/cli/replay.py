"""`bgrules replay`: check record files without a server."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import click

from bgrules.documents.files import read_file
from bgrules.errors import Error
from bgrules.formats.errors import TooLarge, Unreadable
from bgrules.formats.text import counted, printable
from bgrules.records.readers.source import Source
from bgrules.records.record import Record
from bgrules.records.replay import replay as replay_transcript
from bgrules.records.transcript import Finding

_LARGEST_FILE: Final = 8 * 2**20
_ERASE_LINE: Final = "\r\x1b[K"


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def replay(files: tuple[str, ...]) -> None:
    """Check recorded games: tables, .mat, .txt or JSON files, or - for standard input.

    Prints FILE:LINE: MESSAGE for each fault. Exits with 1 if there are faults, and with 2 if a
    file cannot be read.
    """
    raise SystemExit(check_files(files))


def check_files(paths: Sequence[str]) -> int:
    """Print what is found in each file and a summary, and return the exit status."""
    totals: Counter[str] = Counter()
    shows_progress = len(paths) > 1 and sys.stderr.isatty()
    with click.progressbar(
        paths, label="Replaying", show_pos=True, file=sys.stderr, hidden=not shows_progress
    ) as progress:
        for path in progress:
            for line in _check_file(path, totals):
                if shows_progress:
                    click.echo(_ERASE_LINE, err=True, nl=False)
                click.echo(printable(line))
    counts = [
        counted(len(paths), "file"),
        *(counted(totals[n], n) for n in ("game", "fault", "warning")),
    ]
    if totals["unreadable"]:
        counts.append(f"{totals['unreadable']} unreadable")
    click.echo(", ".join(counts))
    return 2 if totals["unreadable"] else 1 if totals["fault"] else 0


def _check_file(path: str, totals: Counter[str]) -> Iterator[str]:
    try:
        record = _replay_file(path)
    except OSError as error:
        totals["unreadable"] += 1
        yield f"{path}: {error.strerror}"
    except Error as error:
        totals["unreadable"] += 1
        line = error.line if isinstance(error, Unreadable) else None
        yield f"{_place(path, line)} {error.pointer + ': ' if error.pointer else ''}{error.message}"
    else:
        faults, warnings = record.findings.faults, record.findings.warnings
        totals.update(game=len(record.games), fault=len(faults), warning=len(warnings))
        yield from (f"{_place(path, each.line)} {_describe(each)}" for each in faults)
        yield from (f"{_place(path, each.line)} warning: {_describe(each)}" for each in warnings)


def _replay_file(path: str) -> Record:
    with click.open_file(path, "rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise TooLarge("The file is larger than 8 MiB.")
    return replay_transcript(*read_file(Source(data)))


def _place(path: str, line: int | None) -> str:
    return f"{path}:{line}:" if line else f"{path}:"


def _describe(finding: Finding) -> str:
    where = [f"game {finding.game}"] if finding.game is not None else []
    if finding.line is None and finding.turn is not None:
        where.append(f"turn {finding.turn + 1}")
    if finding.player:
        where.append(
            f'{finding.player.title()} "{finding.text}"' if finding.text else finding.player.title()
        )
    return f"{', '.join(where)}{': ' * bool(where)}{finding.message} [{finding.code}]"
