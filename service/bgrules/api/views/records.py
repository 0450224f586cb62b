"""Replay and export of recorded games."""

from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.records import from_file, from_request, looks_like_json, render_replay
from bgrules.api.schemas.base import load
from bgrules.api.schemas.records import ExportRequest, transcript_of
from bgrules.api.wire import JsonResponse, parse_json, read_body, read_json
from bgrules.formats.records.replay import replay
from bgrules.formats.records.writer import write_record

blueprint = Blueprint("records", __name__)

_EXPORT_REQUEST: Final = ExportRequest()
_FILE_TYPES: Final = ("text/plain", "application/octet-stream")


@blueprint.post("/v1/records/replay")
def replay_record() -> Response:
    body = read_body()
    # `curl -d` calls everything a form, so under any other type the body itself decides.
    is_request = request.is_json or (
        request.mimetype not in _FILE_TYPES and looks_like_json(body.decode("utf-8-sig", "replace"))
    )
    transcript = from_request(parse_json(body)) if is_request else from_file(body)
    return JsonResponse(render_replay(replay(transcript)))


@blueprint.post("/v1/records/export")
def export_record() -> Response:
    loaded = load(_EXPORT_REQUEST, read_json())
    record = replay(transcript_of(loaded["record"]))
    return Response(write_record(record, loaded["format"]), mimetype="text/plain")
