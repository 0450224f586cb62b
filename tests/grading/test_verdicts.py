"""No right engine is accused, no broken rule passes, and no kind of wrong answer goes unsaid."""

import re
import sys
from itertools import islice
from xml.etree import ElementTree

import pytest

import bgrules
from bgrules import Rules
from bgrules.grading.blame import passes
from bgrules.grading.cases import Selection, hard_cases
from bgrules.grading.rulebook import TOPIC_OF
from tests.support.grading import ENGINE, STEPPER, grade, verdict

LAST_CHECKER = ("--topic", "judge", "--rule", "last_checker", "--cases", "400")


@pytest.mark.parametrize("habit", ["wins_with_the_higher_die", "wins_with_both_dice"])
def test_the_last_checker_is_asked_only_where_engines_agree(habit):
    assert verdict(*LAST_CHECKER, engine=[*STEPPER, habit])[0] == 0


def test_a_rule_behind_another_fault_does_not_pass(tmp_path):
    options = ("--topic", "judge", "--cases", "600", "--junit", tmp_path / "junit.xml")
    engine = [*STEPPER, "dead_ends", "either_die"]
    verdicts = {it["rule"]: it["verdict"] for it in verdict(*options, engine=engine)[1]["rules"]}
    assert (verdicts["both_dice"], verdicts["higher_die"]) == ("fail", "fail")
    assert (verdicts["doublets"], verdicts["movement"]) == ("pass", "pass")
    tests = {test.get("name"): test for test in ElementTree.parse(tmp_path / "junit.xml").getroot()}
    assert [len(tests[rule]) for rule in ("both_dice", "higher_die", "doublets")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("topic", "engine"),
    [("judge", [*STEPPER, "dead_ends"]), ("moves", [*ENGINE, "dead_ends_count"])],
)
def test_an_accepted_play_fails_its_rule_beside_a_larger_fault(topic, engine):
    _, report = verdict(
        "--topic", topic, "--cases", "500", engine=[*engine, "exact_dice_only", "either_die"]
    )
    failed = {each["rule"] for each in report["rules"] if each["verdict"] == "fail"}
    assert failed >= {"bear_off_high_die", "both_dice", "higher_die"}


def test_a_doublet_that_stops_early_is_not_about_the_last_checker():
    _, report = verdict("--cases", "300", engine=[*ENGINE, "doublets_may_stop"])
    assert [fault["rule"] for fault in report["faults"]] == ["doublets"]


def test_a_block_that_is_ignored_only_on_entering_fails_the_narrower_rule():
    for fault, rule in (("entry_ignores_blocks", "entry"), ("no_blocks", "blocks")):
        _, report = verdict("--topic", "judge", "--cases", "200", engine=[*STEPPER, fault])
        assert [each["rule"] for each in report["faults"]] == [rule]


def test_a_fault_of_money_play_alone_is_said_to_be_one():
    _, report = verdict(
        "--topic", "cube", "--cases", "800", engine=[*ENGINE, "anyone_may_double_for_money"]
    )
    (fault,) = report["faults"]
    assert (fault["rule"], "is a money game" in fault["summary"]) == ("cube_rights", True)


@pytest.mark.parametrize("habit", ["positive_bar", "answers_with_a_positive_bar"])
def test_the_wrong_sign_on_the_bar_is_a_hint_and_fails_no_rule(habit):
    status, report = verdict("--cases", "100", engine=[*ENGINE, habit])
    assert (status, report["hint"]["code"], report["faults"]) == (1, "bar_sign", [])


NEXT_GAME = ("--rule", "next_game", "--cases", "300")


def test_what_follows_a_game_is_graded_only_when_it_is_asked_for():
    engine = [*ENGINE, "no_crawford_after_a_pass"]
    assert verdict("--topic", "result", "--cases", "200", engine=engine)[0] == 0
    assert verdict(*NEXT_GAME, engine=ENGINE)[0] == 0
    status, report = verdict(*NEXT_GAME, engine=engine)
    assert (status, [fault["rule"] for fault in report["faults"]]) == (1, ["next_game"])
    assert report["faults"][0]["expected"]["crawford"] is True


def test_an_answer_without_the_next_game_is_told_what_to_add():
    done = grade(*NEXT_GAME, engine=[*ENGINE, "knows_no_next_game"])
    assert (done.returncode, '"score" and "crawford"' in done.stderr) == (2, True)


def test_a_rule_whose_cases_all_meet_a_fault_is_not_shown(tmp_path):
    options = ("--topic", "judge", "--cases", "400", "--junit", tmp_path / "junit.xml")
    printed = grade(*options, engine=[*STEPPER, "doublets_are_two"]).stdout
    assert "partial_doublets" in printed.partition("not shown: ")[2].partition("\n\n")[0]
    skipped = ElementTree.parse(tmp_path / "junit.xml").findall("testcase[skipped]")
    assert "partial_doublets" in [test.get("name") for test in skipped]


@pytest.mark.parametrize(("topic", "engine"), [("moves", ENGINE), ("judge", STEPPER)])
def test_the_lower_die_with_a_lone_checker_is_not_about_the_last_checker(topic, engine):
    options = ("--topic", topic, "--rule", "higher_die", "--rule", "last_checker", "--cases", "600")
    _, report = verdict(*options, engine=[*engine, "lone_lower"])
    assert [fault["rule"] for fault in report["faults"]] == ["higher_die"]


def test_each_kind_of_wrong_answer_has_a_count_and_an_example():
    engine = [*STEPPER, "ends_at_14_off", "needs_every_die", "bears_off_a_16th"]
    _, report = verdict(*LAST_CHECKER, engine=engine)
    kinds = [kind for fault in report["faults"] for kind in (fault, *fault["also"])]
    assert {kind["symptom"] for kind in kinds} == {"accepts", "refuses", "impossible_board"}
    printed = " ".join(grade(*LAST_CHECKER, engine=engine).stdout.split())
    assert all(kind["summary"] in printed and kind["xgid"] in printed for kind in kinds)


def test_an_example_names_a_die_that_its_step_does_not_show():
    options = ("--topic", "judge", "--rule", "bear_off_high_die", "--cases", "50")
    assert "/off (with a " in grade(*options, engine=[*STEPPER, "exact_dice_only"]).stdout


def test_skipping_both_dice_leaves_out_every_play_that_stops_short():
    asked = islice(hard_cases(Selection("judge", skip=["both_dice"], rules=["last_checker"])), 60)
    assert not any(case.is_near_miss and case.offence.rule != "higher_die" for case in asked)


def verdicts_of(*options, engine):
    status, report = verdict(*options, "--cases", "300", engine=engine)
    return status, {each["rule"]: each["verdict"] for each in report["rules"]}


def test_an_engine_without_gammons_has_not_shown_backgammons():
    engine = [*ENGINE, "no_gammons"]
    status, verdicts = verdicts_of("--topic", "result", engine=engine)
    assert (status, verdicts["gammon"], verdicts["backgammon"]) == (1, "fail", "not_shown")
    options = ("--topic", "result", "--skip", "gammon")
    status, verdicts = verdicts_of(*options, engine=engine)
    assert (status, "gammon" in verdicts, verdicts["backgammon"]) == (0, False, "not_shown")
    assert re.search("backgammon .* not shown", grade(*options, "--cases=99", engine=engine).stdout)


def test_a_skipped_rule_is_not_named_for_a_fault_either():
    options = ("--topic", "result", "--skip", "gammon", "--cases", "300")
    status, report = verdict(*options, engine=[*ENGINE, "gammon_with_one_off"])
    assert (status, "gammon" in [fault["rule"] for fault in report["faults"]]) == (1, False)


@pytest.mark.parametrize("more", [[], ["no_gammons"]])
def test_a_passed_double_that_goes_to_the_passer_fails_winner(more):
    status, report = verdict(*NEXT_GAME, engine=[*ENGINE, "passer_wins", *more])
    (fault,) = (each for each in report["faults"] if each["rule"] == "winner")
    assert (status, "wrong winner" in fault["summary"]) == (1, True)


@pytest.mark.parametrize("topic", ["moves", "judge"])
def test_no_rule_is_guessed_without_right_answers_to_cases_that_lack_it(topic):
    options = ("--topic", topic, "--rule", "higher_die")
    engine = [*ENGINE, "higher_die_first"] if topic == "moves" else [*STEPPER, "only_in_order"]
    status, verdicts = verdicts_of(*options, engine=engine)
    assert (status, verdicts["blocks"], verdicts["higher_die"] != "pass") == (1, "not_shown", True)


def test_two_checkers_may_come_off_with_the_dice_named_either_way():
    options = ("--topic", "judge", "--rule", "bear_off_high_die")
    status, verdicts = verdicts_of(*options, engine=[*STEPPER, "smallest_die_bears_off"])
    assert (status, verdicts["bear_off_high_die"]) == (0, "pass")


@pytest.mark.parametrize(
    ("rules", "rule"), [({"dead_cube": False}, "dead_cube"), ({"backgammon": "none"}, "backgammon")]
)
def test_a_rule_that_no_case_needs_does_not_pass(rules, rule):
    cases = list(islice(hard_cases(Selection(TOPIC_OF[rule], options=Rules(**rules))), 100))
    assert (any(rule in case.rules for case in cases), passes(rule, [], cases)) == (True, False)


def test_an_unanswered_case_without_an_xgid_is_shown_by_its_question():
    script = "import sys\nfor line in sys.stdin: print('?', flush=True)"
    printed = grade("--rule", "next_game", engine=[sys.executable, "-c", script]).stderr
    assert ("None (" in printed, '\n  {"position":' in printed) == (False, True)


def test_a_play_that_stops_after_a_bear_off_is_explained_as_too_short():
    board, stopped = ([0, 1, 1, 0, on_the_4, *[0] * 19, -2, 0] for on_the_4 in (2, 1))
    (illegal,) = bgrules.compare(board, (5, 1), [stopped], "wildbg").illegal
    assert illegal.code == "must_play_more_dice"
