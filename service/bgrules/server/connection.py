"""A client's socket, as gunicorn sees it: with deadlines, and with its bytes counted."""

import errno
import logging
import socket
import struct
import time
from contextlib import suppress
from typing import Any, Final

import gevent
import gevent.socket

from bgrules.server.room import Room

_FREE_BYTES: Final = 16 * 1024
"""So much of a request is always taken, whatever else the worker holds."""
_LONGEST_HEAD: Final = 2**20
"""More than gunicorn allows, so it refuses a head that is this long."""
_PIECE: Final = 64 * 1024
_STALLS_IN_ALL: Final = 6
_READ: Final = 1
_LINGER: Final = 5


def let_others_run() -> None:
    """Wait for one round of the event loop. `sleep(0)` would not poll the sockets."""
    gevent.sleep(1e-9)


class Connection:
    """An upload or an answer may stall for `patience` seconds, and take six times that in all."""

    def __init__(
        self, client: socket.socket, uploads: Room, answers: Room, patience: float
    ) -> None:
        self._client = client
        self._uploads = uploads
        self._answers = answers
        self._patience = patience
        self._lingers = False
        self._counted = 0
        self._readable = gevent.get_hub().loop.io(client.fileno(), _READ)
        self.reset()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def reset(self) -> None:
        """Give back what the last request held, and be ready for the next."""
        self._uploads.held -= self._counted
        self._counted = self._size = 0
        self.first_bytes = self._tail = b""
        self._request: Any = None
        self._deadline: float | None = None
        self._head: bytes | None = None

    def begin_request(self, request: Any) -> None:
        """Its head has arrived, which gunicorn itself times."""
        if not self._size:
            # A pipelined request is already in the buffer, so let other connections run first.
            let_others_run()
        self._request = request
        self._start_the_clock()

    def recv(self, size: int) -> bytes:
        """Raises `TimeoutError` for a body that is late, and `Overloaded` for one too many."""
        if self._request or self._size < _FREE_BYTES:
            return self._receive(size)
        # gunicorn searches a head again for each piece of it, so it gets a long one whole.
        head = bytearray()
        while self._size < _LONGEST_HEAD:
            tail = self._tail
            piece = self._receive(size)
            head += piece
            if not piece or b"\r\n\r\n" in tail + piece:
                break
        return bytes(head) or self._receive(size)

    def _receive(self, size: int) -> bytes:
        if not self._size and not self._request:
            # A caller whose next request is always there already would otherwise never wait.
            gevent.socket.wait(self._readable)
        elif self._size >= _FREE_BYTES:
            let_others_run()
        self._set_timeout()
        data = self._client.recv(min(size, _PIECE))
        if self._size < _FREE_BYTES:
            self.first_bytes += data[:_FREE_BYTES]
        self._tail = (self._tail + data[-3:])[-3:]
        self._size += len(data)
        if self._size > _FREE_BYTES:
            self._uploads.check(self._size, len(data))
            self._counted += len(data)
            self._uploads.held += len(data)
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

    def is_reset(self) -> bool:
        """Whether the caller is known to have gone. One who only stops sending may still read."""
        return bool(self._client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))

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
        seconds = self._deadline and min(self._patience, self._deadline - time.monotonic())
        if seconds is not None and seconds <= 0:
            raise TimeoutError
        self._client.settimeout(seconds)
