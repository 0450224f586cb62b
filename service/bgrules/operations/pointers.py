"""JSON pointers, by which a refusal names the field at fault."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bgrules.errors import Error
from bgrules.formats.text import shortened
from bgrules.rules.errors import ImpossiblePosition


def pointer(path: Sequence[str | int]) -> str:
    """An RFC 6901 JSON pointer."""
    names = (shortened(str(name), 64) for name in path)
    return "".join("/" + name.replace("~", "~0").replace("/", "~1") for name in names)


@contextmanager
def errors_point_at(at: str) -> Iterator[None]:
    """Name the field at fault for what is refused in this block, unless that is known already."""
    try:
        yield
    except Error as error:
        if error.pointer is None:
            inside = error.field if isinstance(error, ImpossiblePosition) else ()
            error.pointer = at + pointer(inside)
        raise


@contextmanager
def errors_lie_inside(at: str) -> Iterator[None]:
    """For a block that is given one field, and points at parts of that."""
    try:
        yield
    except Error as error:
        error.pointer = at + (error.pointer or "")
        raise
