import socket
import subprocess
import time

import pytest
import requests

COMMANDS = {
    "service": "bgrules serve --workers 1 --bind 127.0.0.1:{port}",
    "mock": "prism mock openapi.yaml --host 127.0.0.1 --port {port}",
}


@pytest.fixture(scope="session", params=COMMANDS)
def referee(request):
    """The URL of the real service, and then that of the mock."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen(COMMANDS[request.param].format(port=port).split()) as process:
        try:
            while not answers(url):
                assert process.poll() is None, "It did not start."
                time.sleep(0.1)
            yield url
        finally:
            process.terminate()


def answers(url):
    try:
        return requests.get(f"{url}/healthz", timeout=5).ok
    except requests.ConnectionError:
        return False
