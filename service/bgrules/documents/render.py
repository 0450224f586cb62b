"""The core's values as the contract's JSON shapes.

Equal parts are shared within and between answers, so nothing that is returned may be changed.
"""

from collections.abc import Sequence
from typing import Final

from bgrules.documents import Json
from bgrules.formats.notation.writer import Style, write_play
from bgrules.formats.positions import ID_FORMATS, IdFormat
from bgrules.rules.actions import Awaiting
from bgrules.rules.board import BAR, POINTS, Side, has_finished
from bgrules.rules.cube import CubeStatus
from bgrules.rules.dice_stream import DiceStream
from bgrules.rules.errors import Facts
from bgrules.rules.guidance import GraphNode, is_forced
from bgrules.rules.match import Match
from bgrules.rules.options import DEFAULT_RULES
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import EVERY_STEP, Step

PLACE_NAMES: Final[tuple[str, ...]] = ("off", *map(str, POINTS), "bar")

_STEPS: Final[list[list[list[Json]]]] = [
    [
        [{"from": start, "to": end, "die": die, "hit": hit} for start, end, die, hit in with_die]
        for with_die in hitting_or_not
    ]
    for hitting_or_not in EVERY_STEP
]
_MOVE: Final[Json] = {"notation": None, "steps": None, "position": None, "result": None}
"""Copying a dictionary is quicker than building one."""


def side(counts: Side) -> dict[str, int]:
    return {PLACE_NAMES[place]: counts[place] for place in range(BAR, -1, -1) if counts[place] > 0}


def board(of: Position) -> Json:
    return {"black": side(of.side("black")), "white": side(of.side("white"))}


def position(of: Position) -> Json:
    return _position(of, board(of))


def _position(of: Position, sides: Json | None) -> Json:
    cube: Json = {"value": of.cube.value, "owner": of.cube.owner}
    if of.cube.offer:
        cube["offer"] = of.cube.offer
    document: Json = {"board": sides, "turn": of.turn, "cube": cube}
    if of.match:
        document["match"] = match(of.match)
    if of.rules is not DEFAULT_RULES and of.rules != DEFAULT_RULES:
        document["rules"] = of.rules.changes()
    if of.opening:
        document["opening"] = True
    if ended := of.ended:
        document["ended"] = {"winner": ended.winner, "reason": ended.reason, "kind": ended.kind}
        if ended.cause:
            document["ended"]["cause"] = ended.cause
    if offer := of.resignation:
        document["resignation"] = {"player": offer.player, "kind": offer.kind}
    if of.dice:
        document["dice"] = [*of.dice]
    return document


def match(of: Match) -> Json:
    return {"length": of.length, "score": of.score._asdict(), "crawford": bool(of.crawford)}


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
        "match": of.match and match(of.match),
        "match_winner": of.match_winner,
    }


def stream(of: DiceStream) -> Json:
    """With its secret seed."""
    published = {"commitment": of.published} if of.published else {}
    return {"seed": of.seed, "salt": of.salt, "index": of.index, **published}


def awaiting(of: Awaiting | None) -> Json | None:
    return {"player": of.player, "actions": of.actions} if of else None


def step(of: Step) -> Json:
    return _STEPS[int(of.hit)][of.die][of.start]


def facts(of: Facts) -> Json:
    example = None if of.example is None else [step_in_any_numbers(each) for each in of.example]
    return {"point": of.point, "die": of.die, "player": of.player, "example": example}


def step_in_any_numbers(of: Step) -> Json:
    return {"from": of.start, "to": of.end, "die": of.die, "hit": of.hit}


def flat_plays(plays: list[Play]) -> list[list[int]]:
    """Each as its from-to pairs."""
    rendered = []
    for play in plays:
        places = []
        for each in play.steps:
            places.append(each.start)
            places.append(each.end)
        rendered.append(places)
    return rendered


class _Boards:
    """The boards that one turn can leave. Those with the same hits share the opponent's side."""

    def __init__(self, turn: Player) -> None:
        self._turn = turn
        self._with_opponent: dict[Side, Json] = {}

    def after(self, play: Play) -> Json:
        template = self._with_opponent.get(play.opponent)
        if template is None:
            template = self._with_opponent[play.opponent] = {"black": None, "white": None}
            template[other(self._turn)] = side(play.opponent)
        sides = template.copy()
        sides[self._turn] = side(play.mover)
        return sides


def moves(
    before: Position, plays: list[Play], style: Style, ids: Sequence[IdFormat] = ()
) -> list[Json]:
    """Render plays of one turn. Their positions differ only in the board, and share the rest."""
    start = before.board
    shared = _position(before.after_move(start), None)
    boards, rendered = _Boards(before.turn), []
    for play in plays:
        after = shared.copy()
        after["board"] = boards.after(play)
        move = _MOVE.copy()
        move["notation"] = write_play(start, play.steps, style)
        move["steps"] = [step(each) for each in play.steps]
        move["position"] = after
        if has_finished(play.mover):
            move["result"] = result(game_result(before.after_move(play.board)))
        if ids:
            for name in ids:
                move[name] = ID_FORMATS[name].write(before.after_move(play.board), None)
        rendered.append(move)
    return rendered


def graph(before: Position, dice: Dice | None, nodes: list[GraphNode], style: Style) -> Json:
    boards, rendered = _Boards(before.turn), []
    for node in nodes:
        play, edges = node.progress.play, []
        for index, each in enumerate(node.steps):
            edges.append(step(each).copy())
            edges[-1]["node"] = node.targets[index]
        rendered.append(
            {
                "board": boards.after(play),
                "dice_left": node.progress.dice_left,
                "complete": not edges,
                "notation": None if edges else write_play(before.board, play.steps, style),
                "next": edges,
            }
        )
    return {"dice": dice, "forced": is_forced(nodes), "nodes": rendered}
