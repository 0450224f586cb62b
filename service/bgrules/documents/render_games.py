"""The answers that start a game and carry it on."""

from bgrules.documents import Json, render, render_fixed
from bgrules.documents.render_record import render_new_game, render_turn
from bgrules.formats.frame import Frame
from bgrules.operations.games import Progression, Standing, Start
from bgrules.operations.requests import ActionRequest, GameRequest
from bgrules.rules.players import other
from bgrules.rules.scoring import game_result


def new_game(request: GameRequest, start: Start) -> Json:
    position = start.standing.position
    return {
        **_standing(start.standing),
        "dice": start.dice,
        "opening_rolls": [roll._asdict() for roll in start.opening_rolls],
        "recorded": render_new_game(position.match, position.cube),
        **_graphs(start, request.frame),
    }


def progression(request: ActionRequest, done: Progression) -> Json:
    return {
        **_standing(done.standing),
        "result": render.result(game_result(done.standing.position)),
        "move": render.moves(request.position, [done.play], "standard")[0] if done.play else None,
        "recorded": render_turn(done.recorded) if done.recorded else None,
        **_graphs(done, request.frame),
    }


def fixed_view(done: Start | Progression, frame: Frame) -> Json:
    """The board, the move just made and the move to come, in an app's own numbers."""
    position, dice = done.standing.position, done.standing.dice
    play = done.play if isinstance(done, Progression) else None
    return {
        "board": frame.write_board(position.board, position.turn)._asdict(),
        "steps": render_fixed.steps(play.steps, frame, other(position.turn)) if play else None,
        "next": render_fixed.graph(position, dice, done.graph, frame) if done.graph else None,
    }


def _standing(standing: Standing) -> Json:
    return {
        "position": render.position(standing.position),
        "cube": render.cube_status(standing.cube),
        "awaiting": render.awaiting(standing.awaiting),
        **({"stream_index": standing.stream.index} if standing.stream else {}),
    }


def _graphs(done: Start | Progression, frame: Frame | None) -> Json:
    """They come last in an answer, since a reader would have to scroll past them."""
    position, dice = done.standing.position, done.standing.dice
    return {
        "next": render.graph(position, dice, done.graph, "standard") if done.graph else None,
        **({"fixed": fixed_view(done, frame)} if frame else {}),
    }
