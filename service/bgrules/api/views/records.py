"""Replay and export of recorded games, which are long work at any size."""

from functools import partial
from typing import Final

from flask import Blueprint, Response, after_this_request, request

from bgrules.api.body import declared_charset, parse_json, read_body, read_json
from bgrules.api.long_answers import long_response
from bgrules.api.responses import JsonResponse
from bgrules.documents import render_matches
from bgrules.documents.files import looks_like_json, read_file, read_request, read_saved
from bgrules.documents.render_record import render_replay
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.matches import MatchRecordSchema
from bgrules.documents.schemas.record import ExportSchema
from bgrules.operations.records import export_record, replay_record
from bgrules.operations.requests import ReplayRequest
from bgrules.records.readers.source import Source

blueprint = Blueprint("records", __name__)

_EXPORT_SCHEMA: Final = ExportSchema()
_MATCH_SCHEMA: Final = MatchRecordSchema()
_FILE_TYPES: Final = ("text/plain", "application/octet-stream")
_LARGEST_RECORD: Final = 4 * 2**20


@blueprint.post("/v1/records/replay")
def replay() -> Response:
    return long_response(render_replay(replay_record(_posted()), listed=iter))


@blueprint.post("/v1/records/export")
def export() -> Response:
    asked = load(_EXPORT_SCHEMA, read_json(short=0))
    return Response(export_record(asked), mimetype="text/plain")


@blueprint.post("/v1/matches/record")
def match_record() -> Response:
    written = render_matches.record(load(_MATCH_SCHEMA, read_json(short=0)))
    if isinstance(written, bytes):
        return Response(written, mimetype="text/plain")
    return JsonResponse(written)


def _posted() -> ReplayRequest:
    body, charset = read_body(_LARGEST_RECORD, short=0), declared_charset()
    source = Source(body, charset)
    # `curl -d` calls everything a form, so under any other type the body itself decides.
    if request.is_json or (request.mimetype not in _FILE_TYPES and looks_like_json(source)):
        document = parse_json(body, charset)
        if not request.is_json and isinstance(document, dict) and "valid" in document:
            return read_saved(document)  # A replay's answer, as `bgrules convert` saves it.
        return read_request(document)
    after_this_request(partial(_with_charset, source))
    return read_file(source)


def _with_charset(source: Source, response: Response) -> Response:
    """On a refusal too, so that a client can show the line that it names."""
    if source.encoding:
        response.headers["Record-Charset"] = source.encoding
    return response
