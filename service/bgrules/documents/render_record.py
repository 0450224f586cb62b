"""A replayed record as the contract's JSON."""

from collections.abc import Callable, Iterable

from bgrules.documents import Json, render
from bgrules.records.record import Game, Record, RecordedTurn
from bgrules.rules.scoring import Result

Listing = Callable[[Iterable[Json]], Iterable[Json]]


def render_replay(record: Record, listed: Listing = list) -> Json:
    """With `iter` as `listed`, the items of the long lists are rendered only as they are read."""
    return {
        "valid": not record.findings.faults,
        "faults": listed(fault._asdict() for fault in record.findings.faults),
        "warnings": listed(warning._asdict() for warning in record.findings.warnings),
        "record": {
            "players": record.names._asdict(),
            "match_length": record.match_length,
            "rules": record.rules.changes(),
            "score": record.score._asdict(),
            "winner": record.winner,
            "games": listed(_game(game, listed) for game in record.games),
        },
    }


def _game(game: Game, listed: Listing) -> Json:
    result = game.result
    document: Json = {
        "number": game.number,
        "score": game.score._asdict(),
        "crawford": game.crawford,
    }
    if game.automatic_doubles:
        document["automatic_doubles"] = game.automatic_doubles
    document["turns"] = listed(map(_turn, game.turns))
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
