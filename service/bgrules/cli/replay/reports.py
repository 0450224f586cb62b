"""What `bgrules replay` prints: text for a person, JSON for a program, or CSV for a spreadsheet.

Each report reads `totals` only after the last file, when they are complete.
"""

import csv
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Final

import orjson

from bgrules.cli.record_files import describe_error, describe_findings, line_of
from bgrules.documents import Json
from bgrules.errors import Error
from bgrules.formats.text import counted, printable
from bgrules.records.record import Record

Checked = tuple[str, Record | Error]
"""A file's name, and its replay or why it has none."""

_COLUMNS: Final = (
    *("file", "black", "white", "black_score", "white_score", "winner", "state", "match_length"),
    *("games", "faults", "warnings", "event", "round", "date", "site", "error"),
)
_FORMULA: Final = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_VALUE: Final = re.compile(r"[-+.,:/%$ e]*\d[-+.,:/%$ e\d]*|true|false", re.IGNORECASE)
"""A name such as 007, 1-2 or True, which a spreadsheet would turn into something else."""


def as_text(checked: Iterable[Checked], totals: Counter[str]) -> Iterator[str]:
    for path, outcome in checked:
        if isinstance(outcome, Error):
            lines = [describe_error(path, outcome)]
        else:
            lines = [*describe_findings(path, outcome), f"{path}: {_standing(outcome)}"]
        yield "".join(f"{printable(line)}\n" for line in lines)
    counts = [counted(totals[f"{noun}s"], noun) for noun in ("file", "game", "fault", "warning")]
    if totals["unreadable"]:
        counts.append(f"{totals['unreadable']} unreadable")
    yield ", ".join(counts) + "\n"


def as_json(checked: Iterable[Checked], totals: Counter[str]) -> Iterator[bytes]:
    yield b'{"files": ['
    for index, (path, outcome) in enumerate(checked):
        yield (b",\n" if index else b"\n") + orjson.dumps({"file": path, **_summary(outcome)})
    yield b'\n], "totals": %b}\n' % orjson.dumps(dict(totals))


def as_csv(checked: Iterable[Checked], _: Counter[str]) -> Iterator[bytes]:
    """Excel takes a file for UTF-8 only by its byte order mark."""
    yield BOM_UTF8 + _line(_COLUMNS)
    for path, outcome in checked:
        row = {"file": path, **_row(outcome)}
        yield _line(_as_text(row.get(column, "")) for column in _COLUMNS)


def _state(record: Record) -> str:
    if record.match_length is None:
        return "finished" if record.games and record.games[-1].result else "unfinished"
    return "finished" if record.winner else "unfinished"


def _standing(record: Record) -> str:
    (black, white), length = record.names, record.match_length
    if record.winner:
        end = f"{getattr(record.names, record.winner)} wins the {length}-point match"
    else:
        end = f"the {length}-point match" if length else "money play"
        end += "" if _state(record) == "finished" else " is unfinished"
    return f"{black} {record.score.black}, {white} {record.score.white}: {end}"


def _summary(outcome: Record | Error) -> Json:
    if isinstance(outcome, Error):
        error = {"code": outcome.code, "message": outcome.message, "line": line_of(outcome)}
        return {"valid": False, "state": "unreadable", "error": error}
    return {
        "valid": not outcome.findings.faults,
        "state": _state(outcome),
        "format": outcome.format,
        "players": outcome.names._asdict(),
        "match_length": outcome.match_length,
        "score": outcome.score._asdict(),
        "winner": outcome.winner,
        "games": len(outcome.games),
        "tags": outcome.tags,
        "faults": [fault._asdict() for fault in outcome.findings.faults],
        "warnings": [warning._asdict() for warning in outcome.findings.warnings],
    }


def _row(outcome: Record | Error) -> Json:
    if isinstance(outcome, Error):
        line = line_of(outcome)
        return {"state": "unreadable", "error": f"Line {line}: " * bool(line) + outcome.message}
    names = {
        player: "'" * bool(_VALUE.fullmatch(name)) + name
        for player, name in outcome.names._asdict().items()
    }
    return {
        **outcome.tags,
        **names,
        "black_score": outcome.score.black,
        "white_score": outcome.score.white,
        "winner": names.get(outcome.winner or ""),
        "state": _state(outcome),
        "match_length": outcome.match_length,
        "games": len(outcome.games),
        "faults": len(outcome.findings.faults),
        "warnings": len(outcome.findings.warnings),
    }


def _as_text(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    return "'" * bool(_FORMULA.match(cell)) + printable(cell) if isinstance(cell, str) else cell


def _line(cells: Iterable[object]) -> bytes:
    """Text is always quoted, for a spreadsheet that splits at semicolons too."""
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return text.getvalue().encode()
