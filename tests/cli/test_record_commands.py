import csv
import json
import os
import pty
import subprocess
from contextlib import suppress
from pathlib import Path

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


def convert(*arguments):
    return CliRunner().invoke(main, ["convert", *arguments])


def test_a_valid_file_or_standard_input():
    assert run("good.mat") == (
        0,
        [
            "good.mat: Ann 4, Bo Li 1: the 5-point match is unfinished",
            "1 file, 2 games, 0 faults, 0 warnings",
        ],
    )
    assert run("-", input=sample("table.txt")) == (
        0,
        ["-: Black 0, White 1: money play", "1 file, 1 game, 0 faults, 0 warnings"],
    )


def test_a_fault_is_printed_with_its_file_and_line():
    status, (_, fault, _, summary) = run("good.mat", "bad.txt")
    assert fault.startswith('bad.txt:3: game 1, Black "6-4: 0": Both dice can be played here')
    assert (status, summary) == (1, "2 files, 3 games, 1 fault, 0 warnings")


def test_an_unreadable_file_does_not_stop_the_others():
    status, (missing, garbled, _, summary) = run("missing.mat", "garbled.txt", "good.mat")
    assert missing == "missing.mat: No such file or directory"
    assert garbled.startswith('garbled.txt:2: Cannot read "\\x1b[2Jgone"')
    assert (status, summary) == (2, "3 files, 2 games, 0 faults, 0 warnings, 2 unreadable")


def test_a_folder_is_searched_for_records(tmp_path):
    (tmp_path / "round 2").mkdir()
    for name in ("round 2/FINAL.MAT", "round 2/._final.mat", "notes.pdf"):
        (tmp_path / name).write_text(won_by("Ann"))
    status, lines = run("--json", ".")
    report = json.loads("".join(lines))
    assert [(each["file"], each["state"]) for each in report["files"]] == [
        ("bad.txt", "finished"),
        ("garbled.txt", "unreadable"),
        ("good.mat", "unfinished"),
        ("round 2/FINAL.MAT", "finished"),
    ]
    assert report["files"][0]["faults"][0]["code"] == "must_play_more_dice"
    assert (status, report["totals"]["unreadable"]) == (2, 1)
    assert run("round 2")[1][0] == "round 2/FINAL.MAT: Ann 1, Bo 0: Ann wins the 1-point match"


def test_a_folder_without_records_is_no_success(tmp_path):
    (tmp_path / "empty").mkdir()
    status, (complaint, _) = run("empty")
    assert (status, complaint[:30]) == (2, "empty: This folder has no .mat")


def won_by(name):
    return f"1 point match\nGame 1\n{name} : 0   Bo : 0\n1) 31: 8/5 6/5\n   Wins 1 point\n"


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@x", "'@x"), ("-2", "'-2"), ("007", "'007"), ('Zo\u00eb "Z"', None)],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    printed = CliRunner().invoke(main, ["replay", "--csv", "-"], input=won_by(name)).stdout_bytes
    (row,) = csv.DictReader(printed.decode("utf-8-sig").splitlines())
    assert (row["black"], row["winner"], row["black_score"]) == (cell or name, cell or name, "1")


@pytest.mark.parametrize("suffix", ["mat", "sgf", "txt", "json"])
def test_convert_keeps_the_match_and_its_faults(suffix):
    for source in ("good.mat", "bad.txt"):
        assert convert(source, f"out.{suffix}").exit_code == 0
        before, after = (
            json.loads("".join(run("--json", name)[1]))["files"][0]
            for name in (source, f"out.{suffix}")
        )
        for each in (before, after):
            each["faults"] = [fault["code"] for fault in each["faults"]]
        assert after | {"file": source, "format": before["format"]} == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["good.mat"], "Name the format"),
        (["good.mat", "good.mat"], "OUTPUT is FILE itself"),
        (["garbled.txt", "out.sgf"], "garbled.txt:2: Cannot read"),
    ],
)
def test_convert_refuses(arguments, words, tmp_path):
    outcome = convert(*arguments)
    assert (outcome.exit_code, words in outcome.output) == (2, True)
    assert not (tmp_path / "out.sgf").exists()


COMMANDS = [["replay", "bad.txt"], ["convert", "bad.txt", "--to", "mat"], ["cases"]]


@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda arguments: arguments[0])
def test_a_closed_pipe_is_silent_and_no_verdict(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([BIN / "bgrules", *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")
@pytest.mark.parametrize("arguments", COMMANDS, ids=lambda arguments: arguments[0])
def test_a_full_disk_is_named_and_no_verdict(arguments):
    with Path("/dev/full").open("wb") as full:
        command = [BIN / "bgrules", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2
    assert done.returncode == 2
    assert done.stderr == b"Error: Cannot write the output: No space left on device.\n"


def test_a_name_that_the_terminal_cannot_show_is_escaped():
    done = subprocess.run(
        [BIN / "bgrules", "replay", "-"],
        input=won_by("\u671b\u6708").encode(),
        env={"PYTHONIOENCODING": "latin-1"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout[:17]) == (0, rb"-: \u671b\u6708 1")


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
    assert printed.endswith("unfinished\n3 files, 6 games, 0 faults, 0 warnings\n")


@pytest.mark.parametrize("error", [MemoryError, RecursionError])
def test_a_crash_is_no_verdict(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr("bgrules.operations.records.replay", fail)
    assert CliRunner().invoke(main, ["replay", "-"], input="31: 8/5 6/5").exit_code == 2


@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("out.mat", [], "Game 1\n Ann"),
        ("out.SGF", [], "(;FF[4]GM[6]"),
        ("out.txt", [], "BLACK  "),
        ("out.json", [], '{"valid"'),
        ("out.mat", ["--to", "sgf"], "(;FF[4]GM[6]"),
    ],
)
def test_convert_goes_by_the_outputs_ending_unless_it_is_told(name, flags, start):
    assert convert("good.mat", name, *flags).exit_code == 0
    assert start in Path(name).read_text()


@pytest.mark.parametrize(("stage", "cell"), [("2-1", "'2-1"), ("2", "2"), ("Final", "Final")])
def test_a_round_that_looks_like_a_date_stays_text(stage, cell):
    _, lines = run("--csv", "-", input=f'; [Round "{stage}"]\n1) 31: 8/5 6/5')
    assert [row["round"] for row in csv.DictReader(lines)] == [cell]


@pytest.mark.parametrize(
    "command",
    [
        ["replay"],
        ["replay", "--csv"],
        ["replay", "--json"],
        ["positions"],
        ["convert", "--to", "mat"],
    ],
)
def test_every_command_reads_a_file_in_the_charset_that_it_is_given(command):
    Path("names.mat").write_text("Game 1\nЯ : 0   Bo : 0\n1) 31: 8/5 6/5", encoding="koi8-r")
    assert "Я" in CliRunner().invoke(main, [*command, "--charset", "koi8-r", "names.mat"]).stdout


@pytest.mark.parametrize(
    "command",
    [["replay"], ["replay", "--csv"], ["replay", "--json"], ["positions"], ["positions", "--json"]],
)
def test_every_form_of_output_has_the_same_exit_statuses(command):
    files = ("good.mat", "bad.txt", "garbled.txt")
    assert [CliRunner().invoke(main, [*command, name]).exit_code for name in files] == [0, 1, 2]
