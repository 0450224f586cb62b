"""Each operation's outcome as its answer. The request says how the caller wants it written."""

from collections.abc import Iterable
from dataclasses import replace

from bgrules.documents import Json, render
from bgrules.formats.notation.writer import Style, explain
from bgrules.formats.positions import IdFormat, left_out
from bgrules.operations.moves import MoveList
from bgrules.operations.positions import Conversion
from bgrules.operations.requests import (
    ConvertRequest,
    DiceRequest,
    GraphRequest,
    MovesRequest,
    NextRequest,
    PositionRequest,
    ValidateRequest,
)
from bgrules.rules.cube import CubeStatus
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import GraphNode, Guidance
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result


def move_list(request: MovesRequest, listed: MoveList) -> Json:
    position, next_cube, forfeit = listed.position, listed.next_cube, None
    if listed.forfeit:
        (unmoved,) = render.moves(position, [Play(*position.board)], request.style, request.include)
        forfeit = {**unmoved, "reason": listed.forfeit}
    answer: Json = {
        "position": render.position(position),
        "dice": request.dice,
        "moves": render.moves(position, listed.plays, request.style, request.include),
        "forfeit": forfeit,
        "cube": render.cube_status(listed.cube),
        "next_cube": render.cube_status(next_cube) if next_cube else None,
        "result": render.result(listed.result),
    }
    if request.include and (listed.plays or forfeit):
        _warn_of_ids(answer, request.include, position.after_move(position.board))
    return answer


def _warn_of_ids(answer: Json, names: Iterable[IdFormat], position: Position) -> None:
    for lost in left_out(names, position):
        warning = {"code": "id_incomplete", "message": lost.message, "id": lost.id}
        answer.setdefault("warnings", []).append({**warning, "left_out": [*lost.fields]})


def verdict(request: ValidateRequest, judged: Play | IllegalAction) -> Json:
    if isinstance(judged, Play):
        return {"legal": True, "move": render.moves(request.position, [judged], request.style)[0]}
    return illegal(judged, request.style)


def illegal(refusal: IllegalAction, style: Style = "standard") -> Json:
    reason: Json = {"code": refusal.code, "message": explain(refusal, style), "step": refusal.step}
    if refusal.code == "unreachable_board":
        reason["cause"] = refusal.cause.code if refusal.cause else None
    return {"legal": False, "reason": {**reason, "facts": render.facts(refusal.facts)}}


def next_steps(request: NextRequest, guidance: Guidance) -> Json:
    position, play = request.position, guidance.progress.play
    return {
        "board": render.board(replace(position, board=play.board)),
        "dice_left": guidance.progress.dice_left,
        "next_steps": [*map(render.step, guidance.steps)],
        "next_paths": [
            {"from": path[0].start, "to": path[-1].end, "steps": [*map(render.step, path)]}
            for path in guidance.paths
        ],
        "complete": guidance.complete,
        "move": render.moves(position, [play], request.style)[0] if guidance.complete else None,
    }


def graph(request: GraphRequest, nodes: list[GraphNode]) -> Json:
    return render.graph(request.position, request.dice, nodes, request.style)


def cube(_: PositionRequest, status: CubeStatus) -> Json:
    return {"cube": render.cube_status(status)}


def result(_: PositionRequest, scored: Result | None) -> Json:
    return {"result": render.result(scored)}


def conversion(request: ConvertRequest, converted: Conversion) -> Json:
    answer: Json = {"position": render.position(request.position), "dice": request.dice}
    answer.update(converted.ids.items(), pips=converted.pips)
    if converted.array:
        answer["array"] = converted.array
    if converted.fixed:
        answer["fixed"] = converted.fixed._asdict()
    _warn_of_ids(answer, converted.ids, request.position)
    return answer


def rolls(request: DiceRequest, rolled: list[Dice]) -> Json:
    answer: Json = {"dice": rolled[0]}
    if request.count:
        answer["rolls"] = rolled
    if request.stream:
        answer["commitment"] = request.stream.commitment
    return answer
