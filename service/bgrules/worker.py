"""The gunicorn worker: gevent, so that idle connections cost nothing, with errors as problems."""

from contextlib import suppress
from socket import socket
from typing import Any, Final

import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

_TOO_LARGE: Final = {
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.LimitRequestHeaders: (431, "The request's headers are too many or too long."),
}


class _WholeResponse:
    """A socket that holds back a response's head, to send it in one write with the body.

    A proxy can try another replica only until it has seen the head. Sent apart, a worker that
    dies between the two would leave the caller with a truncated answer.
    """

    def __init__(self, client: socket) -> None:
        self._client = client
        self._head: bytes | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def sendall(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            head, self._head = self._head, b""
            self._client.sendall(head + data)

    def flush(self) -> None:
        """Send a head that no body followed."""
        if self._head:
            self.sendall(b"")


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_request(
        self, listener_name: object, req: object, sock: socket, addr: object
    ) -> None:
        whole = _WholeResponse(sock)
        try:
            super().handle_request(listener_name, req, whole, addr)
        finally:
            whole.flush()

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
