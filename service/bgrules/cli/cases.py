"""`bgrules cases`: hard cases as fixtures for another engine's own tests."""

import click
import orjson

from bgrules.cli.case_options import case_options
from bgrules.documents.render_engines import render_case
from bgrules.operations.engines import list_cases
from bgrules.operations.requests import CasesRequest


@click.command()
@case_options
@click.option("--count", "--cases", type=click.IntRange(1), default=100, show_default=True)
def cases(request: CasesRequest) -> None:
    """Print hard cases with their right answers, as JSON Lines."""
    for case in list_cases(request):
        click.echo(orjson.dumps(render_case(case, request.convention)))
