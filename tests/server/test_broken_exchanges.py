"""However an exchange with the job process fails, every later caller gets their own answer."""

import sys
from contextlib import suppress

import pytest
import requests

from tests.support.costly import REPLAY
from tests.support.faulty_server import ERRORS, STAGES
from tests.support.processes import ROOT, Server, free_port


@pytest.fixture(scope="module")
def server():
    port = free_port()
    flags = ["--bind", f"127.0.0.1:{port}", "--workers", "1"]
    command = [sys.executable, "-m", "tests.support.faulty_server", "serve", *flags]
    with Server(command, port, cwd=ROOT) as running:
        yield running


def replay(server, name, fault=""):
    """The status, and the name that comes back."""
    record = {"players": {"black": name, "white": ""}, "games": [{"turns": []}] * 20}
    answer = requests.post(
        server.url + REPLAY, json={"record": record}, headers={"X-Fault": fault}, timeout=30
    )
    return answer.status_code, answer.json()["record"]["players"]["black"] if answer.ok else None


@pytest.mark.parametrize("error", ERRORS)
@pytest.mark.parametrize("stage", STAGES)
def test_no_caller_gets_anothers_answer(server, stage, error):
    assert replay(server, "first") == (200, "first")
    before, broken = server.job_processes(), (500, None)
    with suppress(requests.ConnectionError):  # What is no `Exception` ends the connection.
        broken = replay(server, "broken", f"{stage}: {error}")
    if "twice" in stage:
        assert broken == (200, "broken")
        broken = replay(server, "is offered the spare answer")
    assert broken == (500, None)
    names = ["second", "third", "fourth"]
    assert [replay(server, name) for name in names] == [(200, name) for name in names]
    (after,) = server.job_processes()
    assert [after] != before
