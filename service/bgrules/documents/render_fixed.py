"""The answers of the fixed operations, with every board and step in the frame's numbers."""

from collections.abc import Sequence

from bgrules.documents import Json, render, render_answers
from bgrules.formats.frame import Frame
from bgrules.formats.notation.writer import write_play
from bgrules.operations.moves import MoveList
from bgrules.operations.requests import MovesRequest, NextRequest, PositionRequest, ValidateRequest
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import GraphNode, Guidance, is_forced
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.steps import Step


def move_list(request: MovesRequest, listed: MoveList) -> Json:
    position, frame, forfeit = request.position, _frame(request), None
    if listed.forfeit:
        forfeit = {**_move(position, Play(*position.board), frame), "reason": listed.forfeit}
    return {"moves": [_move(position, play, frame) for play in listed.plays], "forfeit": forfeit}


def verdict(request: ValidateRequest, judged: Play | IllegalAction) -> Json:
    if isinstance(judged, IllegalAction):
        return render_answers.illegal(judged)
    return {"legal": True, "move": _move(request.position, judged, _frame(request))}


def next_steps(request: NextRequest, guidance: Guidance) -> Json:
    position, frame, play = request.position, _frame(request), guidance.progress.play
    paths = [steps(path, frame, position.turn) for path in guidance.paths]
    return {
        "board": frame.write_board(play.board, position.turn)._asdict(),
        "dice_left": guidance.progress.dice_left,
        "next_steps": steps(guidance.steps, frame, position.turn),
        "next_paths": [{"from": p[0]["from"], "to": p[-1]["to"], "steps": p} for p in paths],
        "complete": guidance.complete,
        "move": _move(position, play, frame) if guidance.complete else None,
    }


def graph(before: Position, dice: Dice | None, nodes: list[GraphNode], frame: Frame) -> Json:
    """The usual graph, with its boards and steps in the frame's numbers."""
    rendered = render.graph(before, dice, nodes, "standard")
    for node, shown in zip(nodes, rendered["nodes"], strict=True):
        shown["board"] = frame.write_board(node.progress.play.board, before.turn)._asdict()
        for edge, step in zip(shown["next"], steps(node.steps, frame, before.turn), strict=True):
            edge.update(step)
    return rendered


def bare_graph(nodes: list[GraphNode], numbers: tuple[int, ...]) -> Json:
    """Without boards, and with the mover's places as these `numbers`."""
    rendered = []
    for node in nodes:
        edges = [
            {"from": numbers[start], "to": numbers[end], "die": die, "hit": hit, "node": target}
            for (start, end, die, hit), target in zip(node.steps, node.targets, strict=True)
        ]
        rendered.append({"dice_left": node.progress.dice_left, "next": edges})
    return {"forced": is_forced(nodes), "nodes": rendered}


def steps(of: Sequence[Step], frame: Frame, player: Player) -> list[Json]:
    return [*map(render.step_in_any_numbers, frame.write_steps(of, player))]


def _move(before: Position, play: Play, frame: Frame) -> Json:
    return {
        "steps": steps(play.steps, frame, before.turn),
        "board": frame.write_board(play.board, before.turn)._asdict(),
        "notation": write_play(before.board, play.steps),
        "result": render.result(game_result(before.after_move(play.board))),
    }


def _frame(request: PositionRequest) -> Frame:
    assert request.frame is not None
    return request.frame
