"""A worker's job process, and the queue before it.

The process pools of the standard library block gevent's loop on their pipes, and cannot end one
job. So this is gevent's own `Popen`, with pickles going both ways.
"""

import logging
import os
import pickle
import sys
from contextlib import suppress
from typing import Any, Final

import gevent
from gevent.lock import Semaphore
from gevent.subprocess import PIPE, Popen

from bgrules.api.hosting import CallerGone, Job, JobAnswer, JobDied, JobTimedOut, Overloaded
from bgrules.server.connection import Connection
from bgrules.settings import Settings

_LONGEST_WAIT: Final = 10
"""Seconds in the queue. The wait and the job should fit into the 20 that a shutdown allows."""
_LONGEST_START: Final = 60
_PIPE_SIZE: Final = 2**20


class Jobs:
    """One job runs at a time, and the others wait in order of arrival."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._queue = Semaphore()
        self._is_ready = False
        self._process = _start()

    def run(self, job: Job, caller: Connection) -> JobAnswer:
        """Raises `Overloaded`, `CallerGone`, `JobDied` or `JobTimedOut`."""
        if not self._queue.acquire(timeout=_LONGEST_WAIT):
            raise Overloaded("jobs")
        try:
            if caller.is_reset():
                raise CallerGone
            if self._process.poll() is not None:
                self._replace("died while it was idle")
            return self._ask(job)
        finally:
            self._queue.release()

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):  # Part of a job may be left in the buffer.
                pipe.close()

    def _ask(self, job: Job) -> JobAnswer:
        try:
            if not self._is_ready:
                self._is_ready = self._exchange(self._settings, _LONGEST_START)
            answer: JobAnswer = self._exchange(job, self._settings.job_timeout)
        except JobTimedOut:
            self._replace("passed its deadline")
            raise
        except (EOFError, OSError, pickle.UnpicklingError):
            self._replace("died")
            raise JobDied from None
        return answer

    def _exchange(self, message: object, seconds: float) -> Any:
        with gevent.Timeout(seconds, JobTimedOut):
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)

    def _replace(self, cause: str) -> None:
        self.stop()
        fields = {"job_pid": self._process.pid, "exit_status": self._process.returncode}
        logging.getLogger("bgrules").error("the job process %s", cause, extra={"fields": fields})
        self._process, self._is_ready = _start(), False


def _start() -> Popen:
    return Popen(
        [sys.executable, "-P", "-m", "bgrules.server.job_process"],
        stdin=PIPE,
        stdout=PIPE,
        pipesize=_PIPE_SIZE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
    )
