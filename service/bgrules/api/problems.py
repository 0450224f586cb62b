"""Every failure as an RFC 9457 problem document."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from itertools import islice
from typing import Any, Final

from marshmallow import ValidationError

from bgrules.formats.errors import RecordTooLarge, Unreadable, UnreadableRecord
from bgrules.formats.notation import explain
from bgrules.formats.text import printable, shortened
from bgrules.rules.errors import IllegalAction, ImpossiblePosition, RulesError

Json = dict[str, Any]

PROBLEM_TYPE: Final = "application/problem+json"
NOT_AN_OBJECT: Final = "Must be an object."

_MOST_FIELD_ERRORS: Final = 20
# RFC 9110's names, which Python itself uses only from 3.13.
_TITLES: Final = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
_HTTP_CODES: Final = {
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    414: "too_large",
    431: "too_large",
    500: "internal_error",
}


class Problem(Exception):
    """A refusal, ready to be sent. `members` are `errors`, `step` and `line`."""

    def __init__(self, status: int, code: str, detail: str, **members: Any) -> None:
        super().__init__(detail)
        self.status = status
        self.document: Json = {
            "type": "about:blank",
            "title": _TITLES.get(status) or HTTPStatus(status).phrase,
            "status": status,
            "code": code,
            "detail": detail,
            **{name: value for name, value in members.items() if value is not None},
        }


def http_problem(status: int, detail: str) -> Problem:
    """A failure of HTTP itself rather than of an operation."""
    return Problem(status, _HTTP_CODES.get(status, "bad_request"), detail)


def schema_problem(error: ValidationError) -> Problem:
    errors = list(islice(_field_errors(error.messages, ()), _MOST_FIELD_ERRORS))
    first = errors[0]
    detail = f"{printable(first['pointer']) or 'The request'}: {first['detail']}"
    return Problem(400, "invalid_request", detail, errors=errors)


def game_problem(error: RulesError | Unreadable, at: str | None = None) -> Problem:
    """Input that fits the schema but not the game; `at` points to the field at fault."""
    if isinstance(error, UnreadableRecord):
        status = 413 if isinstance(error, RecordTooLarge) else 422
        where = f"Line {error.line}: " if error.line else ""
        return Problem(status, error.code, where + error.message, line=error.line)
    detail = explain(error) if isinstance(error, RulesError) else error.message
    errors = None
    if at is not None:
        defect = {"code": error.defect} if isinstance(error, ImpossiblePosition) else {}
        errors = [{"pointer": at, "detail": detail, **defect}]
    step = error.step if isinstance(error, IllegalAction) else None
    return Problem(422, error.code, detail, errors=errors, step=step)


@contextmanager
def blaming(at: str) -> Iterator[None]:
    """Attribute whatever the game refuses in this block to one field of the request."""
    try:
        yield
    except (RulesError, Unreadable) as error:
        raise game_problem(error, at) from None


def pointer(path: Sequence[str | int]) -> str:
    """An RFC 6901 JSON pointer."""
    names = (shortened(str(name), 64) for name in path)
    return "".join("/" + name.replace("~", "~0").replace("/", "~1") for name in names)


def _field_errors(messages: object, path: tuple[str | int, ...]) -> Iterator[dict[str, str]]:
    if isinstance(messages, dict):
        for name, nested in messages.items():
            is_own = name == "_schema" and nested == [NOT_AN_OBJECT]
            yield from _field_errors(nested, path if is_own else (*path, name))
    elif isinstance(messages, list):
        for message in messages:
            yield from _field_errors(message, path)
    else:
        yield {"pointer": pointer(path), "detail": str(messages)}
