"""Logs as one JSON object a line, so that no caller's text can forge an entry."""

import logging
import os
import select
from _thread import start_new_thread  # Like `sleep`, imported before gevent patches it.
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from time import sleep
from typing import Any, Final

import orjson

_STANDARD_ERROR: Final = 2
_MOST_WAITING_LINES: Final = 10_000
_SECONDS_BETWEEN_WRITES: Final = 0.02


class JsonFormatter(logging.Formatter):
    """Whatever is logged with `extra={"fields": {...}}` becomes members of the object."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="replace").decode(),
            "pid": record.process,
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return orjson.dumps(entry).decode()


class BackgroundHandler(logging.Handler):
    """Writes to standard error from a real thread, so that a stalled reader blocks no request.

    `QueueListener` would not do: under gevent its thread is a greenlet, and blocks the rest.
    """

    def __init__(self) -> None:
        super().__init__()
        self._lines: deque[bytes] = deque()
        self._dropped = 0
        self._pid: int | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if self._pid != os.getpid():  # A fork has its parent's lines, but not its thread.
            self._pid, self._lines = os.getpid(), deque()
            start_new_thread(self._write_forever, ())
        if len(self._lines) >= _MOST_WAITING_LINES:
            self._dropped += 1
            return
        if self._dropped:
            message = f"{self._dropped} log lines were dropped: standard error was not read"
            self._dropped = 0
            self.emit(logging.makeLogRecord({"msg": message, "levelname": "WARNING"}))
        self._lines.append(f"{self.format(record)}\n".encode())

    def flush(self) -> None:
        """Gives the thread a second at most."""
        for _ in range(round(1 / _SECONDS_BETWEEN_WRITES)):
            if self._lines and self._pid == os.getpid():
                sleep(_SECONDS_BETWEEN_WRITES)

    def _write_forever(self) -> None:
        lines = self._lines
        while True:
            sleep(_SECONDS_BETWEEN_WRITES)
            while lines:
                # A pipe keeps a write of this size apart from those of the other processes.
                piece, count = lines[0], 1
                while count < len(lines) and len(piece) + len(lines[count]) <= select.PIPE_BUF:
                    piece, count = piece + lines[count], count + 1
                with suppress(OSError):
                    os.write(_STANDARD_ERROR, piece)
                for _ in range(count):
                    lines.popleft()


def logging_config(level: str) -> dict[str, Any]:
    """A `dictConfig` that sends the service's and gunicorn's logs to standard error."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}},
        "handlers": {"stderr": {"()": _handler, "formatter": "json"}},
        "root": {"level": level.upper(), "handlers": ["stderr"]},
        "loggers": {
            "gunicorn.error": {"level": level.upper(), "handlers": [], "propagate": True},
        },
    }


# gunicorn configures logging again on each SIGHUP, which must not start another thread.
_handler: Final = cache(BackgroundHandler)


def flush_log() -> None:
    """Before a process ends. After a SIGHUP, `logging` itself has forgotten the handler."""
    _handler().flush()
