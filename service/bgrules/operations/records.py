"""Judge a recorded game, and write it in another format."""

from bgrules.operations.requests import ExportRequest, ReplayRequest
from bgrules.records.record import Record
from bgrules.records.replay import replay
from bgrules.records.writers import write_record


def replay_record(request: ReplayRequest) -> Record:
    return replay(request.transcript, request.stream)


def export_record(request: ExportRequest) -> bytes:
    """Raises `Unwritable` if the format cannot hold the record as it stands."""
    return write_record(replay(request.transcript), request.format)
