"""Whatever happens to the metrics and the log, the service goes on."""

import os
import shutil
import signal
import subprocess

import requests

from tests.support.processes import BIN, bgrules_server, free_port, wait_until


def is_healthy(url):
    try:
        return all(requests.get(url + path, timeout=30).ok for path in ("/healthz", "/metrics"))
    except requests.ConnectionError:
        return False


def test_without_its_metrics_folder_it_answers_counts_and_starts_workers(tmp_path):
    with bgrules_server(env={"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}) as server:
        for _ in range(2):
            shutil.rmtree(tmp_path)
            assert is_healthy(server.url)
            requests.post(f"{server.url}/v1/dice")
            assert 'route="/v1/dice"' in requests.get(f"{server.url}/metrics").text
        shutil.rmtree(tmp_path)
        os.kill(server.workers()[0], signal.SIGKILL)
        assert wait_until(lambda: is_healthy(server.url), "a new worker")


def test_an_upgrade_in_place():
    with bgrules_server() as server:
        server.process.send_signal(signal.SIGUSR2)
        wait_until(lambda: server.log().count("Booting worker") == 2, "the new master's worker")
        server.process.send_signal(signal.SIGTERM)
        wait_until(server.has_exited, "the old master to leave")
        assert is_healthy(server.url)


def test_an_unread_log_stops_neither_requests_nor_shutdown():
    url = f"http://127.0.0.1:{free_port()}"
    command = [BIN / "bgrules", "serve", "--bind", url.removeprefix("http://"), "--workers", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            wait_until(lambda: is_healthy(url), "the server to answer")
            with requests.Session() as session:
                assert all(session.get(f"{url}/healthz", timeout=30).ok for _ in range(1000))
            process.terminate()
            assert process.wait(60) == 0
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
