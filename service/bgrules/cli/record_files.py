"""Record files on disk: find them, replay them, and describe what is wrong with them."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar

import click

from bgrules.cli.folders import ARCHIVES, SUFFIXES, SpecialFile, is_folder
from bgrules.cli.status import AT_FAULT, TROUBLE
from bgrules.documents.files import read_file, read_path, read_stream
from bgrules.errors import Error
from bgrules.formats.errors import Unreadable
from bgrules.operations.records import replay_record
from bgrules.operations.requests import ReplayRequest
from bgrules.records.readers.source import Source, UnknownCharset, encoding_named
from bgrules.records.record import Record
from bgrules.records.transcript import Finding
from bgrules.rules.receipt import Proof

T = TypeVar("T")


def _charset(_: object, __: object, label: str | None) -> str | None:
    try:
        return encoding_named(label)
    except UnknownCharset as error:
        raise click.BadParameter(error.message) from None


charset_option = click.option(
    "--charset",
    metavar="NAME",
    callback=_charset,
    help="The encoding of text files, such as windows-1251.  [default: as they say, or a guess]",
)


def read_record(path: str, charset: str | None) -> ReplayRequest:
    """Raises an `Error` for a file that cannot be opened, or is no record."""
    if isinstance(path, SpecialFile):
        raise Error("unreadable_file", "This is a pipe or a device, and not a file.")
    if path == "-" and sys.stdin is None:
        raise Error("unreadable_file", "Standard input is closed.")
    if is_folder(path) and os.access(path, os.R_OK):
        raise Error("unreadable_file", f"This folder has no {', '.join(SUFFIXES)} file.")
    if path.lower().endswith(ARCHIVES):
        raise Error("unreadable_file", "This is an archive. Unpack it, and give its files.")
    data = read_stream(sys.stdin.buffer) if path == "-" else read_path(path)
    return read_file(Source(data, charset))


def report_on(
    report: Callable[[str, Record | Error], T],
    charset: str | None,
    path: str,
    proof: Proof | None = None,
) -> tuple[T, dict[str, int]]:
    """What `report` says of a file, and what the file adds to the totals."""
    name = click.format_filename(path)
    try:
        request = read_record(path, charset)
        request.proof = proof or request.proof
        record = replay_record(request)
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


def describe_encoding(path: str, record: Record) -> Iterator[str]:
    """The warnings that a command which copies the names must not keep to itself."""
    for warning in record.findings.warnings:
        if warning.code in ("encoding_guessed", "encoding_ambiguous", "lost_character"):
            yield f"{_place(path, warning.line)} warning: {warning.message} See --charset."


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
