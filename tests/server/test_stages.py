"""Short requests go through their stages together. Greenlets stand in for the requests."""

import gevent

from bgrules.pacing import LIGHT_WORK
from bgrules.server.capacity import Capacity, Job


def stages_in_order(works):
    """Run a request of two stages for each size of work, and note each stage as it is done."""
    capacity, done = Capacity(), []

    def request(work):
        job = Job(capacity, wait_for_departure=lambda: False)
        job.announce(work)
        done.append("first")
        other = gevent.spawn(done.append, "other")
        job.end_stage()
        done.append("second")
        job.finish()
        other.join()

    gevent.joinall([gevent.spawn(request, work) for work in works], raise_error=True)
    return done


def test_short_requests_all_do_one_stage_before_any_does_the_next():
    done = stages_in_order([0] * 3)
    assert [stage for stage in done if stage != "other"] == ["first"] * 3 + ["second"] * 3


def test_no_more_than_32_wait_between_stages():
    done = stages_in_order([0] * 100)
    waiting = [done[:at].count("first") - done[:at].count("second") for at in range(len(done))]
    assert max(waiting) == 32 + 1  # And one that is running.


def test_a_long_job_does_not_stop_between_stages():
    assert stages_in_order([0]) == ["first", "other", "second"]
    assert stages_in_order([LIGHT_WORK + 1]) == ["first", "second", "other"]


def test_requests_beyond_32_wait_to_start_and_overtake_nobody():
    capacity, under_way, finished = Capacity(), set(), []

    def request(number):
        capacity.begin_stages()
        under_way.add(number)
        for _ in range(3):
            capacity.end_stage()
        finished.append((number, len(under_way)))
        under_way.remove(number)

    gevent.joinall([gevent.spawn(request, number) for number in range(100)], raise_error=True)
    order, counts = zip(*finished, strict=True)
    assert order == tuple(range(100))
    assert max(counts) == 32
