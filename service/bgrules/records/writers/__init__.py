"""From a record to text. A new format is a writer and a row of `WRITERS`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from io import BytesIO
from typing import Final, Literal

from bgrules.records.record import Record
from bgrules.records.transcript import Names
from bgrules.records.writers.columns import write_mat, write_table
from bgrules.records.writers.fidelity import check_fidelity
from bgrules.records.writers.sgf import write_sgf

RecordFormat = Literal["table", "mat", "sgf"]

WRITERS: Final[dict[RecordFormat, Callable[[Record], Iterator[str]]]] = {
    "table": write_table,
    "mat": write_mat,
    "sgf": write_sgf,
}
"""Each yields the lines of its format."""


def write_record(record: Record, form: RecordFormat) -> bytes:
    """UTF-8 that replays to the same verdict. Raises `Unwritable` if the format cannot say that."""
    # Names change no verdict, and can be most of the text.
    check_fidelity(record, form, _text(replace(record, names=Names()), form))
    return _text(record, form)


def _text(record: Record, form: RecordFormat) -> bytes:
    text = BytesIO()
    for line in WRITERS[form](record):
        text.write(f"{line.rstrip()}\n".encode())
    return text.getvalue()
