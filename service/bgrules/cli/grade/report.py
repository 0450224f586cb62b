"""The verdict as JSON. The text and the JUnit report are made from this, so all say the same."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from bgrules.cli.grade.engine import EngineFailure
from bgrules.cli.grade.examiner import Example, Verdict
from bgrules.documents import Json
from bgrules.documents.render_engines import (
    question,
    render_board,
    render_case,
    render_differences,
    right_answer,
)
from bgrules.formats.changes import describe_difference
from bgrules.formats.diagram.scene import Scene
from bgrules.formats.diagram.text import draw_text
from bgrules.formats.notation.writer import explain
from bgrules.formats.positions.xgid import write_xgid
from bgrules.grading.blame import Fault, Group, passes
from bgrules.grading.cases import Case
from bgrules.grading.conventions import AnyConvention, Convention
from bgrules.grading.disagreement import Disagreement, Symptom
from bgrules.grading.rulebook import RULES
from bgrules.operations.requests import CasesRequest
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.plays import Play

_SUMMARIES: Final[dict[Symptom, str]] = {
    "wrong_answer": "It gives a wrong answer in {} cases",
    "impossible_board": "It answers with an impossible board in {} cases",
    "wrong_board": "It answers with a board that no legal play leaves in {} cases",
    "accepts": "It accepts {} illegal plays",
    "refuses": "It refuses {} legal plays",
    "omits": "It misses legal plays in {} cases",
}
_NOT_BOARDS: Final = (
    "The engine's boards are not boards: no move could leave them. "
    "Check the adapter's signs and indexes before the rules."
)


def as_json(verdict: Verdict, request: CasesRequest) -> Json:
    answers, convention, asked = verdict.answers, verdict.convention, request.convention
    hint = None
    if isinstance(convention, Convention) and convention.code:
        hint = {"code": convention.code, "message": f"The engine is {convention.words}."}
    return {
        "agrees": not (answers.found or answers.failures or hint),
        "topic": request.selection.topic,
        "layout": asked.layout if isinstance(asked, Convention) else None,
        "seed": request.selection.seed,
        "cases": len(answers.answered),
        "hint": hint,
        "rules": list(_rules(verdict, request)),
        "faults": [_fault(*each, convention, len(answers.answered)) for each in verdict.faults],
        "not_answered": [*map(_failure, answers.failures)],
        "stopped_early": answers.is_given_up,
    }


def failing_cases(verdict: Verdict) -> Iterator[Json]:
    """Each as `bgrules cases` has it, with what the engine wrote."""
    for found in verdict.answers.found:
        yield render_case(found.case, verdict.convention) | {"answered": found.raw}
    for failure in verdict.answers.failures:
        if failure.case:
            error = {"code": failure.code, "message": failure.message}
            rendered = render_case(failure.case, verdict.convention)
            yield rendered | {"answered": failure.raw, "error": error}


def _rules(verdict: Verdict, request: CasesRequest) -> Iterator[Json]:
    answered, found = verdict.answers.answered, verdict.answers.found
    tested = Counter(rule for case in answered for rule in case.rules)
    blamed = {fault.rule: fault.disagreements for fault, _ in verdict.faults}
    for rule in RULES[request.selection.topic]:
        if (tested[rule] or rule in blamed) and rule not in request.selection.skip:
            other = "pass" if passes(rule, found, answered) else "not_shown"
            yield {
                "rule": rule,
                "verdict": "fail" if rule in blamed else other,
                # A case that an engine gets wrong by a rule has tested that rule too.
                "cases": max(tested[rule], blamed.get(rule, 0)),
                "disagreements": blamed.get(rule, 0),
            }


def _fault(fault: Fault, examples: list[Example], convention: AnyConvention, cases: int) -> Json:
    """The commonest kind of wrong answer stands in the fault, and the others under `also`."""
    first, *others = (_example(fault, each, convention) for each in examples)
    is_broken = first["symptom"] == "impossible_board" and 2 * fault.disagreements > cases
    unexplained = _NOT_BOARDS if is_broken else "No one rule explains these failures."
    topic = examples[0].simplest.case.topic
    return {
        "rule": fault.rule,
        "sentence": RULES[topic][fault.rule] if fault.rule else unexplained,
        "disagreements": fault.disagreements,
        "colour": fault.colour,
        **first,
        "also": others,
    }


def _example(fault: Fault, example: Example, convention: AnyConvention) -> Json:
    kind, simplest, is_right_alone = example
    case = simplest.case
    document = {
        "symptom": kind.symptom,
        "count": len(kind.found),
        "summary": _summary(kind, fault),
        "pattern": [trait.words for trait in kind.pattern],
        **_case(case),
        "question": question(case, convention),
        "answered": simplest.raw,
    }
    if case.topic == "game":
        turns = [*map(_turn, (*case.before, case))]
        document |= {"turns": turns, "right_without_before": is_right_alone}
    if found := simplest.differences:
        rendered = render_differences(found, simplest.answer["boards"], case.position, convention)
        for each, board in zip(rendered["illegal"], simplest.boards, strict=True):
            each |= _wrong_board(board, case.position.board)
        return document | rendered
    answer = {k: render_board(v) if k == "board" else v for k, v in simplest.answer.items()}
    document |= {"answer": answer, "expected": right_answer(case, convention)}
    return document | ({"reason": _reason(simplest)} if case.has_steps else {})


def _summary(kind: Group, fault: Fault) -> str:
    is_one_colour = all(each.case.position.turn == fault.colour for each in kind.found)
    only = f", all with {fault.colour.title()} to move" if fault.colour and is_one_colour else ""
    subject = "Each missing play" if kind.symptom == "omits" else "Each one"
    shared = ", and ".join(trait.words for trait in kind.pattern)
    pattern = f" {subject} {shared}." if shared else ""
    summary = _SUMMARIES[kind.symptom].format(len(kind.found))
    return f"{summary.removesuffix('s' * (len(kind.found) == 1))}{only}.{pattern}"


def _wrong_board(board: Board | str, before: Board) -> Json:
    """The engine's steps are unknown, so this says only what its board shows."""
    if isinstance(board, str):
        return {"change": "an impossible board", "message": board}
    return {"change": describe_difference(board, before)}


def _steps(case: Case) -> str:
    """As they were sent. A step's die is named if its length does not show it."""
    places = {BAR: "Bar", OFF: "off"}
    return " ".join(
        f"{places.get(start, start)}/{places.get(end, end)}"
        + f" (with a {die})" * (start - end != die)
        for start, end, die, _ in case.steps
    )


def _turn(case: Case) -> str:
    roll = "-".join(map(str, case.dice or ()))
    return f"{case.position.turn.title()} {roll}: {_steps(case) or 'a pass'}"


def _reason(found: Disagreement) -> str:
    """Why a case's steps have the right answer that they have."""
    verdict, steps = found.case.verdict, _steps(found.case)
    if not isinstance(verdict, Play):
        return f"{steps or 'A pass'} is illegal. {explain(verdict)}"
    legal = f"{steps} is legal" if steps else "Nothing can be played"
    for board in found.boards:
        if isinstance(board, str):
            return f"{legal}, but the engine's board is impossible. {board}"
        return f"{legal}, but the engine's board has {describe_difference(board, verdict.board)}."
    return f"{legal}, and the turn is then over."


def _case(case: Case) -> Json:
    bottom, first = case.position.turn if case.dice else "black", case.first
    return {
        "xgid": write_xgid(first.position, first.dice),
        "diagram": draw_text(Scene(first.position, first.dice, bottom=bottom)),
    }


def _failure(failure: EngineFailure) -> Json:
    error: Json = {
        "code": failure.code,
        "message": failure.message,
        "stderr": failure.standard_error,
    }
    if failure.case and failure.code != "not_started":
        error |= {**_case(failure.case), "question": failure.question, "answered": failure.raw}
    return error
