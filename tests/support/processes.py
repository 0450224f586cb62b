"""Real servers on loopback, started and stopped by the test that needs them."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return outcome


def _pgrep(option, pid):
    listing = subprocess.run(["pgrep", option, str(pid)], capture_output=True)
    return [int(each) for each in listing.stdout.split()]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


class Server:
    """A process group that listens on `port`, for use in a `with` block."""

    def __init__(self, command, port, probe="/healthz", env=None, **options):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._command, self._probe, self._options = command, probe, options
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("BGRULES_")}
        self._env |= env or {}

    def __enter__(self):
        self._scratch = tempfile.TemporaryDirectory()
        self._log = Path(self._scratch.name, "log")
        self.temporary = Path(self._scratch.name, "tmp")
        self.temporary.mkdir()
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                self._command,
                env={**self._env, "TMPDIR": str(self.temporary)},
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self._options,
            )
        try:
            wait_until(self._answers, f"{self._command} to answer")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def kill(self):
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def has_exited(self):
        """It is not reaped, so its group's id stays ours for `kill`."""
        return not is_running(self.process.pid)

    def is_refusing(self):
        with socket.socket() as probe:
            return bool(probe.connect_ex(("127.0.0.1", self.port)))

    def log(self):
        return self._log.read_text()

    def workers(self):
        return _pgrep("-P", self.process.pid)

    def job_processes(self):
        return [child for worker in self.workers() for child in _pgrep("-P", worker)]

    def processes(self):
        """All that still run, whoever their parent is by now."""
        return [pid for pid in _pgrep("-g", self.process.pid) if is_running(pid)]

    def _answers(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"the server stopped:\n{self.log()}")
        if not self._probe:
            return not self.is_refusing()
        try:
            with urllib.request.urlopen(self.url + self._probe, timeout=5):
                return True
        except OSError:
            return False


def bgrules_server(workers=1, port=None, program=BIN / "bgrules", **options):
    port = port or free_port()
    command = [program, "serve", "--bind", f"127.0.0.1:{port}", "--workers", str(workers)]
    return Server(command, port, **options)


def memory_mb(pid, measure="VmRSS"):
    """A process's resident memory, or with `VmHWM` its peak. Linux only."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) * 1024 / 1e6


def shared_memory_mb(pid):
    """A process's memory, with each shared page divided among its users (PSS). Linux only."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6
