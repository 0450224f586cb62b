"""The options with which `bgrules cases` and `bgrules grade` choose their cases."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, BinaryIO, Final

import click
from click.core import ParameterSource
from marshmallow.fields import Nested

from bgrules.documents import Json
from bgrules.documents.schemas.base import RequestSchema, load
from bgrules.documents.schemas.engines import HIGHEST_SEED, topic_for
from bgrules.documents.schemas.frame import FrameSchema, frame_of
from bgrules.documents.schemas.games import NewGameSchema
from bgrules.documents.strict_json import loads
from bgrules.errors import Error
from bgrules.formats.frame import Frame
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.grading.cases import Selection
from bgrules.grading.conventions import Convention, FrameConvention
from bgrules.grading.rulebook import RULES, TOPIC_OF, Topic
from bgrules.operations.requests import CasesRequest
from bgrules.records.readers.source import Source
from bgrules.rules.options import Rules

_LARGEST_FRAME: Final = 2**16


class _FrameFile(RequestSchema[Frame]):
    frame = Nested(FrameSchema, required=True)

    def build(self, data: Json) -> Frame:
        return frame_of(data["frame"])


@contextmanager
def _as_bad_parameter() -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise click.BadParameter(error.message.replace("the body", "it")) from None


def _frame(_: object, __: object, file: BinaryIO | None) -> Frame | None:
    with _as_bad_parameter():
        text = Source(file.read(_LARGEST_FRAME)).text if file else None
        return None if text is None else load(_FrameFile(), {"frame": loads(text)})


def _options(_: object, __: object, text: str | None) -> Rules | None:
    with _as_bad_parameter():
        return None if text is None else load(NewGameSchema(), {"rules": loads(text)}).rules


_RULE: Final = click.Choice(list(TOPIC_OF))
_OPTIONS: Final = (
    click.option("--topic", type=click.Choice(list(RULES)), help="[default: moves]"),
    click.option(
        "--rule",
        "wanted",
        type=_RULE,
        multiple=True,
        metavar="RULE",
        help="Only cases that test it. May be repeated.",
    ),
    click.option(
        "--skip",
        type=_RULE,
        multiple=True,
        metavar="RULE",
        help="No case that tests it. May be repeated.",
    ),
    click.option(
        "--rules",
        "options",
        metavar="JSON",
        callback=_options,
        help="""The options that the engine plays by, such as '{"jacoby": true}'.""",
    ),
    click.option(
        "--layout",
        type=click.Choice(list(LAYOUTS)),
        default="wildbg",
        show_default=True,
        help="How a board is written as an array.",
    ),
    click.option(
        "--frame",
        type=click.File("rb"),
        callback=_frame,
        metavar="FILE",
        help="In place of --layout: the engine's own numbers, as JSON. Both colours are asked.",
    ),
    click.option(
        "--seed",
        type=click.IntRange(0, HIGHEST_SEED),
        default=0,
        metavar="S",
        help="Another seed gives other cases.",
    ),
)


def case_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets them, with its own `count`, as one `CasesRequest`."""

    @wraps(command)
    def with_request(
        topic: Topic | None,
        wanted: tuple[str, ...],
        skip: tuple[str, ...],
        options: Rules | None,
        layout: Layout,
        frame: Frame | None,
        seed: int,
        count: int,
        **others: Any,
    ) -> None:
        source = click.get_current_context().get_parameter_source("layout")
        if frame and source != ParameterSource.DEFAULT:
            raise click.UsageError("Give --layout or --frame, and not both.")
        convention = FrameConvention(frame) if frame else Convention(layout)
        try:
            selection = Selection(
                topic_for(topic, wanted), seed, wanted, skip, options, bool(frame)
            )
            command(CasesRequest(selection, convention, count), **others)
        except Error as error:
            raise click.UsageError(error.message) from None

    decorated: Callable[..., None] = with_request
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
