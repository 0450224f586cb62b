"""Judge a recorded game, and write it in another format."""

from bgrules.errors import Error
from bgrules.operations.requests import ExportRequest, ReplayRequest
from bgrules.records.record import Record
from bgrules.records.replay import replay
from bgrules.records.writers import write_record


def replay_record(request: ReplayRequest) -> Record:
    """Raises an `Error` for a proof without a stream."""
    if request.proof and not request.stream:
        message = 'A proof needs the "stream" of the dice, which a JSON record has after the match.'
        raise Error("stream_required", message, "/stream")
    return replay(request.transcript, request.stream, request.proof)


def export_record(request: ExportRequest) -> bytes:
    """Raises `Unwritable` if the format cannot hold the record as it stands."""
    return write_record(replay(request.transcript), request.format)
