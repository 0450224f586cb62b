"""A replayed record as the contract's JSON."""

from collections.abc import Callable, Iterable
from typing import Final

from bgrules.documents import Json, render
from bgrules.formats.positions.decoded import log2
from bgrules.records.record import Record, RecordedGame, RecordedTurn, StatedResult
from bgrules.records.transcript import Finding
from bgrules.rules.match import Match
from bgrules.rules.position import Cube

Listing = Callable[[Iterable[Json]], Iterable[Json]]

HIGHEST_LINE: Final = 524_288


def render_replay(record: Record, listed: Listing = list) -> Json:
    """With `iter` as `listed`, the items of the long lists are rendered only as they are read."""
    return {
        "valid": not record.findings.faults,
        "audit": record.audit and record.audit._asdict(),
        "faults": listed(map(render_finding, record.findings.faults)),
        "warnings": listed(map(render_finding, record.findings.warnings)),
        "format": record.format,
        "tags": dict(record.tags),
        "dice": record.dice,
        "record": {
            "players": record.names._asdict(),
            "match_length": record.match_length,
            "rules": record.rules.changes(),
            "score": record.score._asdict(),
            "winner": record.winner,
            "games": listed(_game(game, listed) for game in record.games),
        },
    }


def render_finding(finding: Finding) -> Json:
    return {**finding._asdict(), "facts": render.facts(finding.facts)}


def render_new_game(match: Match | None, cube: Cube) -> Json:
    """Its number, and its score in a money session, follow from its place in the record."""
    game: Json = {"score": match.score._asdict(), "crawford": bool(match.crawford)} if match else {}
    if cube.value > 1:
        game["automatic_doubles"] = log2(cube.value)
    return {**game, "turns": []}


def render_turn(turn: RecordedTurn) -> Json:
    document: Json = {
        "line": turn.line if turn.line and turn.line <= HIGHEST_LINE else None,
        "player": turn.player,
        "type": turn.type,
        "dice": turn.dice,
        "notation": turn.notation if turn.wrong_cube is None else f"=> {turn.wrong_cube}",
        "position": turn.position and render.position(turn.position),
    }
    if turn.kind:
        document["kind"] = turn.kind
    if turn.cause:
        document["cause"] = turn.cause
    return document


def _game(game: RecordedGame, listed: Listing) -> Json:
    result = game.result
    document: Json = {
        "number": game.number,
        "score": game.score._asdict(),
        "crawford": game.crawford,
    }
    if game.automatic_doubles:
        document["automatic_doubles"] = game.automatic_doubles
    if game.start:
        document["start"] = render.position(game.start)
    document["turns"] = listed(map(render_turn, game.turns))
    if isinstance(result, StatedResult):
        document["result"] = {
            "winner": result.winner,
            "points": result.points,
            "match": result.match and render.match(result.match),
            "match_winner": result.match_winner,
            **({"settled": True} if result.settled else {}),
        }
    else:
        document["result"] = render.result(result)
    return document
