"""The operations of a game in progress, each of which also says what comes next."""

from collections.abc import Callable
from itertools import islice
from typing import Any, Final

from bgrules.documents import Json, render
from bgrules.documents.errors import errors_point_at
from bgrules.documents.render_record import render_turn
from bgrules.formats.positions.decoded import log2
from bgrules.records import live
from bgrules.rules.actions import awaiting
from bgrules.rules.cube import cube_status
from bgrules.rules.dice_stream import Stream
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import step_graph
from bgrules.rules.match import Match
from bgrules.rules.position import Cube, Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import Turn

Plan = tuple[int, Callable[[], Json]]
"""How many moves an answer will list, and a function that renders it and refuses nothing."""

_FIELD_AT_FAULT: Final = {"wrong_player": "/player", "resignation_not_accepted": "/accepted_by"}


def roll_dice(stream: Stream | None = None, count: int | None = None) -> Json:
    rolls = list(islice(stream.rolls() if stream else live.fair_rolls(), count or 1))
    answer: Json = {"dice": rolls[0]}
    if count:
        answer["rolls"] = rolls
    if stream:
        answer["commitment"] = stream.commitment
    return answer


def start_game(**loaded: Any) -> Json:
    with errors_point_at(""):
        start = live.start_game(**loaded)
    position, dice = start.position, start.dice
    return {
        "position": render.position(position),
        "dice": dice,
        "opening_rolls": [roll._asdict() for roll in start.opening_rolls],
        **_state(position, start.stream, is_rolled=True),
        "next": render.graph(position, dice, step_graph(Turn(position, dice)), "standard"),
        "recorded": render_new_game(position.match, position.cube),
    }


def render_new_game(match: Match | None, cube: Cube) -> Json:
    """Its number, and its score in a money session, follow from its place in the record."""
    game: Json = {"score": match.score._asdict(), "crawford": match.crawford} if match else {}
    if cube.value > 1:
        game["automatic_doubles"] = log2(cube.value)
    return {**game, "turns": []}


def apply_action(position: Position, **loaded: Any) -> Plan:
    try:
        after, play, recorded, is_rolled, next_dice, stream = live.take_action(position, **loaded)
    except IllegalAction as error:
        error.pointer = _FIELD_AT_FAULT.get(error.code, "/action")
        raise
    nodes = step_graph(Turn(after, next_dice)) if next_dice else []
    return len(nodes), lambda: {
        "position": render.position(after),
        **_state(after, stream, is_rolled=is_rolled),
        "result": render.result(game_result(after)),
        "move": render.moves(position, [play], "standard")[0] if play else None,
        "recorded": recorded and render_turn(recorded),
        "next": render.graph(after, next_dice, nodes, "standard") if nodes else None,
    }


def _state(position: Position, stream: Stream | None, *, is_rolled: bool) -> Json:
    return {
        "cube": render.cube_status(cube_status(position, rolled=is_rolled)),
        "awaiting": render.awaiting(awaiting(position, rolled=is_rolled)),
        **({"stream_index": stream.index} if stream else {}),
    }
