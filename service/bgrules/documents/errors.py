"""Documents that are not JSON or break their schema, and pointers to the field at fault."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bgrules.errors import Error
from bgrules.formats.text import printable, shortened
from bgrules.rules.errors import ImpossiblePosition


class MalformedJson(Error):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__("malformed_json", f"Cannot read the body as JSON: {cause}.")
        self.cause = cause
        self.line = line


class FieldError(NamedTuple):
    pointer: str
    detail: str


class InvalidInput(Error):
    """A value of the wrong type or out of its range, or a field that is missing or unknown."""

    def __init__(self, *errors: FieldError) -> None:
        at, detail = errors[0]
        super().__init__("invalid_request", f"{printable(at) or 'The request'}: {detail}")
        self.pointer = at
        self.errors = errors


def pointer(path: Sequence[str | int]) -> str:
    """An RFC 6901 JSON pointer."""
    names = (shortened(str(name), 64) for name in path)
    return "".join("/" + name.replace("~", "~0").replace("/", "~1") for name in names)


@contextmanager
def errors_point_at(at: str, kind: type[Error] = Error) -> Iterator[None]:
    """Name the field at fault for what is refused in this block, unless that is known already."""
    try:
        yield
    except kind as error:
        if error.pointer is None:
            inside = error.field if isinstance(error, ImpossiblePosition) else ()
            error.pointer = at + pointer(inside)
        raise
