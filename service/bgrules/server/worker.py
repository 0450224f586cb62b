"""The gunicorn worker: it talks to callers, answers short requests, and has a job process.

It extends methods that gunicorn does not promise to keep, so pyproject.toml caps the versions
of gunicorn and gevent.
"""

import re
import tempfile
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from socket import socket
from typing import TYPE_CHECKING, Any, Final

from gevent.pool import Pool
from gunicorn.http import errors
from gunicorn.util import http_date
from gunicorn.workers.ggevent import GeventWorker
from werkzeug.test import create_environ, run_wsgi_app

from bgrules.api.hosting import FAILURE, RUN_JOB, Job, JobAnswer
from bgrules.api.problems import http_problem
from bgrules.server.connection import Connection
from bgrules.server.jobs import Jobs
from bgrules.server.listener import Listener
from bgrules.server.room import Room

if TYPE_CHECKING:
    from wsgiref.types import StartResponse, WSGIEnvironment

_REFUSALS: Final = {
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.ExpectationFailed: (417, "The only expectation that can be met is 100-continue."),
    errors.LimitRequestHeaders: (431, "The headers are too many or too long: 32 KiB at most."),
    errors.UnsupportedTransferCoding: (501, "The only transfer coding that is read is chunked."),
}
_OUR_FAULTS: Final = (
    errors.ConfigurationProblem,
    errors.InvalidResponseHeader,
    errors.InvalidResponseHeaderName,
)
_ECHOED_HEADER: Final = re.compile(
    rb"\r\n(origin|x-request-id):[ \t]*([ -~]{1,300})\r", re.IGNORECASE
)


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: object) -> None:
        """The master makes a temporary file here, and would end if it could not."""
        if not Path(tempfile.gettempdir()).is_dir():
            tempfile.tempdir = None  # Look for another folder.
        super().__init__(*arguments)

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._application = self.wsgi  # type: ignore[has-type]
        self.wsgi = self._answer
        self._uploads, self._answers = Room("uploads"), Room("answers")
        self._jobs = Jobs(self._application, self.app.settings.job_timeout)

    def run(self) -> None:
        try:
            super().run()
        finally:
            self._jobs.stop()

    def server_class(self, listener: socket, *, spawn: Pool, **_: object) -> Listener:
        """gunicorn calls this to make the server for a listening socket."""
        self._connections = spawn
        return Listener(listener, partial(self.handle, listener), spawn, self._turns)

    def _turns(self) -> int:
        """A connection has a turn for each request, and for each piece of a long upload."""
        return int(self.nr) + self._uploads.pieces

    def handle(self, listener: socket, client: socket, addr: object) -> None:
        patience = self.app.settings.client_timeout
        connection = Connection(client, self._uploads, self._answers, patience, self._may_idle)
        super().handle(listener, connection, addr)

    def timeout_ctx(self) -> nullcontext[None]:
        """gunicorn has one limit for idling and for a stalled head. `Connection` has two."""
        return nullcontext()

    def _may_idle(self, seconds: float) -> bool:
        """An idle connection holds up no shutdown, and keeps no new caller out."""
        is_in_the_way = not self.alive or self._connections.full()
        return seconds < self.app.settings.keepalive and not is_in_the_way

    def handle_request(
        self, listener_name: object, req: Any, sock: Connection, addr: object
    ) -> None:
        sock.begin_request(req)
        try:
            super().handle_request(listener_name, req, sock, addr)
        finally:
            sock.flush()
        sock.reset()

    def handle_error(
        self, req: object, client: Connection, addr: object, exc: BaseException
    ) -> None:
        """Have the application answer a request that never reached it, with its usual headers."""
        if not isinstance(exc, Exception):
            return  # The worker is shutting down.
        if isinstance(exc, errors.ParseException) and not isinstance(exc, _OUR_FAULTS):
            malformed = (400, f"The request is not valid HTTP ({type(exc).__name__}).")
            exc = http_problem(*_REFUSALS.get(type(exc), malformed))
        echoed = _ECHOED_HEADER.findall(client.first_bytes.partition(b"\r\n\r\n")[0] + b"\r")
        environ = create_environ(
            "/-", method="UNREAD", headers=[(n.decode(), v.decode()) for n, v in echoed]
        )
        body, status, headers = run_wsgi_app(
            self._application, {**environ, FAILURE: exc}, buffered=True
        )
        lines = [f"HTTP/1.1 {status}", f"Date: {http_date()}", "Connection: close"]
        lines += [f"{name}: {value}" for name, value in headers]
        client.reset()
        client.close_after_answer()
        with suppress(OSError):
            client.sendall("\r\n".join([*lines, "", ""]).encode("latin-1"))
            client.sendall(b"".join(body))

    def _answer(self, environ: "WSGIEnvironment", start: "StartResponse") -> Iterable[bytes]:
        connection, reader = environ["gunicorn.socket"], environ["wsgi.input"].reader
        environ[RUN_JOB] = partial(self._run_job, connection)
        answer: Iterable[bytes] = self._application(environ, start)
        # Reading the rest of a refused body, to keep the connection, would be work for nothing.
        if getattr(reader, "length", 0) or getattr(reader, "parser", None):
            connection.close_after_answer()
        return answer

    def _run_job(self, caller: Connection, job: Job) -> JobAnswer:
        answer = self._jobs.run(job, caller)
        self._answers.check(len(answer.body), len(answer.body))
        return answer
