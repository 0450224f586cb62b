"""What one worker may hold at once: long jobs, bytes of uploads, and bytes of unread answers."""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import Final

import gevent
from gevent.event import Event
from gevent.lock import Semaphore

from bgrules.pacing import CallerGone, Overloaded

_MB: Final = 1_000_000

_LANES: Final = (3_000, 15_000, math.inf)
"""The most work of a job in each lane. Each lane runs one job at a time, in order of arrival."""
_MOST_WORK_A_LANE: Final = 200_000
_LONGEST_WAIT: Final = 15
_SLICE: Final = 0.01
_LONGEST_COURTESY: Final = 0.05
_MOST_BETWEEN_STAGES: Final = 32
"""Each of these requests may hold an answer, so further ones wait to start."""

# A large claim is refused sooner than a small one, so that the large cannot crowd the small out.
_LARGE_UPLOAD: Final = 128 * 1024
_UPLOAD_ROOM: Final = {"large": 16 * _MB, "small": 28 * _MB}
_ANSWER_ROOM: Final = (48 * _MB, 40 * _MB, 12 * _MB)
"""For each lane, the unread bytes beyond which it starts no job."""


def let_others_run() -> None:
    """Wait for one round of the event loop. `sleep(0)` would not poll the sockets."""
    gevent.sleep(1e-9)


class Capacity:
    def __init__(self) -> None:
        self.lanes: list[deque[Job]] = [deque() for _ in _LANES]
        self.upload_bytes = 0
        self.answer_bytes = 0
        self.connections_accepted = 0
        self.requests_begun = 0
        self._turnstile = Semaphore()
        self._entrance = Semaphore()
        self._between_stages = 0

    def begin_stages(self) -> None:
        """Wait for a place among the requests that are under way, in order of arrival."""
        with self._entrance:
            while self._between_stages >= _MOST_BETWEEN_STAGES:
                gevent.sleep(0)
        self.end_stage()

    def end_stage(self) -> None:
        """Let the requests that are under way each do their next stage.

        One that has waited for its caller or its lane may find no place, and then goes on.
        """
        if self._between_stages < _MOST_BETWEEN_STAGES:
            self._between_stages += 1
            try:
                gevent.sleep(0)
            finally:
                self._between_stages -= 1

    def give_way(self) -> None:
        """Pause long work. One piece of it goes on at a time, once no new connection waits.

        Connections are accepted between rounds of the event loop, so rounds must be short.
        """
        gevent.sleep(0)  # Whoever waits at the turnstile takes it first.
        with self._turnstile:
            deadline, accepted = time.monotonic() + _LONGEST_COURTESY, None
            while accepted != self.connections_accepted and time.monotonic() < deadline:
                accepted = self.connections_accepted
                let_others_run()  # A waiting connection is accepted in one round,
                let_others_run()  # and is counted in the next.

    def check_upload(self, size: int) -> None:
        """Raise `Overloaded` unless an upload that has come to `size` bytes may go on."""
        if self.upload_bytes > _UPLOAD_ROOM["large" if size > _LARGE_UPLOAD else "small"]:
            raise Overloaded("uploads")


class Job:
    """The `Pacer` of one request. `wait_for_departure` returns True once the caller has gone."""

    def __init__(self, capacity: Capacity, wait_for_departure: Callable[[], bool]) -> None:
        self.work = 0
        self._capacity = capacity
        self._wait_for_departure = wait_for_departure
        self._lane: deque[Job] | None = None
        self._watcher: gevent.Greenlet[[], None] | None = None
        self._woken: Event | None = None
        self._is_abandoned = False
        self._slice_ends = time.monotonic() + _SLICE

    def announce(self, work: int) -> None:
        if work <= self.work:
            return
        self.work = work
        index = next(index for index, most in enumerate(_LANES) if work <= most)
        lane, room = self._capacity.lanes[index], _ANSWER_ROOM[index]
        if lane is self._lane:
            return
        self._leave_lane()
        if self._capacity.answer_bytes > room:
            raise Overloaded("answers")
        if lane and sum(job.work for job in lane) + work > _MOST_WORK_A_LANE:
            raise Overloaded("jobs")
        self._lane = lane
        lane.append(self)
        self._watcher = self._watcher or gevent.spawn(self._watch)
        self._wait_for_turn(lane, room)

    def pause(self) -> None:
        if time.monotonic() > self._slice_ends:
            self._capacity.give_way()
            self._resume()

    def end_stage(self) -> None:
        if not self.work:
            self._capacity.end_stage()
            self._resume()

    def finish(self) -> None:
        self._leave_lane()
        if self._watcher:
            self._watcher.kill(block=False)

    def _wait_for_turn(self, lane: "deque[Job]", room: int) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT
        self._woken = Event()
        if lane[0] is not self and not self._woken.wait(_LONGEST_WAIT):
            raise Overloaded("jobs")
        self._capacity.give_way()  # The job before may still have its answer to hand over.
        while self._capacity.answer_bytes > room and not self._is_abandoned:
            if time.monotonic() > deadline:
                raise Overloaded("answers")
            gevent.sleep(0.05)
        self._resume()

    def _resume(self) -> None:
        if self._is_abandoned:
            raise CallerGone
        self._slice_ends = time.monotonic() + _SLICE

    def _leave_lane(self) -> None:
        lane, self._lane = self._lane, None
        if lane:
            lane.remove(self)
            if lane:
                lane[0]._wake()

    def _wake(self) -> None:
        if self._woken:
            self._woken.set()

    def _watch(self) -> None:
        self._is_abandoned = self._wait_for_departure()
        if self._is_abandoned:
            self._wake()
