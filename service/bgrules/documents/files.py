"""A record from outside, in any format: a file's bytes, text, or a JSON request."""

import re
from typing import Final

from bgrules.documents import Json
from bgrules.documents.errors import InvalidInput, MalformedJson
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.record import ReplayRecordRequest, ReplayTextRequest, SavedReplay
from bgrules.documents.strict_json import loads
from bgrules.formats.errors import UnreadableRecord
from bgrules.records.readers import read_transcript
from bgrules.records.readers.source import Source
from bgrules.records.transcript import Transcript
from bgrules.rules.dice_stream import Stream

_TEXT_REQUEST: Final = ReplayTextRequest()
_RECORD_REQUEST: Final = ReplayRecordRequest()
_SAVED_REPLAY: Final = SavedReplay()
# A BGBlitz file starts with a line of JSON too.
_JSON_OBJECT: Final = re.compile(r'\s*+\{\s*+(?:"(?!format"\s*+:\s*+"BGF")|\}|$)')


def read_request(document: object) -> tuple[Transcript, Stream | None]:
    """Read `{"text": ...}` or `{"record": ...}`, and its stream. Raises an `Error`."""
    if isinstance(document, dict) and "text" in document:
        loaded = load(_TEXT_REQUEST, document)
        return read_transcript(Source(loaded["text"])), loaded["stream"]
    loaded = load(_RECORD_REQUEST, document)
    return loaded["record"], loaded["stream"]


def read_file(source: Source) -> tuple[Transcript, Stream | None]:
    """Read a file in any format, a saved JSON record or replay too. Raises an `Error`."""
    if not looks_like_json(source):
        return read_transcript(source), None
    try:
        return read_saved(loads(source.text))
    except MalformedJson as error:
        raise UnreadableRecord(f"Broken JSON: {error.cause}.", error.line) from None
    except InvalidInput as error:
        raise UnreadableRecord(f"This JSON is not a record. {error.message}") from None


def read_saved(document: Json) -> tuple[Transcript, Stream | None]:
    """A JSON record, a request for a replay, or a replay's answer."""
    if "text" in document:
        return read_request(document)
    loaded = load(_SAVED_REPLAY, document if "record" in document else {"record": document})
    return loaded["record"], loaded["stream"]


def looks_like_json(source: Source) -> bool:
    return bool(_JSON_OBJECT.match(source.text))
