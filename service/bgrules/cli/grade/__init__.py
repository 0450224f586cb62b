"""`bgrules grade`: test another engine's rules."""

import json
import sys
from contextlib import nullcontext
from typing import BinaryIO

import click
import orjson

from bgrules.cli.case_options import case_options
from bgrules.cli.grade import report, text_report
from bgrules.cli.grade.examiner import Examiner
from bgrules.cli.grade.junit import as_junit
from bgrules.cli.grade.process_engine import ProcessEngine
from bgrules.cli.grade.web_engine import WebEngine
from bgrules.cli.status import AT_FAULT, TROUBLE
from bgrules.operations.engines import list_cases
from bgrules.operations.requests import CasesRequest

_OUTPUT = click.File("wb", lazy=False)


@click.command(context_settings={"allow_interspersed_args": False})
@case_options
@click.option("--cases", "count", type=click.IntRange(1), default=3000, show_default=True)
@click.option(
    "--timeout",
    type=click.IntRange(1),
    default=10,
    show_default=True,
    help="Seconds for each answer. The first includes the engine's start.",
)
@click.option("--url", metavar="URL", help="In place of a command: POST each question there.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
@click.option("--junit", type=_OUTPUT, metavar="FILE", help="Write a JUnit report.")
@click.option(
    "--failures", type=_OUTPUT, metavar="FILE", help="Write every failing case, as JSON Lines."
)
@click.argument("command", metavar="-- COMMAND...", nargs=-1)
def grade(
    request: CasesRequest,
    timeout: int,
    url: str | None,
    as_json: bool,
    junit: BinaryIO | None,
    failures: BinaryIO | None,
    command: tuple[str, ...],
) -> None:
    """Start an engine, ask it about hard cases, and name each rule that it gets wrong.

    The engine reads one line of JSON for each case, and writes and flushes one line:

    \b
    moves   {"board": [...], "dice": [6, 1]}  ->  {"boards": [[...], ...]}
    judge   the same, with "steps": [...]     ->  {"legal": true}
    game    the same, with "before": [...]    ->  {"legal": true}
    cube    {"position": {...}}               ->  {"can_double": true}
    result  {"position": {...}}               ->  {"winner": "black", "points": 4}

    Exits with 0 if it agrees on all, with 1 if not, and with 2 if a case was not answered.
    """
    if bool(url) == bool(command):
        raise click.UsageError("Give the engine's COMMAND or its --url, and not both.")
    if url and not url.startswith(("http://", "https://")):
        raise click.UsageError("--url must start with http:// or https://.")
    with (
        nullcontext(WebEngine(url, timeout)) if url else ProcessEngine(command, timeout) as engine,
        click.progressbar(
            list_cases(request), request.count, "Grading", show_pos=True, file=sys.stderr
        ) as cases,
    ):
        verdict = Examiner(engine, request).examine(cases)

    document = report.as_json(verdict, request)
    if junit:
        junit.write(as_junit(document))
        junit.flush()
    if failures:
        failures.writelines(orjson.dumps(each) + b"\n" for each in report.failing_cases(verdict))
        failures.flush()
    if as_json:
        click.echo(json.dumps(document, indent=2))
    elif document["cases"]:
        click.echo("\n".join(text_report.as_text(document)).lstrip("\n"))
    if document["not_answered"]:
        click.echo("\n".join(text_report.failures_as_text(document)), err=True)
    raise SystemExit(TROUBLE if document["not_answered"] else 0 if document["agrees"] else AT_FAULT)
