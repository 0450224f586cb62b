"""What `bgrules serve` and the application say to each other. It imports no web library."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

RUN_JOB: Final = "bgrules.run_job"
"""The key in a worker's `environ` of its `RunJob`. Without one, all work is done in process."""
IS_JOB: Final = "bgrules.is_job"
"""The key in `environ` that marks a request as a job. Its worker logs and counts it."""
FAILURE: Final = "bgrules.failure"
"""The key in `environ` of an exception that the server met first, to be answered like any other."""


class Job(NamedTuple):
    """A request as it arrived: the text values of its `environ`, and its body."""

    environ: dict[str, str]
    body: bytes
    is_bulk: bool
    """Anything but a request on one position."""


class JobAnswer(NamedTuple):
    """A response that is already checked and compressed."""

    status: int
    headers: list[tuple[str, str]]
    body: bytes


RunJob = Callable[[Job], JobAnswer]
"""Has the job process answer. Raises any of the exceptions below."""

Limit = Literal["jobs", "uploads", "answers"]


class Overloaded(Exception):
    """The worker holds as much as it may of `what`."""

    def __init__(self, what: Limit) -> None:
        super().__init__(what)
        self.what = what


class CallerGone(Exception):
    """The caller closed the connection while the request waited in the queue."""


class JobFailed(Exception):
    """The exchange with the job process broke off, and that process was ended."""


class JobTimedOut(Exception):
    """The job process passed its deadline, and was ended."""
