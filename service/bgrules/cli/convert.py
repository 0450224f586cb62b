"""`bgrules convert`: write a record in another format."""

from pathlib import Path
from typing import Final, Literal

import click
import orjson

from bgrules.cli.output import is_same_file, write_whole
from bgrules.cli.record_files import charset_option, describe_encoding, describe_error, read_record
from bgrules.cli.status import Trouble
from bgrules.documents import render
from bgrules.documents.render_record import render_replay
from bgrules.errors import Error
from bgrules.formats.text import counted, printable
from bgrules.operations.records import replay_record
from bgrules.records.record import Record
from bgrules.records.writers import WRITERS, RecordFormat, write_record
from bgrules.rules.dice_stream import DiceStream

_Form = RecordFormat | Literal["json"]

_BY_SUFFIX: Final[dict[str, _Form]] = {
    ".mat": "mat",
    ".sgf": "sgf",
    ".txt": "table",
    ".json": "json",
}


@click.command()
@click.argument("source", metavar="FILE")
@click.argument("target", metavar="[OUTPUT]", default="-")
@click.option(
    "--to",
    "form",
    type=click.Choice([*WRITERS, "json"]),
    help="The format.  [default: by OUTPUT's ending: .mat, .sgf, .txt or .json]",
)
@charset_option
def convert(source: str, target: str, form: _Form | None, charset: str | None) -> None:
    """Write any record that `bgrules replay` reads as .mat, SGF, the table or JSON.

    Without OUTPUT it goes to standard output. Faults are written down as they stand. Exits with 2
    if FILE cannot be read, if the format cannot hold it, or if the output cannot be written.
    """
    form = form or _BY_SUFFIX.get(Path(target).suffix.lower())
    if form is None:
        raise click.UsageError("Name the format with --to, or by the ending of OUTPUT.")
    try:
        request = read_record(source, charset)
        record = replay_record(request)
        converted = _written(record, request.stream, form)
    except Error as error:
        raise Trouble(printable(describe_error(source, error))) from None
    if is_same_file(source, target):
        raise click.UsageError("OUTPUT is FILE itself. Give it another name.")
    write_whole(target, converted)
    for doubt in describe_encoding(source, record):
        click.echo(printable(doubt), err=True)
    if faults := len(record.findings.faults):
        click.echo(f"Kept {counted(faults, 'fault')}, which `bgrules replay` lists.", err=True)


def _written(record: Record, stream: DiceStream | None, form: _Form) -> bytes:
    """JSON keeps the stream, without which the dice's faults would be gone."""
    if form != "json":
        return write_record(record, form)
    document = render_replay(record) | ({"stream": render.stream(stream)} if stream else {})
    return orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE)
