"""A request id, a log line and metrics for every request."""

import logging
import re
import secrets
import time
from typing import Any, Final, NamedTuple

from flask import Response, request

from bgrules.api.middleware.metrics import Metrics, Series
from bgrules.formats.text import shortened

REQUEST_ID: Final = "X-Request-ID"
UNMATCHED: Final = "unmatched"

log: Final = logging.getLogger("bgrules")

_TRACE: Final = "bgrules.trace"
_NOT_IN_AN_ID: Final = re.compile(r"[^A-Za-z0-9._-]")
_LONGEST_ID: Final = 64
_METHODS: Final = frozenset({"GET", "HEAD", "POST", "OPTIONS"})


class Trace(NamedTuple):
    """What is known of a request when it starts. `method` and `route` are from bounded sets."""

    id: str
    method: str
    route: str
    path: str
    started: float

    def log_fields(self, **fields: Any) -> dict[str, Any]:
        """The `extra` of a log entry about the request: never its body or its query."""
        return {
            "fields": {"request_id": self.id, "method": self.method, "path": self.path, **fields}
        }


def trace() -> Trace:
    """The current request's trace."""
    current: Trace = request.environ[_TRACE]
    return current


class Tracer:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics

    def begin(self) -> None:
        environ, method, rule = request.environ, request.method, request.url_rule
        given = environ.get("HTTP_X_REQUEST_ID")
        environ[_TRACE] = Trace(
            id=(given and _NOT_IN_AN_ID.sub("", given)[:_LONGEST_ID]) or secrets.token_hex(16),
            method=method if method in _METHODS else "other",
            route=rule.rule if rule else UNMATCHED,
            path=shortened(request.path, 200),
            started=time.perf_counter(),
        )

    def finish(self, current: Trace, response: Response) -> Response:
        status, seconds = response.status_code, time.perf_counter() - current.started
        response.headers.add(REQUEST_ID, current.id)
        problem = {"code": response.get_json()["code"]} if status >= 400 else {}

        def count(series: Series) -> None:
            series.requests(current.method, current.route, status).inc()
            series.latency(current.method, current.route).observe(seconds)
            if problem:
                series.problems.labels(**problem).inc()

        self._metrics.record(count)
        fields = current.log_fields(status=status, **problem, duration_ms=round(seconds * 1000, 2))
        log.info("request", extra=fields)
        return response
