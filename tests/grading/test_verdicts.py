"""No right engine is accused, no broken rule passes, and no kind of wrong answer goes unsaid."""

from xml.etree import ElementTree

import pytest

from tests.support.grading import ENGINE, STEPPER, grade, verdict

LAST_CHECKER = ("--topic", "judge", "--rule", "last_checker", "--cases", "400")


@pytest.mark.parametrize("habit", ["wins_with_the_higher_die", "wins_with_both_dice"])
def test_the_last_checker_is_asked_only_where_engines_agree(habit):
    assert verdict(*LAST_CHECKER, engine=[*STEPPER, habit])[0] == 0


def test_a_rule_behind_another_fault_does_not_pass(tmp_path):
    options = ("--topic", "judge", "--cases", "600", "--junit", tmp_path / "junit.xml")
    engine = [*STEPPER, "dead_ends", "either_die"]
    verdicts = {it["rule"]: it["verdict"] for it in verdict(*options, engine=engine)[1]["rules"]}
    assert {verdicts["both_dice"], verdicts["higher_die"]} <= {"fail", "not_shown"}
    assert verdicts["bear_off_high_die"] == "pass"
    tests = {test.get("name"): test for test in ElementTree.parse(tmp_path / "junit.xml").getroot()}
    assert [len(tests[rule]) for rule in ("both_dice", "higher_die", "hits")] == [1, 1, 0]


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
