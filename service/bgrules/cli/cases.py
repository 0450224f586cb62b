"""`bgrules cases`: hard cases as fixtures for another engine's own tests."""

import click
import orjson

from bgrules.cli.case_options import case_options, chosen_topic
from bgrules.documents.engine_operations import list_cases


@click.command()
@case_options
@click.option("--count", "--cases", type=click.IntRange(1), default=100, show_default=True)
def cases(topic: str | None, rule: str | None, layout: str, seed: int, count: int) -> None:
    """Print hard cases with their right answers, as JSON Lines."""
    for case in list_cases(chosen_topic(topic, rule), rule, layout, seed, count):
        click.echo(orjson.dumps(case))
