"""Another release is installed under a running server."""

import os
import shutil
import signal
from pathlib import Path

import pytest
import requests

import bgrules
from bgrules.api.contract import contract_yaml
from tests.support.costly import EXPORT
from tests.support.processes import bgrules_server, is_running, wait_until

RUNNING, INSTALLED = bgrules.__version__, "9.9.9"


@pytest.fixture
def package(tmp_path):
    copy = shutil.copytree(Path(bgrules.__file__).parent, tmp_path / "bgrules")
    for library in Path(bgrules.__file__).parents[1].glob("*__mypyc*"):  # Of a compiled build.
        shutil.copy(library, tmp_path)
    (copy / "openapi.yaml").write_bytes(contract_yaml())
    return copy


@pytest.fixture
def upgraded(package):
    with bgrules_server(env={"PYTHONPATH": str(package.parent)}) as server:
        for name in ("version.py", "openapi.yaml", "web/playground.html", "web/api.js"):
            file = package / name
            file.write_text(file.read_text().replace(RUNNING, INSTALLED) + f"\n# {INSTALLED}\n")
        yield server


def is_installed_seen(server):
    """In a worker's answers, and in a job's: an SGF names the release that wrote it."""
    export = {"format": "sgf", "record": {"games": [{"turns": []}]}}
    paths = ("/healthz", "/openapi.yaml", "/", "/assets/api.js")
    answers = [requests.get(server.url + path) for path in paths]
    answers.append(requests.post(server.url + EXPORT, json=export))
    assert all(answer.ok for answer in answers)
    return {INSTALLED in answer.text for answer in answers}


def test_new_workers_and_job_processes_stay_on_the_running_release(upgraded, package):
    (package / "server" / "worker.py").write_text("raise ImportError")
    os.kill(wait_until(upgraded.job_processes, "a job process")[0], signal.SIGKILL)
    wait_until(lambda: not upgraded.job_processes(), "the worker to notice")
    assert is_installed_seen(upgraded) == {False}
    (old,) = upgraded.workers()
    upgraded.process.send_signal(signal.SIGHUP)
    wait_until(lambda: not is_running(old), "the old worker to leave")
    assert is_installed_seen(upgraded) == {False}


def test_sigusr2_and_sigterm_change_over_to_the_installed_release(upgraded):
    upgraded.process.send_signal(signal.SIGUSR2)
    wait_until(lambda: upgraded.log().count("Booting worker") == 2, "the new master's worker")
    upgraded.process.send_signal(signal.SIGTERM)
    wait_until(upgraded.has_exited, "the old master to leave")
    assert is_installed_seen(upgraded) == {True}
