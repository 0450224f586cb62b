"""The options with which `bgrules cases` and `bgrules grade` choose their cases."""

from collections.abc import Callable
from typing import Final, TypeVar

import click

from bgrules.documents.schemas.engines import HIGHEST_SEED, topic_for
from bgrules.errors import Error
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.grading.rulebook import RULES, TOPIC_OF, Topic

F = TypeVar("F", bound=Callable[..., None])

_OPTIONS: Final = (
    click.option("--topic", type=click.Choice(list(RULES)), help="[default: moves]"),
    click.option(
        "--rule", type=click.Choice(list(TOPIC_OF)), metavar="RULE", help="Only cases that test it."
    ),
    click.option(
        "--layout",
        type=click.Choice(list(LAYOUTS)),
        default="wildbg",
        show_default=True,
        help="How a board is written as an array.",
    ),
    click.option(
        "--seed",
        type=click.IntRange(0, HIGHEST_SEED),
        default=0,
        metavar="S",
        help="Another seed gives other cases.",
    ),
)


def case_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def chosen_topic(topic: Topic | None, rule: str | None) -> Topic:
    try:
        return topic_for(topic, rule)
    except Error as error:
        raise click.UsageError(error.message) from None
