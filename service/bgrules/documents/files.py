"""A record from outside, in any format: a file, its bytes, its text, or a JSON request."""

import os
import re
from pathlib import Path
from typing import BinaryIO, Final

from bgrules.documents import Json
from bgrules.documents.errors import InvalidInput, MalformedJson
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.record import ReplayRecordSchema, ReplayTextSchema, SavedReplaySchema
from bgrules.documents.strict_json import loads
from bgrules.formats.errors import TooLarge, Unreadable, UnreadableRecord
from bgrules.operations.requests import ReplayRequest
from bgrules.records.readers import is_binary, read_transcript
from bgrules.records.readers.source import Source

_TEXT_REQUEST: Final = ReplayTextSchema()
_RECORD_REQUEST: Final = ReplayRecordSchema()
_SAVED_REPLAY: Final = SavedReplaySchema()
_LARGEST_FILE: Final = 8 * 2**20
# A BGBlitz file starts with a line of JSON too.
_JSON_OBJECT: Final = re.compile(r'\s*+\{\s*+(?:"(?!format"\s*+:\s*+"BGF")|\}|$)')


def read_path(path: str | os.PathLike[str]) -> bytes:
    """Raises `Unreadable` for a file that cannot be opened, or is larger than any record."""
    try:
        with Path(path).open("rb") as file:
            return read_stream(file)
    except (OSError, ValueError) as error:  # The second, for a name that no file can have.
        raise Unreadable(
            "unreadable_file", getattr(error, "strerror", None) or str(error)
        ) from error


def read_stream(file: BinaryIO) -> bytes:
    data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise TooLarge("The file is larger than 8 MiB.")
    return data


def read_request(document: object) -> ReplayRequest:
    """Read `{"text": ...}` or `{"record": ...}`, and its stream. Raises an `Error`."""
    is_text = isinstance(document, dict) and "text" in document
    return load(_TEXT_REQUEST if is_text else _RECORD_REQUEST, document)


def read_file(source: Source) -> ReplayRequest:
    """Read a file in any format, a saved JSON record or replay too. Raises an `Error`."""
    is_json = looks_like_json(source)
    request = _read_json(source.text) if is_json else ReplayRequest(read_transcript(source))
    request.transcript.warnings += source.warnings
    return request


def _read_json(text: str) -> ReplayRequest:
    try:
        return read_saved(loads(text))
    except MalformedJson as error:
        raise UnreadableRecord(f"Broken JSON: {error.cause}.", error.line) from None
    except InvalidInput as error:
        raise UnreadableRecord(f"This JSON is not a record. {error.message}") from None


def read_saved(document: Json) -> ReplayRequest:
    """A JSON record, a request for a replay, or a replay's answer."""
    if "text" in document:
        return read_request(document)
    return load(_SAVED_REPLAY, document if "record" in document else {"record": document})


def looks_like_json(source: Source) -> bool:
    return not is_binary(source) and bool(_JSON_OBJECT.match(source.text))
