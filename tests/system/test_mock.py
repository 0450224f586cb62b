"""Prism's mock of the contract, as a team would use it to test its own app."""

import os
import shutil
import subprocess
import sys

import pytest
import requests

from tests.support.examples import EVERY_EXAMPLE, EXAMPLES, OPERATIONS
from tests.support.manual import DEFAULT_URL, readme_command
from tests.support.processes import BIN, ROOT, Server, free_port

CONSUMER = ROOT / "docs" / "examples" / "consumer"


@pytest.fixture(scope="module")
def mock(node_tools):
    port = free_port()
    command = [
        node_tools / "prism",
        "mock",
        "-h",
        "127.0.0.1",
        "-p",
        str(port),
        ROOT / "openapi.yaml",
    ]
    with Server(command, port) as running:
        yield running


def ask(mock, method, path, request, prefer, accept="*/*"):
    if request is None:
        request = next(each.request for each in EXAMPLES if each[:2] == (method, path))
    given = {"json" if method == "POST" else "params": request}
    headers = {"Prefer": prefer, "Accept": accept}
    return requests.request(method, mock.url + path, headers=headers, **given)


def test_it_serves_every_named_example_and_every_status(mock):
    for example in EVERY_EXAMPLE:
        prefer = f"code={example.status}" + f", example={example.name}" * (
            example.request is not None
        )
        accept = "*/*" if example.request is None else example.media_type
        response = ask(mock, example.method, example.path, example.request, prefer, accept)
        answer = response.json() if "json" in example.media_type else response.text
        assert (response.status_code, answer) == (example.status, example.answer), str(example)
        assert "sl-violations" not in response.headers, str(example)
        assert response.headers.get("Retry-After") == {429: "1", 503: "2"}.get(example.status)
    for key in (key for key, operation in OPERATIONS.items() if "304" in operation["responses"]):
        assert ask(mock, *key, None, "code=304").status_code == 304


def test_it_differs_from_the_service_as_the_manual_says(mock):
    broken = ask(mock, "POST", "/v1/moves", {"dice": [7, 1]}, "")
    assert (broken.status_code, broken.json()["code"]) == (422, "dice_required")
    assert requests.post(f"{mock.url}/v1/cube", data={"{}": ""}).status_code == 415


def test_the_readmes_curl(mock, program):
    program("curl")
    line = readme_command("curl").replace(DEFAULT_URL, mock.url)
    assert '"notation":"24/13"' in subprocess.check_output(["sh", "-c", line], text=True)


def test_the_manuals_consumer_passes_against_the_service_and_the_mock(node_tools, tmp_path):
    for source in (*CONSUMER.glob("*.py"), ROOT / "openapi.yaml"):
        shutil.copy(source, tmp_path)
    path = os.pathsep.join([str(BIN), str(node_tools), os.environ["PATH"]])
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert " 5 passed" in f" {done.stdout.splitlines()[-1]}", done.stdout[-3000:]
