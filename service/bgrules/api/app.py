"""The application factory."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from bgrules.api.cors import allow_origins
from bgrules.api.guard import Guard
from bgrules.api.monitoring import Monitor, log, log_fields
from bgrules.api.problems import Problem, http_problem
from bgrules.api.views import batch, diagram, games, pages, positions, records, service
from bgrules.api.wire import problem_response
from bgrules.formats.text import quoted
from bgrules.settings import Settings


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is a coroutine, so no view or hook need be inspected on each request."""
        return func


def build_app(settings: Settings) -> Flask:
    app = _App("bgrules", static_folder=None)
    app.url_map.merge_slashes = False
    for views in (positions, games, records, diagram, batch, service, pages):
        app.register_blueprint(views.blueprint)
    app.register_error_handler(Problem, problem_response)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _unexpected_error)

    # A response passes these from last to first, so the guard's 500 gets the others' headers.
    monitor = Monitor(app)
    app.after_request(_forbid_sniffing)
    if settings.cors_origins:
        app.after_request(partial(allow_origins, settings.cors_origins))
    if settings.validate_responses:
        Guard(app, monitor)
    return app


def _forbid_sniffing(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response


def _http_error(error: HTTPException) -> Response:
    detail, headers = error.description or error.name, {}
    if isinstance(error, NotFound):
        detail = f"There is nothing at {quoted(request.path)}. /docs lists the operations."
    elif isinstance(error, MethodNotAllowed):
        headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        detail = f"{quoted(request.path)} allows only {headers['Allow']}."
    response = problem_response(http_problem(error.code or 500, detail))
    response.headers.update(headers)
    return response


def _unexpected_error(error: Exception) -> Response:
    log.error("unexpected error", exc_info=error, extra=log_fields())
    return problem_response(http_problem(500, "The service failed. This is a bug."))
