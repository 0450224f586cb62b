"""Which requests are long, and how a worker hands one to its job process.

A view calls `hand_over_if` before the costly part of its work: for a list of moves, that is writing
it. The job process then runs the same view from the start, and there the call does nothing.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from flask import Flask, Response, g, request
from flask.typing import ResponseReturnValue

from bgrules.api.hosting import RUN_JOB, Job, RunJob
from bgrules.api.middleware.tracing import trace

# The most that a short request holds. Each of these takes a worker a few milliseconds.
SHORT_BODY: Final = 8 * 1024
SHORT_STATE: Final = 128 * 1024
"""A body with a match's state, most of which is only signed and passed on."""
SHORT_BATCH: Final = 8
SHORT_LIST: Final = 250
"""Moves, rolls and the like in an answer."""
SHORT_TEXT: Final = 600
"""Characters of positions given as text, which may be crowded with IDs."""
SHORT_FILE: Final = 256 * 1024
"""Bytes of a page's file, which is hashed and compressed."""

_ON_ONE_POSITION: Final = ("positions", "diagram", "games", "matches")
"""The blueprints whose requests do not queue behind bulk work."""


class _LongWork(Exception):
    """Leaves the view, so that a request waits in the queue with nothing but its body."""


class JobResponse(Response):
    """The job process has already checked and compressed it."""


class Application(Flask):
    def dispatch_request(self) -> ResponseReturnValue:
        with suppress(_LongWork):
            return super().dispatch_request()
        run_job: RunJob = request.environ[RUN_JOB]
        environ = {name: text for name, text in request.environ.items() if isinstance(text, str)}
        environ["HTTP_X_REQUEST_ID"] = trace().id
        is_bulk = request.blueprint not in _ON_ONE_POSITION
        answer = run_job(Job(environ, g.get("body", b""), is_bulk))
        return JobResponse(answer.body, answer.status, answer.headers)


def hand_over_if(is_long: bool) -> None:
    if is_long and RUN_JOB in request.environ:
        raise _LongWork


def hand_over_long_text(bodies: Sequence[object]) -> None:
    """For requests that are not yet loaded, because loading is what reads their IDs."""
    positions = [body.get("position") for body in bodies if isinstance(body, dict)]
    hand_over_if(sum(len(text) for text in positions if isinstance(text, str)) > SHORT_TEXT)
