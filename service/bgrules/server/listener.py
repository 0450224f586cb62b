"""Accept connections fast enough that a burst of busy callers does not keep the next one out."""

from collections.abc import Callable
from socket import socket
from typing import Final

from gevent.pool import Pool
from gevent.server import StreamServer

_FEW_BUSY: Final = 8


class Listener(StreamServer):  # type: ignore[misc]
    """`turns` tells how often the worker has served a connection so far."""

    def __init__(
        self, listener: socket, handle: Callable[..., None], pool: Pool, turns: Callable[[], int]
    ) -> None:
        self._turns = turns
        self._turns_at_last_accept = 0
        super().__init__(listener, handle, spawn=pool)

    @property
    def max_accept(self) -> int:
        """How many connections to take in this round of the event loop.

        One at a time spreads them over the workers. But a round lasts a turn for each busy
        connection, and at one a round the wait behind a burst would grow with its square.
        """
        busy = min(len(self.pool), self._turns() - self._turns_at_last_accept)
        return busy if busy > _FEW_BUSY else 1

    def do_handle(self, client: socket, address: object) -> None:
        self._turns_at_last_accept = self._turns()
        super().do_handle(client, address)
