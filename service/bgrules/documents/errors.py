"""Documents that are not JSON or break their schema."""

from typing import NamedTuple

from bgrules.errors import Error
from bgrules.formats.text import printable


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
