"""The core's values as the contract's JSON shapes.

Equal parts are shared within and between answers, so nothing that is returned may be changed.
"""

from collections.abc import Sequence
from typing import Final

from bgrules.documents import Json
from bgrules.formats.notation.writer import Style, write_play
from bgrules.formats.positions import ID_FORMATS
from bgrules.pacing import LIGHT_WORK, paced
from bgrules.rules.board import BAR, POINTS, Side, has_finished
from bgrules.rules.cube import CubeStatus
from bgrules.rules.match import Match
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.players import other
from bgrules.rules.plays import Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import EVERY_STEP, Step

PLACE_NAMES: Final[tuple[str, ...]] = ("off", *map(str, POINTS), "bar")

_STEPS: Final[list[list[list[Json]]]] = [
    [
        [{"from": start, "to": end, "die": die, "hit": hit} for start, end, die, hit in from_start]
        for from_start in with_die
    ]
    for with_die in EVERY_STEP
]


def side(counts: Side) -> dict[str, int]:
    return {PLACE_NAMES[place]: counts[place] for place in range(BAR, -1, -1) if counts[place]}


def board(of: Position) -> Json:
    return {"black": side(of.side("black")), "white": side(of.side("white"))}


def position(of: Position) -> Json:
    cube: Json = {"value": of.cube.value, "owner": of.cube.owner}
    if of.cube.offer:
        cube["offer"] = of.cube.offer
    document: Json = {"board": board(of), "turn": of.turn, "cube": cube}
    if of.match:
        document["match"] = match(of.match)
    if of.rules is not DEFAULT_RULES and of.rules != DEFAULT_RULES:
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
        "can_double": status.can_double,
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


def step(of: Step) -> Json:
    return _STEPS[of.die][of.start][int(of.hit)]


def moves(before: Position, plays: list[Play], style: Style, ids: Sequence[str] = ()) -> list[Json]:
    """Render plays of one turn. Their positions differ only in the board, and share the rest."""
    shared = position(before.after_move(before.board))
    unmoved: Json = shared["board"]
    mover, opponent, unhit = before.turn, other(before.turn), before.board.opponent
    rendered = []
    for play in paced(plays) if len(plays) > LIGHT_WORK else plays:
        sides = unmoved.copy()
        sides[mover] = side(play.mover)
        if play.opponent != unhit:
            sides[opponent] = side(play.opponent)
        after = shared.copy()
        after["board"] = sides
        move: Json = {
            "notation": write_play(before.board, play.steps, style),
            "steps": [step(each) for each in play.steps],
            "position": after,
            "result": None,
        }
        if has_finished(play.mover):
            move["result"] = result(game_result(before.after_move(play.board)))
        if ids:
            for name in ids:
                move[name] = ID_FORMATS[name].write(before.after_move(play.board), None)
        rendered.append(move)
    return rendered
