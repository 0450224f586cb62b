"""From a record to text. A new format is a writer and a row of `WRITERS`."""

from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Final

from bgrules.pacing import paced
from bgrules.records.record import Record
from bgrules.records.writers.columns import write_mat, write_table

WRITERS: Final[dict[str, Callable[[Record], Iterator[str]]]] = {
    "table": write_table,
    "mat": write_mat,
}
"""Each yields the lines of its format."""


def write_record(record: Record, form: str) -> bytes:
    """UTF-8 that replays to the same record. Faults in it are written down, not repaired."""
    text = BytesIO()
    for line in paced(WRITERS[form](record)):
        text.write(f"{line.rstrip()}\n".encode())
    return text.getvalue()
