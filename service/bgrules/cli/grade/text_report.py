"""The verdict for a person. With one fault, it fits on a screen."""

import json
import textwrap
from collections.abc import Iterator
from typing import Final

from bgrules.documents import Json
from bgrules.formats.text import counted, printable, shortened

_WIDTH: Final = 100
_MOST_PLAYS_SHOWN: Final = 2
_LONGEST_ANSWER: Final = 190
_WORDS: Final = {"pass": "pass", "not_shown": "not shown"}
_TWO_NUMBERINGS: Final = (
    "The JSON is in the frame's numbers. The board and the words are in the mover's."
)
_REMEMBERS: Final = (
    "It answers the last turn rightly without the earlier ones, so it keeps something from them."
)


def as_text(report: Json) -> Iterator[str]:
    yield from _table(report)
    for fault in report["faults"]:
        yield ""
        yield from fault_lines(fault)
    yield ""
    wrong = ", ".join(fault["rule"] for fault in report["faults"] if fault["rule"])
    if wrong:
        summary = f"gets these rules wrong: {wrong}"
    elif report["faults"]:
        summary = f"disagrees on {sum(fault['disagreements'] for fault in report['faults'])} cases"
    else:
        which = "that it answered" if report["not_answered"] else ""
        summary = f"agrees on all {report['cases']} cases {which}".strip()
    advice = " One fault can hide another, so grade it again." * bool(report["faults"])
    if report["hint"]:
        yield report["hint"]["message"]
    yield _wrapped(f"{'Read that way, it' if report['hint'] else 'The engine'} {summary}.{advice}")


def _table(report: Json) -> Iterator[str]:
    """Beside a fault, the other rules share a line for each verdict."""
    rules, faults = report["rules"], report["faults"]
    for each in rules:
        verdict = (
            f"FAIL  {each['disagreements']} wrong"
            if each["disagreements"]
            else _WORDS[each["verdict"]]
        )
        if each["disagreements"] or not faults:
            yield f"{each['rule']:<20}{counted(each['cases'], 'case'):>12}  {verdict}"
    for verdict, words in _WORDS.items() if faults else ():
        if names := [each["rule"] for each in rules if each["verdict"] == verdict]:
            yield _wrapped(f"{words}: {', '.join(names)}")


def fault_lines(fault: Json) -> Iterator[str]:
    yield _wrapped(f"{fault['rule']}: " * bool(fault["rule"]) + fault["sentence"])
    yield from (_wrapped(fault["summary"]), "", fault["diagram"].rstrip(), *_example_lines(fault))
    for other in fault["also"]:
        lines = (line for line in _example_lines(other) if line != _TWO_NUMBERINGS)
        yield from ("", _wrapped(f"Also: {other['summary']}"), *lines)


def _example_lines(example: Json) -> Iterator[str]:
    yield from _question_lines(example)
    yield f"Answered: {printable(shortened(example['answered'], _LONGEST_ANSWER))}"
    if "reason" in example:
        yield _wrapped(f"Right:    {example['reason']}")
    elif "expected" in example:
        yield f"Right:    {json.dumps(example['expected'])}"
    else:
        yield from _some([f"Missing:  {each['notation']}" for each in example["missing"]])
        yield from _some([*map(_illegal, example["illegal"])])
    if example.get("right_without_before"):
        yield _REMEMBERS
    elif len(example.get("turns", ())) == 1:
        yield "It needs no earlier turn for this, so --topic judge shows the fault too."


def _illegal(each: Json) -> str:
    words = _wrapped(f"          That is {each['change']}. {each['message']}")
    return f"Illegal:  {_compact(each['board'])}\n{words}"


def _some(lines: list[str]) -> Iterator[str]:
    yield from lines[:_MOST_PLAYS_SHOWN]
    if len(lines) > _MOST_PLAYS_SHOWN:
        yield f"          and {len(lines) - _MOST_PLAYS_SHOWN} more"


def _question_lines(case: Json) -> Iterator[str]:
    yield from filter(None, [case["xgid"]])
    yield from (f"Turn {at}:   {turn}" for at, turn in enumerate(case.get("turns", ()), start=1))
    if "turn" in case["question"] and "dice" in case["question"]:
        yield _TWO_NUMBERINGS
    yield f"Asked:    {_compact(case['question'])}"


def failures_as_text(report: Json) -> Iterator[str]:
    """The first case that was not answered, in full, and a line for each of the others."""
    error, *others = report["not_answered"]
    yield f"Error: {error['message']}"
    if "question" in error:
        yield from ("", "The case at hand:", "", error["diagram"].rstrip(), *_question_lines(error))
    if lines := error["stderr"].strip().splitlines():
        yield from ("", "The end of its standard error:")
        yield from (f"  {printable(line)}" for line in lines[-12:])
    if others:
        yield from ("", "Also not answered:")
        for each in others:
            case = each.get("xgid") or (
                _compact(each["question"]) if "question" in each else each["message"]
            )
            yield f"  {case} ({each['code']})"
    if report["stopped_early"] and others:
        yield f"The grader gave up after {counted(len(others), 'restart')}."


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _wrapped(text: str) -> str:
    indent = " " * 10 if text.startswith((" ", "Right:")) else ""
    return textwrap.fill(text, _WIDTH, subsequent_indent=indent)
