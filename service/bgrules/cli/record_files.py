"""Record files on disk: find them, replay them, and describe what is wrong with them."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Final, TypeVar

import click

from bgrules.cli.status import AT_FAULT, TROUBLE
from bgrules.documents.files import read_file, read_path, read_stream
from bgrules.errors import Error
from bgrules.formats.errors import Unreadable
from bgrules.operations.records import replay_record
from bgrules.records.readers.source import Source
from bgrules.records.record import Record
from bgrules.records.transcript import Finding

# The last two cannot be read, but are matches, and so must not be passed over in silence.
SUFFIXES: Final = (".mat", ".txt", ".sgf", ".xg", ".xgp", ".json", ".bgf", ".ogxm")

T = TypeVar("T")


def find_records(paths: Iterable[str]) -> list[str]:
    return [file for path in paths for file in _records_in(path)]


def _records_in(path: str) -> list[str]:
    """The record files in a folder and below it, sorted. Otherwise just the path."""
    if path == "-" or not Path(path).is_dir():
        return [path]
    found: list[str] = []
    unlisted: list[OSError] = []
    for folder, folders, names in os.walk(path, onerror=unlisted.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = (Path(folder, name) for name in names if not name.startswith("."))
        found += (str(file) for file in files if file.suffix.lower() in SUFFIXES)
    return sorted([*found, *(error.filename for error in unlisted)]) or [path]


def replay_file(path: str) -> Record:
    """Raises an `Error` for a file that cannot be opened, or is no record."""
    if path != "-" and Path(path).is_dir() and os.access(path, os.R_OK):
        raise Error("unreadable_file", f"This folder has no {', '.join(SUFFIXES[:6])} file.")
    data = read_stream(sys.stdin.buffer) if path == "-" else read_path(path)
    return replay_record(read_file(Source(data)))


def report_on(report: Callable[[str, Record | Error], T], path: str) -> tuple[T, dict[str, int]]:
    """What `report` says of a file, and what the file adds to the totals."""
    name = click.format_filename(path)
    try:
        record = replay_file(path)
    except Error as error:
        return report(name, error), {"files": 1, "unreadable": 1}
    faults, warnings = len(record.findings.faults), len(record.findings.warnings)
    counts = {"files": 1, "games": len(record.games), "faults": faults, "warnings": warnings}
    return report(name, record), counts


def exit_status(totals: Counter[str]) -> int:
    return TROUBLE if totals["unreadable"] else AT_FAULT if totals["faults"] else 0


def line_of(error: Error) -> int | None:
    return error.line if isinstance(error, Unreadable) else None


def describe_error(path: str, error: Error) -> str:
    field = f"{error.pointer}: " if error.pointer else ""
    return f"{_place(path, line_of(error))} {field}{error.message}"


def describe_findings(path: str, record: Record) -> Iterator[str]:
    """One line for each, as a compiler would print it."""
    for fault in record.findings.faults:
        yield f"{_place(path, fault.line)} {_describe(fault)}"
    for warning in record.findings.warnings:
        yield f"{_place(path, warning.line)} warning: {_describe(warning)}"


def _place(path: str, line: int | None) -> str:
    return f"{path}:{line}:" if line else f"{path}:"


def _describe(finding: Finding) -> str:
    where = [f"game {finding.game}"] if finding.game is not None else []
    if finding.line is None and finding.turn is not None:
        where.append(f"turn {finding.turn + 1}")
    if finding.player:
        where.append(finding.player.title() + (f' "{finding.text}"' if finding.text else ""))
    doubt = " An earlier fault may have caused this." * finding.after_fault
    return f"{', '.join(where)}{': ' * bool(where)}{finding.message}{doubt} [{finding.code}]"
