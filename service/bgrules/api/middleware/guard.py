"""Keep any response that breaks the contract from leaving the service."""

from typing import Final

from flask import Flask, Response, current_app

from bgrules.api.contract import ContractViolation, check_item, check_response
from bgrules.api.middleware.metrics import Metrics
from bgrules.api.middleware.tracing import UNMATCHED, Trace, log, trace
from bgrules.api.problems import CALLER_GONE, Problem
from bgrules.api.responses import JsonResponse, problem_response

_EXTENSION: Final = "bgrules.guard"
_NOT_OPERATIONS: Final = ("/assets/<name>", UNMATCHED)


class Guard:
    def __init__(self, app: Flask, metrics: Metrics) -> None:
        self._metrics = metrics
        app.extensions[_EXTENSION] = self

    @staticmethod
    def of_current_app() -> "Guard | None":
        """None if the check is turned off."""
        guard: Guard | None = current_app.extensions.get(_EXTENSION)
        return guard

    def objection(
        self, method: str, path: str, status: int, media_type: str, body: object
    ) -> Problem | None:
        """The 500 that must replace this answer, if any. It is logged and counted."""
        try:
            check_response(method, path, status, media_type, body)
        except ContractViolation as violation:
            return self._report(f"{method} {path} {status}: {violation}")
        return None

    def check_item(self, schema: str, item: object) -> None:
        """Raise the 500 that must replace an answer with this part, if any."""
        try:
            check_item(schema, item)
        except ContractViolation as violation:
            raise self._report(f"{schema}: {violation}") from None

    def _report(self, cause: str) -> Problem:
        self._metrics.record(lambda series: series.violations.inc())
        log.error("contract violation", extra=trace().log_fields(cause=cause))
        detail = "The answer broke the service's contract and was withheld. This is a bug."
        return Problem(500, "contract_violation", detail)

    def check_response(self, current: Trace, response: Response) -> Response:
        status = response.status_code
        # Preflights, the pages' files and the redirect from a mount point to its `/` are no
        # operations. Their errors are problems like any other.
        if status < 400 and (current.method == "OPTIONS" or current.route in _NOT_OPERATIONS):
            return response
        route = UNMATCHED if status == CALLER_GONE else current.route
        method = "GET" if current.method == "HEAD" else current.method
        body = response.take_document() if isinstance(response, JsonResponse) else response.data
        problem = self.objection(method, route, status, response.mimetype or "", body)
        return problem_response(problem) if problem else response
