"""The queue before a worker's job process."""

import logging
from contextlib import ExitStack
from typing import Final

import gevent
from flask import Flask
from gevent.lock import Semaphore

from bgrules.api.hosting import CallerGone, Job, JobAnswer, JobFailed, JobTimedOut, Overloaded
from bgrules.server.connection import Connection
from bgrules.server.job_process import JobProcess

_LONGEST_WAIT: Final = 10
"""Seconds in the queue. The wait and the job should fit into the 20 that a shutdown allows."""

_log: Final = logging.getLogger("bgrules")


class Jobs:
    """One job runs at a time, and the others wait in order of arrival.

    Bulk work joins that queue one job at a time, so no other request waits behind two of them.
    """

    def __init__(self, app: Flask, timeout: float) -> None:
        self._app, self._timeout = app, timeout
        self._queue, self._bulk = Semaphore(), Semaphore()
        self._process = JobProcess(app)

    def run(self, job: Job, caller: Connection) -> JobAnswer:
        """Raises `Overloaded`, `CallerGone`, `JobFailed` or `JobTimedOut`."""
        gates = [self._bulk, self._queue] if job.is_bulk else [self._queue]
        must_wait = any(gate.locked() for gate in gates)
        # A request on one position outlasts whatever job is running.
        patience = _LONGEST_WAIT + (0 if job.is_bulk else self._timeout)
        with ExitStack() as passed:
            try:
                with gevent.Timeout(patience, Overloaded("jobs")):
                    for gate in gates:
                        passed.enter_context(gate)
            finally:
                if must_wait and caller.has_closed():
                    caller.hang_up()
                    raise CallerGone
            return self._ask(job)

    def stop(self) -> None:
        self._process.stop()

    def _ask(self, job: Job) -> JobAnswer:
        if not self._process.is_ready:
            _log.warning("the job process is replaced", extra={"fields": self._process.stop()})
            self._process = JobProcess(self._app)
        try:
            with gevent.Timeout(self._timeout, JobTimedOut):
                return self._process.ask(job)
        except Exception as error:
            fields = {"cause": type(error).__name__, **self._process.stop()}
            _log.error("a job did not finish", extra={"fields": fields})
            raise (JobTimedOut if isinstance(error, JobTimedOut) else JobFailed) from None
