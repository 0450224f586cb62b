"""The commands among links, pipes, closed streams and full disks."""

import os
import resource
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from bgrules.cli import main
from tests.support.processes import BIN
from tests.support.records import sample


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("round", "elsewhere"):
        Path(folder).mkdir()
        Path(folder, "good.mat").write_text(sample("steps.mat"))


def shell(command, **options):
    done = subprocess.run(
        ["bash", "-c", f"{BIN / 'bgrules'} {command}"],
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
        **options,
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


def test_a_linked_folder_is_read_and_a_loop_is_not_followed():
    Path("round/linked").symlink_to("../elsewhere")
    Path("elsewhere/back").symlink_to("../round")
    status, printed = shell("replay round")
    assert (status, "round/linked/good.mat" in printed, "\n2 files" in printed) == (0, True, True)


def test_what_cannot_be_read_in_a_folder_is_named_and_the_rest_is_read():
    os.mkfifo("round/pipe.mat")
    Path("round/gone").symlink_to("nowhere")
    deep = "for _ in $(seq 20); do mkdir $0; cd $0; done"
    subprocess.run(["bash", "-c", deep, "d" * 250], cwd="round", check=True)
    status, printed = shell(f"replay round {'x' * 5000}")
    assert (status, printed.splitlines()[-1]) == (
        2,
        "5 files, 2 games, 0 faults, 0 warnings, 4 unreadable",
    )
    assert ("pipe.mat: This is a pipe" in printed, printed.count("too long")) == (True, 2)


def test_a_pipe_that_is_named_is_read():
    assert shell("replay <(cat round/good.mat)")[0] == 0


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("replay - <&-", 2, "Standard input is closed"),
        ("convert round/good.mat --to sgf >&-", 2, "Standard output is closed"),
        ("replay round elsewhere 2>&-", 0, "2 files"),
    ],
)
def test_a_closed_stream(command, status, words):
    exit_status, printed = shell(command)
    assert (exit_status, words in printed) == (status, True)


def test_a_convert_that_fails_leaves_the_old_file():
    Path("round/old.json").write_text("old")
    status, printed = shell(
        "convert round/good.mat round/old.json",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert (status, "Cannot write round/old.json" in printed) == (2, True)
    assert (Path("round/old.json").read_text(), len(list(Path("round").iterdir()))) == ("old", 2)


def test_a_convert_keeps_the_link_and_the_mode_of_its_output():
    Path("old.sgf").touch(0o640)
    Path("link.sgf").symlink_to("old.sgf")
    assert shell("convert round/good.mat link.sgf")[0] == 0
    assert (Path("old.sgf").read_text()[:2], Path("old.sgf").stat().st_mode & 0o777) == (
        "(;",
        0o640,
    )


@pytest.mark.parametrize("files", ["- {0} < {0}", "{0} link.mat", "{0} --to mat >> {0}"])
def test_a_convert_never_writes_over_its_input(files):
    Path("link.mat").hardlink_to("round/good.mat")
    assert shell("convert " + files.format("round/good.mat"))[0] == 2
    assert Path("round/good.mat").read_text() == sample("steps.mat")


def test_a_gam_is_read_and_an_archive_is_named(tmp_path):
    (tmp_path / "one.gam").write_text("1) 31: 8/5 6/5  42: 8/4 6/4")
    (tmp_path / "round.ZIP").write_bytes(b"PK\x05\x06")
    outcome = CliRunner().invoke(main, ["replay", str(tmp_path)])
    assert (outcome.exit_code, "one.gam" in outcome.output) == (2, True)
    assert "round.ZIP: This is an archive. Unpack it" in outcome.output
