"""How a worker accepts a burst of connections. Time is counted in rounds of the event loop."""

import socket
from contextlib import ExitStack

import gevent
import gevent.socket
from gevent.pool import Pool

from bgrules.server.connection import let_others_run
from bgrules.server.listener import Listener

BURST = 100


def rounds_to_accept_a_burst(*, requests_a_round):
    requests, pool, loop, rounds = [], Pool(), gevent.get_hub().loop, []

    def handle(client, address):
        rounds.append(loop.iteration)
        while True:
            requests.extend([client] * requests_a_round)
            let_others_run()

    with ExitStack() as stack:
        listening = stack.enter_context(gevent.socket.socket())
        listening.bind(("127.0.0.1", 0))
        listening.listen(BURST)
        for _ in range(BURST):
            stack.enter_context(socket.create_connection(listening.getsockname()))
        listener = Listener(listening, handle, pool, requests.__len__)
        listener.start()
        with gevent.Timeout(30):
            while len(rounds) < BURST:
                let_others_run()
        listener.stop(timeout=0)
    return len(set(rounds))


def test_a_worker_with_idle_connections_takes_one_a_round_and_so_leaves_some_for_the_others():
    assert rounds_to_accept_a_burst(requests_a_round=0) == BURST


def test_a_worker_with_busy_connections_takes_a_burst_in_a_few_rounds():
    assert rounds_to_accept_a_burst(requests_a_round=1) < 20
