"""The operations for bots and other engines, which think in arrays."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from bgrules.documents import Json, render
from bgrules.documents.errors import errors_point_at
from bgrules.documents.game_operations import Plan
from bgrules.formats.notation.writer import write_steps
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.formats.positions.xgid import write_xgid
from bgrules.grading.cases import Case, hard_cases
from bgrules.grading.compare import Arrays, Differences, differences, fitting_convention
from bgrules.grading.conventions import Convention
from bgrules.rules.cube import cube_status
from bgrules.rules.phase import halt
from bgrules.rules.plays import Dice, Play, legal_plays
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.steps import FACES
from bgrules.rules.turn import Turn

_ROLLS: Final = [(high, low) for high in FACES for low in range(1, high + 1)]
_OPENING_ROLLS: Final = [(high, low) for high, low in _ROLLS if high != low]


def rolls_asked(position: Position, dice: Dice | None) -> list[Dice]:
    return [dice] if dice else _OPENING_ROLLS if position.opening else _ROLLS


def compact_moves(
    position: Position, dice: Dice | None, layout: str | None = None, boards: bool = False
) -> Plan:
    rolls, is_halted = rolls_asked(position, dice), halt(position)
    found = [[] if is_halted else legal_plays(position.board, roll) for roll in rolls]

    def rendered() -> Json:
        answers = []
        for roll, plays in zip(rolls, found, strict=True):
            answers.append({"dice": roll, "plays": render.flat_plays(plays)})
            if boards and layout:
                answers[-1]["boards"] = _arrays(plays, layout)
        return {"rolls": answers}

    return sum(map(len, found)), rendered


def compare_moves(position: Position, dice: Dice, layout: str, boards: Arrays) -> Plan:
    with errors_point_at("/board"):
        turn = Turn(position, dice)

    def rendered() -> Json:
        found = differences(turn, boards, Convention(layout))
        fitting = fitting_convention(turn, boards, layout) if found else None
        hint = fitting and {
            "code": fitting.code,
            "message": f"The answer is right, but {fitting.words}.",
        }
        return {"agrees": not found, **render_differences(found, boards, layout), "hint": hint}

    return len(turn.plays), rendered


def render_differences(found: Differences, boards: Arrays, layout: str) -> Json:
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


def list_cases(topic: str, rule: str | None, layout: str, seed: int, count: int) -> Iterator[Json]:
    for case in islice(hard_cases(topic, seed, rule), count):
        yield render_case(case, layout)


def render_case(case: Case, layout: str) -> Json:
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


def right_answer(case: Case, layout: str) -> Json:
    """What an engine should write."""
    if case.topic == "moves":
        return {"boards": _arrays(case.turn.plays, layout)}
    if result := game_result(case.position):
        return {"winner": result.winner, "points": result.points}
    return {"can_double": cube_status(case.position).can_double}


def _arrays(plays: list[Play], layout: str) -> list[list[int]]:
    write = LAYOUTS[layout].write
    return [write(play.mover, play.opponent) for play in plays]
