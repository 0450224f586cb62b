"""The core's values as the contract's JSON shapes.

Equal parts are shared within and between answers, so nothing that is returned may be changed.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Final

from bgrules.api.problems import Json
from bgrules.formats.ids.gnubg import write_gnubg_id
from bgrules.formats.ids.xgid import write_xgid
from bgrules.formats.notation import Style, write_play
from bgrules.rules.board import POINTS, Side, has_finished
from bgrules.rules.cube import CubeStatus
from bgrules.rules.match import Match
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import Step
from bgrules.rules.turn import Turn

PLACE_NAMES: Final = ("off", *map(str, POINTS), "bar")
ID_WRITERS: Final[dict[str, Callable[[Position, Dice | None], str | None]]] = {
    "xgid": write_xgid,
    "gnubg_id": write_gnubg_id,
}

_NAMES_FROM_THE_BAR: Final = PLACE_NAMES[::-1]


def side(counts: Side) -> dict[str, int]:
    return {name: count for name, count in zip(_NAMES_FROM_THE_BAR, counts[::-1]) if count}  # noqa: B905


def board(of: Position) -> Json:
    return {player: side(of.side(player)) for player in PLAYERS}


def position(of: Position) -> Json:
    cube: Json = {"value": of.cube.value, "owner": of.cube.owner}
    if of.cube.offer:
        cube["offer"] = of.cube.offer
    document: Json = {"board": board(of), "turn": of.turn, "cube": cube}
    if of.match:
        document["match"] = match(of.match)
    if of.rules != DEFAULT_RULES:
        document["rules"] = of.rules.changes()
    if of.opening:
        document["opening"] = True
    if ended := of.ended:
        document["ended"] = {"winner": ended.winner, "reason": ended.reason, "kind": ended.kind}
    return document


def match(of: Match) -> Json:
    return {"length": of.length, "score": of.score._asdict(), "crawford": of.crawford}


def cube_status(status: CubeStatus) -> Json:
    return {
        "player": status.player,
        "actions": status.actions,
        "can_double": status.reason is None,
        "reason": status.reason,
    }


def result(of: Result | None) -> Json | None:
    if of is None:
        return None
    return {
        "winner": of.winner,
        "kind": of.kind,
        "reason": of.reason,
        "cube": of.cube,
        "points": of.points,
        **match_after(of.match),
    }


def match_after(after: Match | None) -> Json:
    return {"match": after and match(after), "match_winner": after and after.winner}


@cache
def step(of: Step) -> Json:
    return {"from": of.start, "to": of.end, "die": of.die, "hit": of.hit}


def moves(turn: Turn, plays: Iterable[Play], style: Style, ids: Iterable[str] = ()) -> list[Json]:
    """Render plays of one turn. Their positions differ only in the board, and share the rest."""
    before = turn.position
    shared = position(before.after_move(before.board))
    mover, opponent = before.turn, shared["turn"]
    rendered = []
    for steps, after in plays:
        sides = shared["board"].copy()
        sides[mover] = side(after.mover)
        if after.opponent != before.board.opponent:
            sides[opponent] = side(after.opponent)
        won = has_finished(after.mover)
        move = {
            "notation": write_play(turn, steps, style),
            "steps": [*map(step, steps)],
            "position": {**shared, "board": sides},
            "result": result(game_result(before.after_move(after))) if won else None,
        }
        for name in ids:
            move[name] = ID_WRITERS[name](before.after_move(after), None)
        rendered.append(move)
    return rendered
