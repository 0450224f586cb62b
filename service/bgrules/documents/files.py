"""A record from outside, in any format: a file's bytes, text, or a JSON request."""

import re
from typing import Final

from bgrules.documents.errors import InvalidInput, MalformedJson
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.record import ReplayRecordRequest, ReplayTextRequest
from bgrules.documents.strict_json import loads
from bgrules.formats.errors import UnreadableRecord
from bgrules.records.readers import read_transcript
from bgrules.records.readers.source import Source
from bgrules.records.transcript import Transcript

_TEXT_REQUEST: Final = ReplayTextRequest()
_RECORD_REQUEST: Final = ReplayRecordRequest()
_JSON_OBJECT: Final = re.compile(r'\s*+\{\s*+(?:["}]|$)')


def read_request(document: object) -> Transcript:
    """Read `{"text": ...}` or `{"record": ...}`. Raises an `Error`."""
    if isinstance(document, dict) and "text" in document:
        return read_transcript(Source(load(_TEXT_REQUEST, document)["text"]))
    transcript: Transcript = load(_RECORD_REQUEST, document)["record"]
    return transcript


def read_file(source: Source) -> Transcript:
    """Read a file in any format, a saved JSON record or replay too. Raises an `Error`."""
    if not looks_like_json(source):
        return read_transcript(source)
    try:
        document = loads(source.text)
        return read_request(document if "text" in document else {"record": record_in(document)})
    except MalformedJson as error:
        raise UnreadableRecord(f"Broken JSON: {error.cause}.", error.line) from None
    except InvalidInput as error:
        raise UnreadableRecord(f"This JSON is not a record. {error.message}") from None


def record_in(document: dict[str, object]) -> object:
    """The record of a saved replay or request, or the document itself."""
    return document.get("record", document)


def looks_like_json(source: Source) -> bool:
    return bool(_JSON_OBJECT.match(source.text))
