"""Records in and out of JSON, for the HTTP views and the command line alike."""

from typing import Final

from bgrules.api import render
from bgrules.api.problems import Json, Problem, game_problem
from bgrules.api.schemas.base import load
from bgrules.api.schemas.records import ReplayRecordRequest, ReplayTextRequest, transcript_of
from bgrules.api.strict_json import BrokenJson, loads
from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.records.decoding import decode
from bgrules.formats.records.reader import read_record
from bgrules.formats.records.record import Game, Record, RecordedTurn
from bgrules.formats.records.transcript import Transcript
from bgrules.rules.scoring import Result

_TEXT_REQUEST: Final = ReplayTextRequest()
_RECORD_REQUEST: Final = ReplayRecordRequest()


def from_request(document: object) -> Transcript:
    """Read `{"text": ...}` or `{"record": ...}`. Raises `Problem`."""
    if isinstance(document, dict) and "text" in document:
        return _from_text(load(_TEXT_REQUEST, document)["text"])
    return transcript_of(load(_RECORD_REQUEST, document)["record"])


def from_file(data: bytes) -> Transcript:
    """Read a file in any format, a saved JSON record or replay too. Raises `Problem`."""
    try:
        text = decode(data)
    except UnreadableRecord as error:
        raise game_problem(error) from None
    if not looks_like_json(text):
        return _from_text(text)
    try:
        document = loads(text.encode())
    except BrokenJson as error:
        raise game_problem(UnreadableRecord(f"Broken JSON: {error}.", error.line)) from None
    if "text" not in document:
        document = {"record": document.get("record", document)}
    try:
        return from_request(document)
    except Problem as problem:
        if problem.status != 400:
            raise
        cause = UnreadableRecord(f"This JSON is not a record. {problem.document['detail']}")
        raise game_problem(cause) from None


def looks_like_json(text: str) -> bool:
    start = text.lstrip()
    return start[:1] == "{" and start[1:].lstrip()[:1] in '"}'


def _from_text(text: str) -> Transcript:
    try:
        return read_record(text)
    except UnreadableRecord as error:
        raise game_problem(error) from None


def render_replay(record: Record) -> Json:
    return {
        "valid": not record.findings.faults,
        "faults": [fault._asdict() for fault in record.findings.faults],
        "warnings": [warning._asdict() for warning in record.findings.warnings],
        "record": {
            "players": record.names._asdict(),
            "match_length": record.match_length,
            "rules": record.rules.changes(),
            "score": record.score._asdict(),
            "winner": record.winner,
            "games": [_game(game) for game in record.games],
        },
    }


def _game(game: Game) -> Json:
    result = game.result
    document: Json = {
        "number": game.number,
        "score": game.score._asdict(),
        "crawford": game.crawford,
    }
    if game.automatic_doubles:
        document["automatic_doubles"] = game.automatic_doubles
    document["turns"] = [_turn(turn) for turn in game.turns]
    if result is None or isinstance(result, Result):
        document["result"] = render.result(result)
    else:
        stated = {"winner": result.winner, "points": result.points}
        document["result"] = stated | render.match_after(result.match)
    return document


def _turn(turn: RecordedTurn) -> Json:
    document: Json = {
        "line": turn.line,
        "player": turn.player,
        "type": turn.type,
        "dice": turn.dice,
        "notation": turn.notation,
        "position": turn.position and render.position(turn.position),
    }
    if turn.kind:
        document["kind"] = turn.kind
    return document
