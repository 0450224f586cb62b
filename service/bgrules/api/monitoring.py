"""A request id, a log line and metrics for every request."""

import logging
import os
import re
import secrets
import time
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from flask import Flask, Response, request
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
    multiprocess,
)

from bgrules.formats.text import shortened

REQUEST_ID: Final = "X-Request-ID"
UNMATCHED: Final = "unmatched"

log: Final = logging.getLogger("bgrules")

_TRACE: Final = "bgrules.trace"
_NOT_IN_AN_ID: Final = re.compile(r"[^A-Za-z0-9._-]")
_LONGEST_ID: Final = 64
_METHODS: Final = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_BUCKETS: Final = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


@dataclass(frozen=True, slots=True)
class Trace:
    """What is known of a request when it starts. `method` and `route` are from bounded sets."""

    id: str
    method: str
    route: str
    path: str
    started: float


def trace() -> Trace:
    """The current request's trace."""
    current: Trace = request.environ[_TRACE]
    return current


class Monitor:
    """With `PROMETHEUS_MULTIPROC_DIR` set, `/metrics` sums over all workers."""

    def __init__(self, app: Flask) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "bgrules_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        latency = Histogram(
            "bgrules_request_duration_seconds",
            "Time from the start of a request to its checked response.",
            ["method", "route"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self._violations = Counter(
            "bgrules_contract_violations",
            "Responses that broke the contract and were replaced by a 500.",
            registry=registry,
        )
        self._requests, self._latency = cache(requests.labels), cache(latency.labels)
        app.before_request(self._begin)
        app.after_request(self._finish)
        app.add_url_rule("/metrics", "metrics", self._metrics)

    def report_violation(self, cause: str) -> None:
        self._violations.inc()
        log.error("contract violation", extra=log_fields(cause=cause))

    def _begin(self) -> None:
        environ, method, rule = request.environ, request.method, request.url_rule
        given = environ.get("HTTP_X_REQUEST_ID")
        environ[_TRACE] = Trace(
            id=(given and _NOT_IN_AN_ID.sub("", given)[:_LONGEST_ID]) or secrets.token_hex(16),
            method=method if method in _METHODS else "other",
            route=rule.rule if rule else UNMATCHED,
            path=shortened(request.path, 200),
            started=time.perf_counter(),
        )

    def _finish(self, response: Response) -> Response:
        current, status = trace(), response.status_code
        seconds = time.perf_counter() - current.started
        response.headers.add(REQUEST_ID, current.id)
        self._requests(current.method, current.route, status).inc()
        self._latency(current.method, current.route).observe(seconds)
        log.info("request", extra=log_fields(status=status, duration_ms=round(seconds * 1000, 2)))
        return response

    def _metrics(self) -> Response:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def log_fields(**fields: Any) -> dict[str, Any]:
    """The `extra` of a log entry about the current request: never its body or its query."""
    current = trace()
    about = {"request_id": current.id, "method": current.method, "path": current.path}
    return {"fields": about | fields}
