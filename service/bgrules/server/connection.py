"""A client's socket, as gunicorn sees it: with deadlines, and with its bytes counted."""

import errno
import logging
import socket
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import gevent
import gevent.socket
from gunicorn.http.errors import LimitRequestHeaders

from bgrules.server.room import Room

_LONGEST_HEAD: Final = 32 * 1024
"""So much of any request is also taken whatever else the worker holds."""
_PIECE: Final = 64 * 1024
_STALLS_IN_ALL: Final = 6
_READ: Final = 1
_LINGER: Final = 5
_SECONDS_BETWEEN_LOOKS: Final = 1


def let_others_run() -> None:
    """Wait for one round of the event loop. `sleep(0)` would not poll the sockets."""
    gevent.sleep(1e-9)


class Connection:
    """A head may take `patience` seconds. A body or an answer may stall for as long, and take six
    times that in all. `may_idle` says whether to go on waiting for a request, after so long.
    """

    def __init__(
        self,
        client: socket.socket,
        uploads: Room,
        answers: Room,
        patience: float,
        may_idle: Callable[[float], bool],
    ) -> None:
        self._client = client
        self._uploads = uploads
        self._answers = answers
        self._patience = patience
        self._may_idle = may_idle
        self._lingers = False
        self._counted = 0
        self._deadline = 0.0
        self._readable = gevent.get_hub().loop.io(client.fileno(), _READ)
        self.reset()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def reset(self) -> None:
        """Give back what the last request held, and be ready for the next."""
        self._uploads.held -= self._counted
        self._counted = self._size = 0
        self.first_bytes = b""
        self._request: Any = None
        self._head: bytes | None = None

    def begin_request(self, request: Any) -> None:
        """Its head has arrived."""
        if not self._size:
            # A pipelined request is already in the buffer, so let other connections run first.
            let_others_run()
        self._request = request
        self._start_the_clock()

    def recv(self, size: int) -> bytes:
        """Raises `TimeoutError` for a body that is late, and `Overloaded` for one too many."""
        if not self._request:
            return self._receive_head(size)
        if self._size >= _LONGEST_HEAD:
            let_others_run()
        data = self._receive(min(size, _PIECE))
        if self._size > _LONGEST_HEAD:
            self._uploads.check(self._size, len(data))
            self._counted += len(data)
            self._uploads.held += len(data)
        return data

    def _receive_head(self, size: int) -> bytes:
        """No bytes, which end the connection, if it has been idle for too long or has stalled."""
        if self._size >= _LONGEST_HEAD:
            raise LimitRequestHeaders("the head is too long")
        if not self._size and not self._wait_for_a_request():
            return b""
        with suppress(TimeoutError):
            data = self._receive(min(size, _LONGEST_HEAD - self._size))
            self.first_bytes += data
            return data
        return b""

    def _wait_for_a_request(self) -> bool:
        """It always waits, so that a caller whose next request is there already takes its turn."""
        since = time.monotonic()
        while True:
            with suppress(TimeoutError):
                gevent.socket.wait(self._readable, _SECONDS_BETWEEN_LOOKS)
                self._deadline = time.monotonic() + self._patience
                return True
            if not self._may_idle(time.monotonic() - since):
                return False

    def _receive(self, size: int) -> bytes:
        self._set_timeout()
        data = self._client.recv(size)
        self._size += len(data)
        return data

    def sendall(self, data: bytes) -> None:
        """Hold back an answer's head, to send it in one write with the start of the body.

        A proxy can try another replica only until it has seen the head. Sent apart, a worker that
        dies between the two would leave the caller with a truncated answer.
        """
        if self._head is None:
            self._head = data
            return
        head, self._head = self._head, b""
        self._start_the_clock()
        self._answers.held += len(data)
        try:
            body = memoryview(data)
            self._send(head + body[: _PIECE * 4])
            self._send(body[_PIECE * 4 :])
        finally:
            self._answers.held -= len(data)

    def flush(self) -> None:
        """Send a head that no body followed."""
        if self._head:
            self.sendall(b"")

    def has_closed(self) -> bool:
        """One who has only stopped sending looks the same, and nginx takes it for the same."""
        self._client.settimeout(0)
        try:
            return not self._client.recv(1, socket.MSG_PEEK)
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def hang_up(self) -> None:
        """Whatever is sent from now on goes nowhere."""
        with suppress(OSError):
            self._client.shutdown(socket.SHUT_RDWR)

    def close_after_answer(self) -> None:
        """For a request that was not read to its end."""
        self._lingers = True
        if self._request:
            self._request.force_close()

    def close(self) -> None:
        """Closing with input unread would reset the connection, and could destroy the answer."""
        self.reset()
        if self._lingers:
            with suppress(OSError), gevent.Timeout(_LINGER, False):
                self._client.settimeout(None)
                self._client.shutdown(socket.SHUT_WR)
                let_others_run()
                while self._client.recv(_PIECE):
                    let_others_run()
        self._readable.close()
        self._client.close()

    def _send(self, data: bytes | memoryview) -> None:
        try:
            while data:
                self._set_timeout()
                data = data[self._client.send(data) :]
        except TimeoutError:
            logging.getLogger("bgrules").warning("an answer was not read in time")
            # Drop what the kernel still holds of it, too.
            self._client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self._lingers = False
            raise ConnectionResetError(errno.ECONNRESET, "the answer was not read") from None

    def _start_the_clock(self) -> None:
        self._deadline = time.monotonic() + self._patience * _STALLS_IN_ALL

    def _set_timeout(self) -> None:
        seconds = min(self._patience, self._deadline - time.monotonic())
        if seconds <= 0:
            raise TimeoutError
        self._client.settimeout(seconds)
