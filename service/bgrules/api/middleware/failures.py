"""The one table that turns whatever a request raises into a problem response."""

from typing import Final

from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from bgrules.api.hosting import FAILURE, CallerGone, JobFailed, JobTimedOut, Overloaded
from bgrules.api.middleware.metrics import Metrics
from bgrules.api.middleware.tracing import log, trace
from bgrules.api.problems import CALLER_GONE, Problem, http_problem, problem_of
from bgrules.api.responses import problem_response
from bgrules.errors import Error
from bgrules.formats.text import quoted

_HELD: Final = {"jobs": "long jobs", "uploads": "large uploads", "answers": "unread answers"}


def raise_the_servers_failure() -> None:
    if failure := request.environ.get(FAILURE):
        raise failure


def answer_failure(metrics: Metrics, error: Exception) -> Response:
    if isinstance(error, Overloaded):
        metrics.record(lambda series: series.overloads.labels(error.what).inc())
    problem = _problem(error)
    # These hold the frames of the work and their buffers, which should not wait for the collector.
    error.__traceback__ = error.__context__ = error.__cause__ = None
    return problem_response(problem)


def _problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Error():
            return problem_of(error)
        case Overloaded():
            detail = f"The service holds as many {_HELD[error.what]} as it can. Try again shortly."
            return http_problem(503, detail, {"Retry-After": "2"})
        case CallerGone():
            return http_problem(CALLER_GONE, "The caller has closed the connection.")
        case JobFailed():
            return http_problem(500, "The work on this request broke off. It is safe to try again.")
        case JobTimedOut():
            return http_problem(504, "The work took too long, and was stopped. Send less at once.")
        case NotFound():
            detail = f"There is nothing at {quoted(request.path)}. /docs lists the operations."
            return http_problem(404, detail)
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = f"{quoted(request.path)} allows only {allowed}."
            return http_problem(405, detail, {"Allow": allowed})
        case HTTPException():
            return http_problem(error.code or 500, error.description or error.name)
    log.error("unexpected error", exc_info=error, extra=trace().log_fields())
    return http_problem(500, "The service failed. This is a bug.")
