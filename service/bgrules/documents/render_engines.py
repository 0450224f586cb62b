"""The answers for bots and other engines, and the questions and answers of hard cases."""

from bgrules.documents import Json, render
from bgrules.formats.notation.writer import write_steps
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.formats.positions.xgid import write_xgid
from bgrules.grading.cases import Case
from bgrules.grading.compare import Arrays, Differences
from bgrules.grading.conventions import Convention
from bgrules.operations.engines import BoardsCompared
from bgrules.operations.requests import CompactRequest, CompareRequest
from bgrules.rules.cube import cube_status
from bgrules.rules.plays import Dice, Play
from bgrules.rules.scoring import game_result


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
    rendered = render_differences(found, request.boards, request.layout)
    return {"agrees": not found, **rendered, "hint": hint}


def render_differences(found: Differences, boards: Arrays, layout: Layout) -> Json:
    missing = zip(found.missing, _arrays(found.missing, layout), strict=True)
    return {
        "missing": [
            {"notation": write_steps(play.steps), "board": array} for play, array in missing
        ],
        "illegal": [
            {"index": index, "board": boards[index], "code": code, "message": message}
            for index, code, message in found.illegal
        ],
    }


def render_case(case: Case, layout: Layout) -> Json:
    return {
        "topic": case.topic,
        "rules": case.rules,
        "xgid": write_xgid(case.position, case.dice),
        "question": question(case, Convention(layout)),
        "answer": right_answer(case, layout),
    }


def question(case: Case, convention: Convention) -> Json:
    """What an engine reads."""
    if case.topic == "moves":
        return {"board": convention.write_question(case.position.board), "dice": case.dice}
    return {"position": render.position(case.position)}


def right_answer(case: Case, layout: Layout) -> Json:
    """What an engine should write."""
    if case.topic == "moves":
        return {"boards": _arrays(case.turn.plays, layout)}
    if result := game_result(case.position):
        return {"winner": result.winner, "points": result.points}
    return {"can_double": cube_status(case.position).can_double}


def _arrays(plays: list[Play], layout: Layout) -> list[list[int]]:
    write = LAYOUTS[layout].write
    return [write(play.mover, play.opponent) for play in plays]
