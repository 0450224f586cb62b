"""A job process: a fork of its worker, which answers long requests one by one.

A fork runs the code that its worker runs, whatever has been installed since. The process pools of
the standard library would not do: they block gevent's loop on their pipes, and cannot end one job.
"""

import gc
import logging
import os
import pickle
import signal
from contextvars import Context
from io import BytesIO
from typing import Final, NoReturn

from flask import Flask
from gevent.event import AsyncResult
from gevent.os import fork_and_watch
from gevent.socket import socketpair

from bgrules.api.hosting import IS_JOB, Job, JobAnswer
from bgrules.server.logs import flush_log

_NICENESS: Final = 5
"""Beside a busy worker, this leaves a job about a quarter of a core."""


class JobProcess:
    """The worker's end of it."""

    def __init__(self, app: Flask) -> None:
        self._socket, theirs = socketpair()
        self._answers = self._socket.makefile("rb")
        self._ended = AsyncResult()
        self._asked = self._answered = 0
        with theirs:
            self._pid = fork_and_watch(self._ended.set, ref=True)
            if not self._pid:
                Context().run(_serve, app, theirs.fileno())  # Outside the worker's request.

    @property
    def is_ready(self) -> bool:
        """An exchange that did not finish, for whatever reason, leaves it unfit for good."""
        return self._answered == self._asked and not self._ended.ready()

    def ask(self, job: Job) -> JobAnswer:
        self._asked += 1
        self._socket.sendall(pickle.dumps((self._asked, job)))
        received: tuple[int, JobAnswer] = pickle.load(self._answers)
        number, answer = received
        if number != self._asked:
            raise RuntimeError(f"job {self._asked} got the answer to job {number}")
        self._answered = number
        return answer

    def stop(self) -> dict[str, int]:
        """Gives what the log should say of its end."""
        if not self._ended.ready():
            os.kill(self._pid, signal.SIGKILL)
        self._answers.close()
        self._socket.close()
        status = os.waitstatus_to_exitcode(self._ended.get().rstatus)
        return {"job_pid": self._pid, "exit_status": status}


def _serve(app: Flask, channel: int) -> NoReturn:
    try:
        _part_from_the_worker(channel)
        with open(channel, "rb") as jobs, open(channel, "wb", closefd=False) as answers:
            while True:
                number, job = pickle.load(jobs)
                pickle.dump((number, _answer(app, job)), answers)
                answers.flush()
    except (EOFError, ConnectionError):
        pass  # The worker is gone.
    except Exception:
        logging.getLogger("bgrules").exception("the job process failed")
        flush_log()
    finally:
        os._exit(1)


def _part_from_the_worker(channel: int) -> None:
    # The worker's connections must close when it closes them. Their numbers stay taken, because
    # objects in this copy of its memory still name them.
    nothing = os.open(os.devnull, os.O_RDWR)
    for number in {*map(int, os.listdir("/dev/fd"))} - {0, 1, 2, channel}:  # noqa: PTH208
        os.dup2(nothing, number)
    os.set_blocking(channel, True)
    gc.freeze()
    # A signal for the whole server reaches this process too. The worker ends it, once its last
    # request is answered.
    for name in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT, signal.SIGUSR1):
        signal.signal(name, signal.SIG_IGN)
    os.nice(_NICENESS)


def _answer(app: Flask, job: Job) -> JobAnswer:
    received = {"wsgi.input": BytesIO(job.body), "wsgi.input_terminated": True, IS_JOB: True}
    with app.request_context(job.environ | received):
        response = app.full_dispatch_request()
    return JobAnswer(response.status_code, response.headers.to_wsgi_list(), response.get_data())
