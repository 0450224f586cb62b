"""Whatever happens to the metrics and the log, the service goes on."""

import os
import shutil
import signal
import subprocess

import pytest
import requests

from bgrules.api.contract import contract
from tests.support.processes import BIN, Server, bgrules_server, free_port, is_running, wait_until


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


def test_sighup_without_the_temporary_folder():
    with bgrules_server() as server:
        (old,) = server.workers()
        shutil.rmtree(server.temporary)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: not is_running(old), "the old worker to leave")
        assert is_healthy(server.url)


def test_a_full_folder_loses_only_the_metrics(tmp_path):
    """In a mount namespace of its own, the server has a file system that is full."""
    fill = f"mount -t tmpfs -o size=4k none {tmp_path} && head -c 4096 /dev/zero > {tmp_path}/all"
    private = ["unshare", "--mount", "--map-root-user", "sh", "-c"]
    if not shutil.which("unshare") or subprocess.run([*private, fill]).returncode:
        pytest.skip("no file system can be mounted here")
    port = free_port()
    serve = f"exec {BIN}/bgrules serve --bind 127.0.0.1:{port} --workers 1"
    folder = {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with Server([*private, f"{fill} && {serve}"], port, env=folder) as server:
        assert is_healthy(server.url)
        assert wait_until(lambda: "No space left" in server.log(), "the log")
        assert server.log().count("Booting worker") == 1


def test_no_metrics_file_has_a_hole_that_a_full_disk_could_not_fill(tmp_path):
    with bgrules_server(env={"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}) as server:
        for path in contract()["paths"]:
            for method in ("GET", "HEAD", "POST", "OPTIONS", "PUT"):
                requests.request(method, server.url + path)
    sizes = [(each.stat().st_blocks * 512, each.stat().st_size) for each in tmp_path.iterdir()]
    assert len(sizes) == 2
    assert all(taken >= size for taken, size in sizes)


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
