"""The answers that start a game and carry it on."""

from bgrules.documents import Json, render, render_fixed
from bgrules.documents.render_record import render_new_game, render_turn
from bgrules.formats.frame import Numbering
from bgrules.operations.games import Progression, Standing, Start
from bgrules.operations.requests import ActionRequest, GameRequest
from bgrules.rules.guidance import Node
from bgrules.rules.players import other
from bgrules.rules.scoring import game_result


def new_game(request: GameRequest, start: Start) -> Json:
    position = start.standing.position
    return {
        **_standing(start.standing, start.graph),
        "dice": start.dice,
        "opening_rolls": [roll._asdict() for roll in start.opening_rolls],
        "recorded": render_new_game(position.match, position.cube),
        **({"fixed": fixed_view(start, request.frame)} if request.frame else {}),
    }


def progression(request: ActionRequest, done: Progression) -> Json:
    return {
        **_standing(done.standing, done.graph),
        "result": render.result(game_result(done.standing.position)),
        "move": render.moves(request.position, [done.play], "standard")[0] if done.play else None,
        "recorded": render_turn(done.recorded) if done.recorded else None,
        **({"fixed": fixed_view(done, request.frame)} if request.frame else {}),
    }


def fixed_view(done: Start | Progression, frame: Numbering) -> Json:
    """The board, the move just made and the move to come, in an app's own numbers."""
    position, dice = done.standing.position, done.standing.dice
    play = done.play if isinstance(done, Progression) else None
    return {
        "board": render.fixed_board(frame.write_board(position.board, position.turn)),
        "steps": render_fixed.steps(play.steps, frame, other(position.turn)) if play else None,
        "next": render_fixed.graph(position, dice, done.graph, frame) if done.graph else None,
    }


def _standing(standing: Standing, nodes: list[Node]) -> Json:
    position = standing.position
    answer: Json = {
        "position": render.position(position),
        "cube": render.cube_status(standing.cube),
        "awaiting": render.awaiting(standing.awaiting),
        "next": render.graph(position, standing.dice, nodes, "standard") if nodes else None,
    }
    if standing.stream:
        answer["stream_index"] = standing.stream.index
    return answer
