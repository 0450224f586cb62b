"""The answers for bots and other engines, and the questions and answers of hard cases."""

from collections.abc import Sequence

from bgrules.documents import Json, render
from bgrules.formats.frame import AppBoard
from bgrules.formats.notation.writer import write_steps
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.formats.positions.xgid import write_xgid
from bgrules.grading.cases import Case
from bgrules.grading.compare import Differences
from bgrules.grading.conventions import AnyConvention, Convention, FrameConvention
from bgrules.operations.engines import BoardsCompared
from bgrules.operations.requests import CompactRequest, CompareRequest
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position


def compact_moves(request: CompactRequest, found: dict[Dice, list[Play]]) -> Json:
    rolls: list[Json] = []
    for roll, plays in found.items():
        rolls.append({"dice": roll, "plays": render.flat_plays(plays)})
        if request.boards_in:
            rolls[-1]["boards"] = _arrays(plays, request.boards_in)
    return {"rolls": rolls}


def comparison(request: CompareRequest, compared: BoardsCompared) -> Json:
    found, fitting, hint = compared.differences, compared.fitting, None
    if fitting:
        hint = {"code": fitting.code, "message": f"The answer is right, but {fitting.words}."}
    rendered = render_differences(
        found, request.boards, request.position, Convention(request.layout)
    )
    return {"agrees": not found, **rendered, "hint": hint}


def render_differences(
    found: Differences,
    boards: Sequence[Sequence[int] | AppBoard],
    position: Position,
    convention: AnyConvention,
) -> Json:
    return {
        "missing": [
            {"notation": write_steps(play.steps), "board": _result(play, position, convention)}
            for play in found.missing
        ],
        "illegal": [
            {"index": index, "board": render_board(boards[index]), "code": code, "message": message}
            for index, code, message in found.illegal
        ],
    }


def render_case(case: Case, convention: AnyConvention) -> Json:
    return {
        "topic": case.topic,
        "rules": case.rules,
        "xgid": write_xgid(case.first.position, case.first.dice),
        "question": question(case, convention),
        "answer": right_answer(case, convention),
    }


def question(case: Case, convention: AnyConvention) -> Json:
    """What an engine reads."""
    position, is_fixed = case.first.position, isinstance(convention, FrameConvention)
    asked: Json = {}
    if case.dice or is_fixed:
        asked["board"] = render_board(convention.write_question(position))
    if is_fixed:
        asked["turn"] = position.turn
    if case.topic == "game":
        asked["before"] = [{"dice": it.dice, "steps": _steps(it, convention)} for it in case.before]
    if case.dice:
        asked["dice"] = case.dice
    else:
        asked["position"] = render.position(position) | (
            {"board": asked["board"]} if is_fixed else {}
        )
    if case.has_steps:
        asked["steps"] = _steps(case, convention)
    return asked


def _steps(case: Case, convention: AnyConvention) -> list[Json]:
    steps = convention.write_steps(case.steps, case.position)
    return [{"from": step.start, "to": step.end, "die": step.die} for step in steps]


def right_answer(case: Case, convention: AnyConvention) -> Json:
    """What an engine should write."""
    if case.topic == "moves":
        return {"boards": [_result(play, case.position, convention) for play in case.turn.plays]}
    if case.topic == "judge" and isinstance(case.verdict, Play):
        return {"legal": True, "board": _result(case.verdict, case.position, convention)}
    if case.has_steps:
        return {"legal": not case.is_near_miss}
    return case.stakes


def render_board(board: Sequence[int] | AppBoard) -> object:
    return board._asdict() if isinstance(board, AppBoard) else board


def _result(play: Play, before: Position, convention: AnyConvention) -> object:
    return render_board(convention.write_answer(play.board, before))


def _arrays(plays: list[Play], layout: Layout) -> list[list[int]]:
    write = LAYOUTS[layout].write
    return [write(play.mover, play.opponent) for play in plays]
