"""What `bgrules grade` says, and how it treats an engine that misbehaves."""

import json
import os
import re
import sys

import pytest
from click.testing import CliRunner

from bgrules.cli import main
from tests.support.grading import ENGINE, grade, verdict
from tests.support.processes import wait_until

FEW = ("--cases", "200")


def test_a_correct_engine_passes_every_rule():
    status, report = verdict(*FEW, engine=ENGINE)
    assert (status, report["agrees"], report["faults"]) == (0, True, [])
    assert [each["verdict"] for each in report["rules"]] == ["pass"] * 17


def test_a_fault_is_shown_on_a_small_position_with_its_rule():
    done = grade(*FEW, engine=[*ENGINE, "higher_die_or_nothing"])
    assert done.returncode == 1
    for words in ("higher_die: If either die", "Black (X)", "XGID=", "Missing:  "):
        assert words in done.stdout
    assert min(map(int, re.findall(r"(\d+) off", done.stdout))) >= 10


def test_two_faults_are_told_apart():
    _, report = verdict("--cases", "600", engine=[*ENGINE, "bar_holds_one", "home_is_checked_once"])
    assert {fault["rule"] for fault in report["faults"]} == {"hits", "bear_off_same_turn"}


@pytest.mark.parametrize(
    ("view", "code"), [("mirrored", "mirrored"), ("flipped", "flipped"), ("gnubg", "other_layout")]
)
def test_an_engine_that_only_sees_the_board_otherwise_is_told_so(view, code):
    status, report = verdict(*FEW, engine=[*ENGINE, view])
    assert (status, report["hint"]["code"], report["faults"]) == (1, code, [])


def test_a_mirrored_engine_is_still_graded():
    _, report = verdict(*FEW, engine=[*ENGINE, "mirrored", "doublets_whole_or_not_at_all"])
    assert (report["hint"]["code"], report["faults"][0]["rule"]) == ("mirrored", "partial_doublets")


@pytest.mark.parametrize(
    ("script", "code", "words"),
    [
        ("input(); [][0]", "crashed", "IndexError"),
        ("import os; input(); os.abort()", "crashed", "signal 6"),
        ("input(); input()", "timed_out", "flush"),
        ("while True: print('x' * 9999, end='')", "flooded", "32 MiB"),
        ("while True: print('{\"boards\": []}')", "flooded", "more than one line"),
        ("print('Engine 1.0 \x1b[2J', flush=True); input()", "bad_answer", "`Engine 1.0 \\x1b[2J`"),
        ("input(); print('{\"moves\": []}')", "bad_answer", "/boards: Is required"),
        ("input(); print('{\"boards\": [[[0], [0]]]}')", "bad_answer", "flat list"),
        ("input(); print('{\"boards\": [[0, 1]]}')", "bad_answer", "board of 2 numbers"),
    ],
)
def test_an_engine_that_cannot_be_graded(script, code, words):
    done = grade("--json", "--timeout", "2", engine=[sys.executable, "-c", script])
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (2, code)
    assert words in done.stderr
    assert "XGID=" in done.stderr


def test_a_command_that_does_not_exist():
    done = grade(engine=["no-such-engine"])
    assert done.returncode == 2
    assert done.stderr.endswith("Error: Cannot start no-such-engine: No such file or directory.\n")


def test_an_engine_may_write_any_amount_to_standard_error():
    chatty = f"import runpy, sys; sys.stderr.write('x' * 10**7); runpy.run_path('{ENGINE[1]}', None, '__main__')"  # noqa: E501
    assert grade(*FEW, engine=[sys.executable, "-c", chatty]).returncode == 0


def test_a_hanging_engine_is_ended_with_its_children(tmp_path):
    script = (
        f"(while echo >> {tmp_path}/beat; do sleep 0.05; done) & echo $! > {tmp_path}/pid; wait"
    )
    assert grade("--timeout", "1", engine=["sh", "-c", script]).returncode == 2

    def is_gone():
        state = os.popen(f"ps -o stat= -p {(tmp_path / 'pid').read_text()}").read()
        return state.strip()[:1] in ("", "Z")

    assert wait_until(is_gone, "the engine's child to end", seconds=10)


def test_the_cases_command_prints_what_the_service_lists(api):
    options = {"topic": "moves", "layout": "pgx", "seed": 7, "count": 30}
    printed = CliRunner().invoke(main, ["cases", *(f"--{k}={v}" for k, v in options.items())])
    listed = api.http.get("/v1/cases", query_string=options).json["cases"]
    assert [*map(json.loads, printed.output.splitlines())] == listed
