"""What `bgrules grade` says, and how it treats an engine that misbehaves."""

import json
import os
import re
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import bgrules
from bgrules.cli import main
from tests.support.grading import ENGINE, FRAME, grade, verdict
from tests.support.processes import wait_until

FEW = ("--cases", "200")


def test_a_correct_engine_passes_every_rule():
    status, report = verdict(*FEW, engine=ENGINE)
    assert (status, report["agrees"], report["faults"]) == (0, True, [])
    assert [each["verdict"] for each in report["rules"]] == ["pass"] * 17


def test_a_fault_is_shown_on_a_small_position_with_its_rule():
    done = grade("--cases", "500", engine=[*ENGINE, "higher_die_or_nothing"])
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
    done = grade(
        "--json",
        "--timeout",
        "1" if code == "timed_out" else "10",
        engine=[sys.executable, "-c", script],
    )
    assert (done.returncode, json.loads(done.stdout)["not_answered"][0]["code"]) == (2, code)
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


def test_each_of_several_rules_is_tested():
    rules = ("--rule", "crawford", "--rule", "post_crawford")
    status, report = verdict("--cases", "40", *rules, engine=[*ENGINE, "no_crawford"])
    assert (status, report["faults"][0]["rule"]) == (1, "crawford")


def test_an_engine_is_asked_only_about_the_options_that_it_has():
    options, engine = ("--topic", "result", *FEW), [*ENGINE, "knows_no_options"]
    assert verdict(*options, engine=engine)[0] == 0
    for asked in (("--rule", "jacoby"), ("--rules", '{"jacoby": true}')):
        _, report = verdict(*options, *asked, engine=engine)
        assert [fault["rule"] for fault in report["faults"]] == ["jacoby"]
        assert all(each["disagreements"] <= each["cases"] for each in report["rules"])
    assert verdict(*options, "--skip", "gammon", engine=[*ENGINE, "no_gammons"])[0] == 0


@pytest.mark.parametrize("topic", ["cube", "result"])
@pytest.mark.parametrize(
    "rules", [{"jacoby": True, "max_cube": 8}, {"variant": "hypergammon", "crawford": False}]
)
def test_every_question_has_just_the_options_given(topic, rules):
    for case in bgrules.cases(topic, rules=rules, count=40):
        assert bgrules.Position.from_json(case["question"]["position"]).rules == bgrules.Rules(
            **rules
        )


def test_every_topic_takes_a_frame():
    frame = bgrules.Frame(**json.loads(FRAME.read_text()))
    for case in bgrules.cases("moves", frame=frame, count=17):
        asked = case["question"]
        moves = bgrules.Position.from_fixed(asked["board"], frame, asked["turn"]).moves(
            asked["dice"]
        )
        assert case["answer"]["boards"] == [move.position.to_fixed(frame) for move in moves]
    for topic in ("cube", "result"):
        (asked,) = (case["question"] for case in bgrules.cases(topic, frame=frame, count=1))
        assert (len(asked["position"]["board"]["points"]), asked["turn"]) == (
            24,
            asked["position"]["turn"],
        )


@pytest.mark.parametrize(
    ("fault", "said", "unsaid"),
    [
        ("last_checker_skips_the_hit", "last_checker: ", "hits_on_the_way: "),
        ("bears_off_a_16th", "That is an impossible board.", "bear_off_contact: "),
        ("ends_at_14_off", "gets these rules wrong: last_checker.", "both_dice: "),
        ("doublets_bear_off_in_order", "Each missing play bears off", "A doublet is four steps"),
        ("sign_error", "boards are not boards", "rules wrong"),
    ],
)
def test_a_rule_is_named_only_where_the_evidence_singles_it_out(fault, said, unsaid):
    cases = "1500" if fault == "last_checker_skips_the_hit" else "700"
    printed = " ".join(grade("--cases", cases, engine=[*ENGINE, fault]).stdout.split())
    assert (said in printed, unsaid in printed, 'Answered: {"boards": ' in printed) == (
        True,
        False,
        True,
    )


def test_a_bad_answer_is_shown_as_it_was_written():
    script = 'input(); print(\'{"winner": ""}\')'
    done = grade("--topic", "result", engine=[sys.executable, "-c", script])
    assert (done.returncode, '`{"winner": ""}`' in done.stderr) == (2, True)


def crashing(every):
    """An engine with a fault, which also dies after every so many answers."""
    run = f"runpy.run_path('{ENGINE[1]}', None, '__main__')"
    script = (
        f"import itertools, runpy, sys; sys.stdin = itertools.islice(sys.stdin, {every}); {run}"
    )
    return [sys.executable, "-c", script, "hit_checkers_vanish"]


def test_it_goes_on_after_a_crash_and_writes_its_files(tmp_path):
    files = ("--junit", tmp_path / "junit.xml", "--failures", tmp_path / "failures.jsonl")
    status, report = verdict(*FEW, *files, engine=crashing(60))
    assert (status, report["cases"], len(report["not_answered"])) == (2, 198, 2)
    assert report["faults"][0]["rule"] == "hits"

    suite = ElementTree.parse(tmp_path / "junit.xml").getroot()
    outcomes = {test.get("name"): [each.tag for each in test] for test in suite}
    assert (outcomes["hits"], outcomes["entry"], outcomes["answers"]) == (
        ["failure"],
        ["skipped"],
        ["error"],
    )
    *wrong, _, crash = map(json.loads, (tmp_path / "failures.jsonl").read_text().splitlines())
    assert (len(wrong), crash["error"]["code"]) == (report["faults"][0]["disagreements"], "crashed")
    assert all(json.loads(each["answered"]) != each["answer"] for each in wrong)


def test_it_starts_an_engine_again_ten_times_at_most():
    status, report = verdict(*FEW, engine=crashing(5))
    assert (status, len(report["not_answered"])) == (2, 11)
    assert 50 <= report["cases"] < 60


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--rules", '{"jacobi": true}'], "jacobi: Unknown field"),
        (["--rules", "jacoby"], "Cannot read it as JSON"),
        (["--frame", "-"], "not the standard opening"),
        (["--frame", FRAME, "--layout", "pgx"], "not both"),
        (["--rule", "entry", "--rule", "crawford"], 'is of the topic "cube"'),
        (["--rule", "jacoby", "--rules", "{}"], "No case is left"),
    ],
)
def test_bad_options_are_named(options, words):
    frame = json.dumps({"start": [0] * 24, "first_point": 0})
    outcome = CliRunner().invoke(main, ["cases", *map(str, options)], input=frame)
    assert (outcome.exit_code, words in outcome.output) == (2, True)


def test_an_engine_that_has_never_answered_is_started_again_twice():
    status, report = verdict(*FEW, engine=crashing(0))
    assert (status, len(report["not_answered"])) == (2, 3)


def test_by_default_it_asks_3000_questions_and_waits_10_seconds_for_each():
    with main.get_command(None, "grade").make_context("grade", []) as context:
        assert (context.params["count"], context.params["timeout"]) == (3000, 10)
