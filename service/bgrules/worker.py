"""The gunicorn worker: gevent, so that idle connections cost nothing, with errors as problems."""

from contextlib import suppress
from socket import socket
from typing import Final

import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

_TOO_LARGE: Final = {
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.LimitRequestHeaders: (431, "The request's headers are too many or too long."),
}


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_error(self, req: object, client: socket, addr: object, exc: BaseException) -> None:
        """Answer HTTP that never reached the application as the application would."""
        if not isinstance(exc, errors.ParseException):
            super().handle_error(req, client, addr, exc)
            return
        # Not imported by the master: gevent must patch the standard library first.
        from bgrules.api.problems import PROBLEM_TYPE, http_problem

        malformed = (400, f"The request is not valid HTTP ({type(exc).__name__}).")
        status, detail = _TOO_LARGE.get(type(exc), malformed)
        self.log.warning(detail)
        document = http_problem(status, detail).document
        body = orjson.dumps(document)
        head = (
            f"HTTP/1.1 {status} {document['title']}\r\nConnection: close\r\n"
            f"Content-Type: {PROBLEM_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)
