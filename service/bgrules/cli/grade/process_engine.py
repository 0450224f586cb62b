"""Another program, asked in JSON Lines: a line out, and a line back."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, SubprocessStreamProtocol
from collections.abc import Sequence
from contextlib import suppress
from typing import Final, Self

from bgrules.cli.grade.engine import MOST_MIB, EngineFailure, shown
from bgrules.formats.text import counted, printable

_KEPT_ERRORS: Final = 2000


class _Pipes(SubprocessStreamProtocol):
    """Keeps only the end of standard error, so that an engine may write any amount there."""

    errors = b""

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        if fd == 2 and isinstance(data, bytes):
            self.errors = (self.errors + data)[-_KEPT_ERRORS:]
        else:
            super().pipe_data_received(fd, data)


class ProcessEngine:
    """Started by the first question after each `stop`, which also ends whatever it has started."""

    def __init__(self, command: Sequence[str], timeout: int) -> None:
        self._command = command
        self._timeout = timeout
        self._runner = asyncio.Runner()
        self._running: tuple[asyncio.SubprocessTransport, _Pipes] | None = None

    def __enter__(self) -> Self:
        # The engine has a session of its own, so a signal for this process does not reach it.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._runner.close()

    def ask(self, question: bytes) -> bytes:
        """Raises `EngineFailure`."""
        return self._runner.run(self._exchange(question + b"\n"))

    def stop(self) -> str:
        """Returns the end of what it wrote to standard error."""
        running, self._running = self._running, None
        if not running:
            return ""
        self._runner.run(_end(*running))
        return running[1].errors.decode(errors="replace")

    async def _exchange(self, question: bytes) -> bytes:
        process, pipes = self._running = self._running or await self._start()
        assert pipes.stdin is not None
        assert pipes.stdout is not None
        received = bytearray()
        try:
            async with asyncio.timeout(self._timeout):
                pipes.stdin.write(question)
                while b"\n" not in (piece := await pipes.stdout.read(2**16)):
                    received += piece
                    if not piece:
                        raise EngineFailure("crashed", await _how_it_ended(process))
                    if len(received) > MOST_MIB * 2**20:
                        message = f"The engine wrote over {MOST_MIB} MiB without ending a line."
                        raise EngineFailure("flooded", message)
        except TimeoutError:
            message = f"The engine gave no answer in {counted(self._timeout, 'second')}."
            advice = "Does it end each answer with a line break, and flush its output?"
            raise EngineFailure("timed_out", f"{message} {advice}") from None
        line, _, rest = bytes(received + piece).partition(b"\n")
        if rest.strip() and line.rstrip().endswith(b"}"):
            message = f"The engine wrote more than one line for one question: {shown(rest)}."
            raise EngineFailure("flooded", message)
        return line

    async def _start(self) -> tuple[asyncio.SubprocessTransport, _Pipes]:
        loop = asyncio.get_running_loop()
        try:
            return await loop.subprocess_exec(
                lambda: _Pipes(limit=2**16, loop=loop),
                *self._command,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                start_new_session=True,
            )
        except OSError as error:
            message = f"Cannot start {printable(self._command[0])}: {error.strerror}."
            raise EngineFailure("not_started", message) from None


async def _exit_status(process: asyncio.SubprocessTransport) -> int | None:
    """None if it still runs after half a second."""
    for _ in range(50):
        await asyncio.sleep(0.01)
        if process.get_returncode() is not None:
            break
    return process.get_returncode()


async def _how_it_ended(process: asyncio.SubprocessTransport) -> str:
    status = await _exit_status(process)
    if status is None:
        return "The engine closed its output without answering."
    how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
    return f"The engine {how} without answering. It must keep reading until its input ends."


async def _end(process: asyncio.SubprocessTransport, pipes: _Pipes) -> None:
    assert pipes.stdin is not None
    pipes.stdin.close()
    await _exit_status(process)
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.get_pid(), signal.SIGKILL)
        await _exit_status(process)
    process.close()
    await asyncio.sleep(0)
