"""`bgrules grade`: test another engine's rules."""

import json
import sys
from itertools import islice

import click

from bgrules.cli.case_options import case_options, chosen_topic
from bgrules.cli.grade import report
from bgrules.cli.grade.engine import Engine, EngineFailure
from bgrules.cli.grade.examiner import Examiner
from bgrules.cli.status import AT_FAULT, TROUBLE
from bgrules.formats.positions.arrays import Layout
from bgrules.grading.cases import hard_cases
from bgrules.grading.rulebook import Topic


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
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
@click.argument("command", metavar="-- COMMAND...", nargs=-1, required=True)
def grade(
    topic: Topic | None,
    rule: str | None,
    layout: Layout,
    seed: int,
    count: int,
    timeout: int,
    as_json: bool,
    command: tuple[str, ...],
) -> None:
    """Start an engine, ask it about hard cases, and name each rule that it gets wrong.

    The engine reads one line of JSON for each case, and writes and flushes one line:

    \b
    moves   {"board": [...], "dice": [6, 1]}  ->  {"boards": [[...], ...]}
    cube    {"position": {...}}               ->  {"can_double": true}
    result  {"position": {...}}               ->  {"winner": "black", "points": 4}

    Exits with 0 if it agrees on all, with 1 if not, and with 2 if it could not be graded.
    """
    topic = chosen_topic(topic, rule)
    cases = islice(hard_cases(topic, seed, rule), count)
    try:
        with (
            Engine(command, timeout) as engine,
            click.progressbar(cases, count, "Grading", show_pos=True, file=sys.stderr) as progress,
        ):
            verdict = Examiner(engine, layout).examine(progress)
    except EngineFailure as failure:
        if as_json:
            click.echo(json.dumps(report.failure_as_json(failure), indent=2))
        click.echo("\n".join(report.failure_as_text(failure)), err=True)
        raise SystemExit(TROUBLE) from None
    document = report.as_json(verdict, topic, layout, seed)
    click.echo(json.dumps(document, indent=2) if as_json else "\n".join(report.as_text(document)))
    raise SystemExit(0 if document["agrees"] else AT_FAULT)
