"""`bgrules cases`: hard cases as fixtures for another engine's own tests."""

import click
import orjson

from bgrules.cli.case_options import case_options, chosen_topic
from bgrules.documents.render_engines import render_case
from bgrules.formats.positions.arrays import Layout
from bgrules.grading.rulebook import Topic
from bgrules.operations.engines import list_cases
from bgrules.operations.requests import CasesRequest


@click.command()
@case_options
@click.option("--count", "--cases", type=click.IntRange(1), default=100, show_default=True)
def cases(topic: Topic | None, rule: str | None, layout: Layout, seed: int, count: int) -> None:
    """Print hard cases with their right answers, as JSON Lines."""
    for case in list_cases(CasesRequest(chosen_topic(topic, rule), rule, layout, seed, count)):
        click.echo(orjson.dumps(render_case(case, layout)))
