"""From a record to text. A new format is a writer and a row of `WRITERS`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from io import BytesIO
from typing import Final, Literal

from bgrules.records.record import Record, RecordedTurn
from bgrules.records.transcript import Names
from bgrules.records.writers.columns import write_mat, write_table
from bgrules.records.writers.fidelity import Unwritable, check_fidelity
from bgrules.records.writers.sgf import write_sgf
from bgrules.rules.phase import halt

RecordFormat = Literal["table", "mat", "sgf"]

WRITERS: Final[dict[RecordFormat, Callable[[Record], Iterator[str]]]] = {
    "table": write_table,
    "mat": write_mat,
    "sgf": write_sgf,
}
"""Each yields the lines of its format."""


def write_record(record: Record, form: RecordFormat) -> bytes:
    """UTF-8 that replays to the same verdict. Raises `Unwritable` if the format cannot say that."""
    if form == "sgf" and not record.games:
        raise Unwritable(form, "a record without a game", "/record/games")
    record = _with_its_roll(record, form)
    # Names change no verdict, and can be most of the text.
    check_fidelity(record, form, _text(replace(record, names=Names()), form))
    return _text(record, form)


def _with_its_roll(record: Record, form: RecordFormat) -> Record:
    """A roll still to play becomes the last turn, unless a set-up or that turn has it already."""
    last = record.games[-1] if record.games else None
    if not record.dice or (last and (last.unplayed_roll or (last.start and not last.turns))):
        return record
    position = last.turns[-1].position if last and last.turns else None
    if not last or last.result or (last.turns and (not position or halt(position))):
        raise Unwritable(form, "a roll where nobody is to roll", "/dice")
    roll = RecordedTurn(None, position.turn if position else "black", "move", None, record.dice)
    return replace(record, games=[*record.games[:-1], replace(last, turns=[*last.turns, roll])])


def _text(record: Record, form: RecordFormat) -> bytes:
    text = BytesIO()
    for line in WRITERS[form](record):
        text.write(f"{line.rstrip()}\n".encode())
    return text.getvalue()
