"""What `bgrules grade` prints. The text is made from the JSON, so both say the same."""

import json
import textwrap
from collections.abc import Iterator
from typing import Final

from bgrules.cli.grade.engine import EngineFailure
from bgrules.cli.grade.examiner import Fault, Verdict
from bgrules.documents import Json
from bgrules.documents.render_engines import question, render_differences, right_answer
from bgrules.formats.diagram.scene import Scene
from bgrules.formats.diagram.text import draw_text
from bgrules.formats.positions.arrays import Layout
from bgrules.formats.positions.xgid import write_xgid
from bgrules.formats.text import counted, printable
from bgrules.grading.cases import Case
from bgrules.grading.compare import describe_change
from bgrules.grading.conventions import Convention
from bgrules.grading.rulebook import RULES, Topic

_MOST_PLAYS_SHOWN: Final = 3


def as_json(verdict: Verdict, topic: Topic, layout: Layout, seed: int) -> Json:
    convention, faults = verdict.convention, verdict.faults
    hint = {"code": convention.code, "message": f"The engine is {convention.words}."}
    return {
        "agrees": not faults and not convention.code,
        "topic": topic,
        "layout": layout,
        "seed": seed,
        "cases": verdict.cases,
        "hint": hint if convention.code else None,
        "rules": [
            {
                "rule": rule,
                "verdict": "fail" if rule in faults else "pass",
                "cases": verdict.tested[rule],
                "disagreements": faults[rule].disagreements if rule in faults else 0,
            }
            for rule in RULES[topic]
            if verdict.tested[rule] or rule in faults
        ],
        "faults": [_fault(rule, fault, convention) for rule, fault in faults.items()],
    }


def _fault(rule: str, fault: Fault, convention: Convention) -> Json:
    case, answer, found = fault.simplest.case, fault.simplest.answer, fault.simplest.differences
    document = {
        "rule": rule,
        "sentence": RULES[case.topic][rule],
        **_case(case),
        "question": question(case, convention),
    }
    if found is None:
        return {**document, "answer": answer, "expected": right_answer(case, convention.layout)}
    rendered = render_differences(found, answer["boards"], convention.layout)
    for each in rendered["illegal"]:
        each["change"] = describe_change(case.turn, each["board"], convention)
    return document | rendered


def _case(case: Case) -> Json:
    return {
        "xgid": write_xgid(case.position, case.dice),
        "diagram": draw_text(Scene(case.position, case.dice)),
    }


def as_text(report: Json) -> Iterator[str]:
    for each in report["rules"]:
        verdict = f"FAIL  {each['disagreements']} wrong" if each["disagreements"] else "pass"
        yield f"{each['rule']:<20}{counted(each['cases'], 'case'):>12}  {verdict}"
    for fault in report["faults"]:
        yield from ("", textwrap.fill(f"{fault['rule']}: {fault['sentence']}", 100), "")
        yield from _case_lines(fault)
        yield from _mistakes(fault)
    wrong = ", ".join(fault["rule"] for fault in report["faults"])
    summary = (
        f"gets these rules wrong: {wrong}" if wrong else f"agrees on all {report['cases']} cases"
    )
    if report["hint"]:
        yield from ("", report["hint"]["message"], f"Read that way, it {summary}.")
    else:
        yield from ("", f"The engine {summary}.")
    if wrong:
        yield "Grade it again after a fix: a common fault can hide a rare one."


def _case_lines(case: Json) -> Iterator[str]:
    yield from (case["diagram"], *filter(None, [case["xgid"]]))
    yield f"Asked:    {json.dumps(case['question'], separators=(',', ':'))}"


def _mistakes(fault: Json) -> Iterator[str]:
    if "expected" in fault:
        yield f"Answered: {json.dumps(fault['answer'])}"
        yield f"Right:    {json.dumps(fault['expected'])}"
        return
    missing = [f"Missing:  {each['notation']}" for each in fault["missing"]]
    illegal = [f"Illegal:  {each['change']}. {each['message']}" for each in fault["illegal"]]
    for lines in (missing, illegal):
        yield from lines[:_MOST_PLAYS_SHOWN]
        if len(lines) > _MOST_PLAYS_SHOWN:
            yield f"          and {len(lines) - _MOST_PLAYS_SHOWN} more"


def failure_as_json(failure: EngineFailure) -> Json:
    error: Json = {
        "code": failure.code,
        "message": failure.message,
        "stderr": failure.standard_error,
    }
    if failure.case and failure.code != "not_started":
        error |= {**_case(failure.case), "question": failure.question}
    return {"agrees": False, "error": error}


def failure_as_text(failure: EngineFailure) -> Iterator[str]:
    error = failure_as_json(failure)["error"]
    yield f"Error: {error['message']}"
    if "question" in error:
        yield from ("", "The case at hand:", "", *_case_lines(error))
    if lines := error["stderr"].strip().splitlines():
        yield from ("", "The end of its standard error:")
        yield from (f"  {printable(line)}" for line in lines[-12:])
