"""A job process: it answers its worker's long requests one by one, until its input ends."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from io import BytesIO
from logging.config import dictConfig
from typing import TYPE_CHECKING, Final

from bgrules.api.hosting import IS_JOB, Job, JobAnswer
from bgrules.server.application import load_application
from bgrules.server.logs import logging_config

if TYPE_CHECKING:
    from flask import Flask

_NICENESS: Final = 5
"""Beside a busy worker, this leaves a job about a quarter of a core."""


def main() -> None:
    os.nice(_NICENESS)
    # A signal for the whole server reaches this process too. The worker ends it, once its last
    # request is answered.
    for name in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(name, signal.SIG_IGN)
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):  # The worker is gone.
        settings = pickle.load(sys.stdin.buffer)
        dictConfig(logging_config(settings.log_level))
        app = load_application(settings)
        _send(True)
        while True:
            _send(_answer(app, pickle.load(sys.stdin.buffer)))


def _answer(app: "Flask", job: Job) -> JobAnswer:
    received = {"wsgi.input": BytesIO(job.body), "wsgi.input_terminated": True, IS_JOB: True}
    with app.request_context(job.environ | received):
        response = app.full_dispatch_request()
    return JobAnswer(response.status_code, response.headers.to_wsgi_list(), response.get_data())


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
