import os
import pty
import subprocess
from contextlib import suppress

import pytest
from click.testing import CliRunner

from bgrules.cli import main
from tests.support.processes import BIN
from tests.support.records import sample


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.mat").write_text(sample("steps.mat"), encoding="utf-16")
    (tmp_path / "bad.txt").write_text(sample("table.txt").replace("6-3: 0", "6-4: 0"))
    (tmp_path / "garbled.txt").write_text("1 3-1: 8/5 6/5\n\x1b[2Jgone")


def run(*arguments, **options):
    outcome = CliRunner().invoke(main, ["replay", *arguments], **options)
    return outcome.exit_code, outcome.output.splitlines()


def test_a_valid_file_or_standard_input():
    assert run("good.mat") == (0, ["1 file, 2 games, 0 faults, 0 warnings"])
    assert run("-", input=sample("table.txt")) == (0, ["1 file, 1 game, 0 faults, 0 warnings"])


def test_a_fault_is_printed_with_its_file_and_line():
    status, (fault, summary) = run("good.mat", "bad.txt")
    assert fault.startswith('bad.txt:3: game 1, Black "6-4: 0": Both dice can be played here')
    assert (status, summary) == (1, "2 files, 3 games, 1 fault, 0 warnings")


def test_an_unreadable_file_does_not_stop_the_others():
    status, (missing, garbled, summary) = run("missing.mat", "garbled.txt", "good.mat")
    assert missing == "missing.mat: No such file or directory"
    assert garbled.startswith('garbled.txt:2: Cannot read "\\x1b[2Jgone"')
    assert (status, summary) == (2, "3 files, 2 games, 0 faults, 0 warnings, 2 unreadable")


def test_progress_shows_on_a_terminal():
    screen, terminal = pty.openpty()
    command = [BIN / "bgrules", "replay", *["good.mat"] * 3]
    printed = subprocess.check_output(command, stderr=terminal, text=True)
    os.close(terminal)
    shown = b""
    with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
        while chunk := reader.read(4096):
            shown += chunk
    assert b"3/3" in shown
    assert printed == "3 files, 6 games, 0 faults, 0 warnings\n"
