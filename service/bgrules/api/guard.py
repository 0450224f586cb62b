"""Keep any response that breaks the contract from leaving the service."""

from typing import Final

from flask import Flask, Response, current_app

from bgrules.api.contract import ContractViolation, check_response
from bgrules.api.monitoring import UNMATCHED, Monitor, trace
from bgrules.api.problems import Problem
from bgrules.api.wire import JsonResponse, problem_response

_EXTENSION: Final = "bgrules.guard"
_NOT_OPERATIONS: Final = ("/assets/<name>", UNMATCHED)


class Guard:
    def __init__(self, app: Flask, monitor: Monitor) -> None:
        self._monitor = monitor
        app.extensions[_EXTENSION] = self
        app.after_request(self._check_response)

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
            self._monitor.report_violation(f"{method} {path} {status}: {violation}")
            detail = "The answer broke the service's contract and was withheld. This is a bug."
            return Problem(500, "contract_violation", detail)
        return None

    def _check_response(self, response: Response) -> Response:
        current, status = trace(), response.status_code
        # Preflights, the pages' files and the redirect from a mount point to its `/` are no
        # operations. Their errors are problems like any other.
        if status < 400 and (current.method == "OPTIONS" or current.route in _NOT_OPERATIONS):
            return response
        method = "GET" if current.method == "HEAD" else current.method
        body = response.document if isinstance(response, JsonResponse) else response.get_data()
        problem = self.objection(method, current.route, status, response.mimetype or "", body)
        return problem_response(problem) if problem else response
