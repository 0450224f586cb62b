"""What `bgrules replay` prints: text for a person, JSON for a program, or CSV for a spreadsheet."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

import orjson

from bgrules.cli.record_files import describe_error, describe_findings, line_of
from bgrules.cli.spreadsheet import csv_heading, csv_lines, name_cell
from bgrules.documents import Json
from bgrules.documents.render_record import render_finding
from bgrules.errors import Error
from bgrules.formats.text import counted, printable
from bgrules.records.record import Record

_COLUMNS: Final = (
    *("file", "black", "white", "black_score", "white_score", "winner", "state", "match_length"),
    *("games", "faults", "warnings", "event", "round", "date", "site", "error", "audit"),
)


class Report(NamedTuple):
    for_a_file: Callable[[str, Record | Error], str | bytes]
    """Takes a file's name, and its replay or why it has none."""
    end: Callable[[Counter[str]], str | bytes]
    """Takes the totals."""
    start: bytes = b""
    separator: bytes = b""


def _text(path: str, outcome: Record | Error) -> str:
    if isinstance(outcome, Error):
        lines = [describe_error(path, outcome)]
    else:
        lines = [*describe_findings(path, outcome), f"{path}: {_standing(outcome)}"]
        if audit := outcome.audit:
            lines.append(f"{path}: {audit.message} [{audit.verdict}]")
    return "".join(f"{printable(line)}\n" for line in lines)


def _text_end(totals: Counter[str]) -> str:
    counts = [counted(totals[f"{noun}s"], noun) for noun in ("file", "game", "fault", "warning")]
    if totals["unreadable"]:
        counts.append(f"{totals['unreadable']} unreadable")
    return ", ".join(counts) + "\n"


def _json(path: str, outcome: Record | Error) -> bytes:
    return orjson.dumps({"file": path, **_summary(outcome)})


def _json_end(totals: Counter[str]) -> bytes:
    return b'\n], "totals": %b}\n' % orjson.dumps(dict(totals))


def _csv(path: str, outcome: Record | Error) -> bytes:
    row = {"file": path, **_row(outcome)}
    return csv_lines([[row.get(column, "") for column in _COLUMNS]])


TEXT: Final = Report(_text, _text_end)
JSON: Final = Report(_json, _json_end, start=b'{"files": [\n', separator=b",\n")
CSV: Final = Report(_csv, lambda _: b"", start=csv_heading(_COLUMNS))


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
        "audit": outcome.audit and outcome.audit._asdict(),
        "state": _state(outcome),
        "format": outcome.format,
        "players": outcome.names._asdict(),
        "match_length": outcome.match_length,
        "score": outcome.score._asdict(),
        "winner": outcome.winner,
        "games": len(outcome.games),
        "tags": outcome.tags,
        "faults": [render_finding(fault) for fault in outcome.findings.faults],
        "warnings": [render_finding(warning) for warning in outcome.findings.warnings],
    }


def _row(outcome: Record | Error) -> Json:
    if isinstance(outcome, Error):
        line = line_of(outcome)
        return {"state": "unreadable", "error": f"Line {line}: " * bool(line) + outcome.message}
    names = {player: name_cell(name) for player, name in outcome.names._asdict().items()}
    stage = outcome.tags.get("round")  # A round such as 2-1 is no date.
    return {
        **outcome.tags,
        "round": stage if not stage or stage.isdigit() else name_cell(stage),
        **names,
        "black_score": outcome.score.black,
        "white_score": outcome.score.white,
        "winner": names.get(outcome.winner or ""),
        "state": _state(outcome),
        "match_length": outcome.match_length,
        "games": len(outcome.games),
        "faults": len(outcome.findings.faults),
        "warnings": len(outcome.findings.warnings),
        "audit": outcome.audit and outcome.audit.verdict,
    }
