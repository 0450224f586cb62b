"""Prometheus metrics. Whatever happens to their files, requests are still answered.

That relies on how prometheus-client names and closes its files, so pyproject.toml caps its version.
"""

import logging
import os
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Final

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, values
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS: Final = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)
_SECONDS_BETWEEN_CHECKS: Final = 1
_FILE_SIZE: Final = 512 * 1024
"""Room for every series that the bounded labels allow."""


class Series:
    """One process's counters."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        requests = Counter(
            "bgrules_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        latency = Histogram(
            "bgrules_request_duration_seconds",
            "Time from the start of a request to its checked response.",
            ["method", "route"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self.violations = Counter(
            "bgrules_contract_violations",
            "Responses that broke the contract and were replaced by a 500.",
            registry=registry,
        )
        self.overloads = Counter(
            "bgrules_overloaded",
            "Requests refused with a 503, by what the worker held too much of.",
            ["limit"],
            registry=registry,
        )
        self.problems = Counter(
            "bgrules_problems",
            "Requests refused or failed, by the code of their problem.",
            ["code"],
            registry=registry,
        )
        self.requests, self.latency = cache(requests.labels), cache(latency.labels)


class Metrics:
    """With `PROMETHEUS_MULTIPROC_DIR` set, processes count in files there, which are summed."""

    def __init__(self) -> None:
        folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
        self._folder = None if folder is None else Path(folder)
        self._series: Series | None = None
        self._next_check = 0.0
        self._pid = os.getpid()

    def record(self, update: Callable[[Series], object]) -> None:
        """Apply `update`. If it cannot be written, it is lost and the request goes on."""
        try:
            if time.monotonic() >= self._next_check or self._pid != os.getpid():
                self._open_if_lost()
            if self._series:
                update(self._series)
        except (OSError, ValueError) as error:  # The second, for a file that is closed.
            self._series = None
            logging.getLogger("bgrules").warning("metrics cannot be written: %s", error)

    def text(self) -> bytes:
        self._next_check = 0.0
        self.record(lambda _: None)
        registry = CollectorRegistry()
        if self._folder and self._folder.is_dir():
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        elif self._series:
            registry = self._series.registry
        return generate_latest(registry)

    def _open_if_lost(self) -> None:
        """Count from zero in new files, in a new process or if the old ones were deleted."""
        self._next_check, self._pid = time.monotonic() + _SECONDS_BETWEEN_CHECKS, os.getpid()
        if self._folder:
            files = [self._folder / f"{kind}_{self._pid}.db" for kind in ("counter", "histogram")]
            if not (self._series and all(map(Path.exists, files))):
                self._series = None
                values.ValueClass.close_all_files()
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                for file in files:
                    _reserve(file)
        self._series = self._series or Series()


def _reserve(path: Path) -> None:
    """A full disk fails this write. In a mapped file with holes, it would kill the process."""
    with path.open("ab") as file:
        file.write(bytes(max(_FILE_SIZE - file.tell(), 0)))
