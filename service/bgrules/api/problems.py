"""Every failure as an RFC 9457 problem document."""

from http import HTTPStatus
from typing import Any, Final

from bgrules.documents import Json, render
from bgrules.documents.errors import InvalidInput
from bgrules.errors import Error
from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.notation.writer import explain
from bgrules.rules.errors import BadRoll, IllegalAction, ImpossiblePosition, Remedy, RulesError

PROBLEM_TYPE: Final = "application/problem+json"
CALLER_GONE: Final = 499
"""nginx's status for a request that nobody waits for. It is logged and counted, and never sent."""

# RFC 9110's names, which Python itself uses only from 3.13.
_TITLES: Final = {
    413: "Content Too Large",
    414: "URI Too Long",
    422: "Unprocessable Content",
    CALLER_GONE: "Client Closed Request",
}
_HTTP_CODES: Final = {
    404: "not_found",
    405: "method_not_allowed",
    408: "request_timeout",
    413: "too_large",
    414: "too_large",
    415: "unsupported_encoding",
    431: "too_large",
    500: "internal_error",
    503: "overloaded",
    504: "gateway_timeout",
}
_STATUSES: Final = {"malformed_json": 400, "invalid_request": 400, "too_large": 413}
"""Any other `Error` is input that fits the schema but not the game: a 422."""
_REMEDIES: Final[dict[Remedy, str]] = {
    "roll": 'Send the action "roll".',
    "held_roll": "Send that one, or none.",
    "stream_in_step": 'Send the position and the "stream_index" of one and the same answer.',
    "server_decides": 'For what the server decides, send "relayed": false.',
    "ending": 'Send the position of the answer that had its "result".',
    "new_match": 'Send "match" to start another.',
}


class Problem(Exception):
    """A refusal, ready to be sent. `members` are the document's optional fields."""

    def __init__(self, status: int, code: str, detail: str, **members: Any) -> None:
        super().__init__(detail)
        self.status = status
        self.headers: dict[str, str] = {}
        self.document: Json = {
            "type": "about:blank",
            "title": _TITLES.get(status) or HTTPStatus(status).phrase,
            "status": status,
            "code": code,
            "detail": detail,
            **{name: value for name, value in members.items() if value is not None},
        }


def http_problem(status: int, detail: str, headers: dict[str, str] | None = None) -> Problem:
    """A failure of HTTP itself rather than of an operation."""
    problem = Problem(status, _HTTP_CODES.get(status, "bad_request"), detail)
    problem.headers |= headers or {}
    return problem


def problem_of(error: Error) -> Problem:
    detail, members = explain(error), dict[str, Any]()
    if isinstance(error, RulesError) and error.remedy:
        detail += f" {_REMEDIES[error.remedy]}"
    if isinstance(error, InvalidInput):
        members["errors"] = [{"pointer": at, "detail": words} for at, words in error.errors]
    elif error.pointer is not None:
        defect = {"code": error.defect} if isinstance(error, ImpossiblePosition) else {}
        members["errors"] = [{"pointer": error.pointer, "detail": detail, **defect}]
    if isinstance(error, IllegalAction):
        members["step"], members["cause"] = error.step, error.cause and error.cause.code
    if isinstance(error, IllegalAction | BadRoll):
        members["facts"] = render.facts(error.facts)
    if isinstance(error, UnreadableRecord):
        detail, members["line"] = str(error), error.line
    return Problem(_STATUSES.get(error.code, 422), error.code, detail, **members)
