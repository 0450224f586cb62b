"""`bgrules grade` with its default settings, on engines with a planted fault and on real ones."""

import random
import shutil
import sys

import pytest

from bgrules.grading.rulebook import RULES
from tests.grading import engine
from tests.support.arrays import wildbg
from tests.support.grading import ENGINE, FRAME, REMEMBERER, STEPPER, verdict
from tests.support.processes import ROOT
from tests.support.sampling import distinct_played_boards, roll

RULE_BROKEN = {
    "moves": {
        "moves_from_the_bar_are_optional": "entry",
        "one_entry_frees_the_rest": "entry",
        "enters_one_point_short": "entry",
        "only_two_checkers_block": "blocks",
        "five_on_a_point": None,
        "hit_checkers_vanish": "hits",
        "bar_holds_one": "hits",
        "paths_are_one_play": "hits_on_the_way",
        "higher_die_first": None,
        "dead_ends_count": "both_dice",
        "either_die": "higher_die",
        "lower_die": "higher_die",
        "lone_lower": "higher_die",
        "higher_die_or_nothing": "higher_die",
        "doublets_are_two": "doublets",
        "doublets_may_stop": "doublets",
        "room_for_256_plays": None,
        "doublets_whole_or_not_at_all": "partial_doublets",
        "home_reaches_the_seven": "bear_off",
        "home_is_checked_once": "bear_off_same_turn",
        "exact_dice_only": "bear_off_high_die",
        "opponents_count_as_higher": "bear_off_contact",
        "high_die_from_any_point": "bear_off_gaps",
        "no_bear_off_under_contact": "bear_off_contact",
        "wins_at_once": "last_checker",
        "needs_every_die_to_win": "last_checker",
        "last_checker_skips_the_hit": "last_checker",
        "ends_at_14_off": "last_checker",
        "bears_off_a_16th": "last_checker",
        "doublets_bear_off_in_order": None,
        "sign_error": None,
    },
    "cube": {
        "anyone_may_double": "cube_rights",
        "limit_is_always_64": "cube_limit",
        "no_crawford": "crawford",
        "crawford_lasts": "post_crawford",
        "no_dead_cube": "dead_cube",
        "dead_for_both": "dead_cube",
    },
    "result": {
        "mover_wins": "winner",
        "bar_point_is_home": "backgammon",
        "bar_is_forgotten": "backgammon",
        "backgammon_with_one_off": "backgammon",
        "gammons_are_added": None,
        "no_jacoby": "jacoby",
        "jacoby_by_value": "jacoby",
        "points_are_capped": "match_points",
        "knows_no_options": "jacoby",
        "always_jacoby": "jacoby",
        "no_gammons": "gammon",
        "gammon_with_one_off": "gammon",
    },
}
RULE_BROKEN_BY_A_JUDGE = {
    "any_die": "movement",
    "dice_are_reused": "movement",
    "third_step": "movement",
    "empty_points": "movement",
    "moves_any_checker": "movement",
    "either_direction": "movement",
    "five_on_a_point": None,
    "bar_is_optional": "entry",
    "one_entry_is_enough": "entry",
    "entry_ignores_blocks": "entry",
    "no_blocks": "blocks",
    "only_two_block": "blocks",
    "blots_block": "hits",
    "hit_checkers_vanish": "hits",
    "higher_die_first": "either_order",
    "dice_in_order": "either_order",
    "dead_ends": "both_dice",
    "ends_at_any_time": "both_dice",
    "either_die": "higher_die",
    "lone_lower": "higher_die",
    "doublets_are_two": "doublets",
    "doublets_are_five": "doublets",
    "doublets_may_stop": "doublets",
    "may_pass": "no_move",
    "never_passes": "no_move",
    "bears_off_early": "bear_off",
    "home_reaches_the_seven": "bear_off",
    "home_is_checked_once": "bear_off_same_turn",
    "exact_dice_only": "bear_off_high_die",
    "high_die_from_any_point": "bear_off_gaps",
    "only_the_highest_bears_off": "bear_off_gaps",
    "no_bear_off_under_contact": "bear_off_contact",
    "needs_every_die": "last_checker",
    "ends_at_14_off": "last_checker",
    "wins_at_once": "last_checker",
    "white:bar_is_optional": "entry",
    "white:home_reaches_the_seven": "bear_off",
    "white:either_direction": "movement",
    "black:exact_dice_only": "bear_off_high_die",
    "black:only_two_block": "blocks",
}
OPTIONS_NEEDED = {
    "limit_is_always_64": '{"max_cube": 8}',
    "no_jacoby": '{"jacoby": true}',
    "knows_no_options": '{"jacoby": true}',
    "jacoby_by_value": '{"jacoby": true, "automatic_doubles": 2}',
}
FAULTS_OF_MEMORY = [
    *("home_is_noted_once", "bearing_off_is_noted_once", "one_home_flag_for_both"),
    *("a_hit_ends_bearing_off", "highest_point_is_kept", "hits_are_not_noted", "bar_flag_stays"),
    *("made_points_are_not_noted", "broken_points_still_block", "hit_checkers_stay"),
    *("unplayed_dice_stay", "doublet_flag_stays", "forced_die_stays", "pass_flag_stays"),
]


@pytest.mark.parametrize(
    ("topic", "fault"), [(topic, fault) for topic, each in RULE_BROKEN.items() for fault in each]
)
def test_a_planted_fault_is_caught_and_its_rule_is_named_first(topic, fault):
    options = ["--rules", OPTIONS_NEEDED[fault]] if fault in OPTIONS_NEEDED else []
    status, report = verdict("--topic", topic, *options, engine=[*ENGINE, fault])
    assert (status, report["faults"][0]["rule"]) == (1, RULE_BROKEN[topic][fault])
    assert {each["rule"] for each in report["faults"]} <= {RULE_BROKEN[topic][fault], None}


@pytest.mark.parametrize(("fault", "rule"), RULE_BROKEN_BY_A_JUDGE.items())
def test_so_is_the_fault_of_an_engine_that_moves_one_die_at_a_time(fault, rule):
    colour = fault.rpartition(":")[0] or None
    options = ["--topic", "judge", *(["--frame", FRAME] if colour else [])]
    status, report = verdict(*options, engine=[*STEPPER, fault])
    (own,) = (each for each in report["faults"] if each["rule"] == rule)
    assert (status, own["colour"], own is report["faults"][0] or not rule) == (1, colour, True)
    # An engine that misses a step lets a turn end early. Nothing else is held against it.
    assert {each["symptom"] for each in report["faults"] if each is not own} <= {"accepts"}


@pytest.mark.parametrize("topic", RULES)
def test_a_correct_engine_passes(topic):
    right = {"judge": STEPPER, "game": REMEMBERER}.get(topic, ENGINE)
    status, report = verdict("--topic", topic, engine=right)
    passed = {each["rule"] for each in report["rules"] if each["verdict"] == "pass"}
    assert passed == RULES[topic].keys() - {"jacoby", "next_game"}
    assert (status, report["agrees"], report["cases"]) == (0, True, 3000)


@pytest.mark.parametrize(
    ("topic", "engine"),
    [
        ("judge", [*STEPPER, "wins_with_the_higher_die"]),
        ("judge", [*STEPPER, "wins_with_both_dice"]),
        ("judge", [*STEPPER, "ends_by_the_board"]),
        ("judge", [*STEPPER, "reads_no_target"]),
        ("judge", [*STEPPER, "reads_no_die"]),
        ("judge", [*STEPPER, "smallest_die_bears_off"]),
        ("game", [*REMEMBERER, "smallest_die_bears_off"]),
        ("game", [*REMEMBERER, "wins_with_the_higher_die", "wins_with_both_dice", "reads_no_die"]),
        ("game", [*REMEMBERER, "reads_no_target"]),
        ("moves", [*ENGINE, "repeats_itself"]),
        ("moves", [*ENGINE, "passes_with_the_board"]),
        ("result", [*ENGINE, "knows_no_options"]),
        ("cube", [*ENGINE, "limit_is_always_64"]),
    ],
    ids=lambda each: each if isinstance(each, str) else each[-1],
)
def test_so_does_one_that_differs_where_the_rules_leave_room(topic, engine):
    status, report = verdict("--topic", topic, engine=engine)
    assert (status, {each["verdict"] for each in report["rules"]}) == (0, {"pass"})


@pytest.mark.parametrize("fault", FAULTS_OF_MEMORY)
def test_a_fault_of_memory_passes_judge_and_fails_game(fault):
    assert verdict("--topic", "judge", "--cases", "600", engine=[*REMEMBERER, fault])[0] == 0
    status, report = verdict("--topic", "game", engine=[*REMEMBERER, fault])
    assert (status, report["faults"][0]["right_without_before"]) == (1, True)


def test_some_of_the_faults_show_in_under_one_played_position_in_a_thousand(monkeypatch):
    rng = random.Random(1)
    turns = [(tuple(wildbg(board)), roll(rng)) for board in distinct_played_boards(rng, 10_000)]
    right = [engine.results(*turn) for turn in turns]
    for fault in ("either_die", "lower_die", "wins_at_once"):
        monkeypatch.setattr(engine, "PLANTED", {fault})
        wrong = sum(engine.results(*turn) != each for turn, each in zip(turns, right, strict=True))
        assert 0 < wrong < 10, fault


@pytest.mark.parametrize(("name", "layout"), [("gnubg_nn", "gnubg"), ("open_spiel", "wildbg")])
def test_a_real_engine_agrees(name, layout):
    adapter = [sys.executable, ROOT / "docs" / "examples" / f"grade_{name}.py"]
    status, report = verdict("--layout", layout, engine=adapter)
    assert (status, report["agrees"], report["cases"]) == (0, True, 3000)


def test_the_manuals_javascript_adapter(program, tmp_path):
    for source in (FRAME.with_name("adapter.mjs"), ROOT / "tests" / "grading" / "my_engine.mjs"):
        shutil.copy(source, tmp_path)
    options, adapter = (
        ["--topic", "judge", "--frame", FRAME],
        [program("node"), tmp_path / "adapter.mjs"],
    )
    assert verdict(*options, engine=adapter)[1]["faults"][0]["rule"] in ("both_dice", "higher_die")
    assert verdict(*options, "--skip", "both_dice", "--skip", "higher_die", engine=adapter)[0] == 0
