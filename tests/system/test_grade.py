"""`bgrules grade` with its default settings, on engines with a planted fault and on real ones."""

import random
import sys

import pytest

from tests.grading import engine
from tests.support.arrays import wildbg
from tests.support.grading import ENGINE, verdict
from tests.support.processes import ROOT
from tests.support.sampling import distinct_played_boards, roll

RULE_BROKEN = {
    "moves": {
        "moves_from_the_bar_are_optional": "entry",
        "one_entry_frees_the_rest": "entry",
        "enters_one_point_short": "entry",
        "only_two_checkers_block": "blocks",
        "five_on_a_point": "movement",
        "hit_checkers_vanish": "hits",
        "bar_holds_one": "hits",
        "paths_are_one_play": "hits_on_the_way",
        "higher_die_first": "either_order",
        "dead_ends_count": "both_dice",
        "either_die": "higher_die",
        "lower_die": "higher_die",
        "higher_die_or_nothing": "higher_die",
        "doublets_are_two": "doublets",
        "room_for_256_plays": "doublets",
        "doublets_whole_or_not_at_all": "partial_doublets",
        "home_reaches_the_seven": "bear_off",
        "home_is_checked_once": "bear_off_same_turn",
        "exact_dice_only": "bear_off_high_die",
        "opponents_count_as_higher": "bear_off_high_die",
        "high_die_from_any_point": "bear_off_gaps",
        "no_bear_off_under_contact": "bear_off_contact",
        "wins_at_once": "last_checker",
        "needs_every_die_to_win": "last_checker",
    },
    "cube": {
        "anyone_may_double": "cube_rights",
        "limit_is_always_64": "cube_limit",
        "no_crawford": "crawford",
        "crawford_lasts": "post_crawford",
        "no_dead_cube": "dead_cube",
    },
    "result": {
        "mover_wins": "winner",
        "bar_point_is_home": "backgammon",
        "bar_is_forgotten": "backgammon",
        "backgammon_with_one_off": "backgammon",
        "gammons_are_added": "cube_value",
        "no_jacoby": "jacoby",
        "jacoby_by_value": "jacoby",
        "points_are_capped": "match_points",
    },
}


@pytest.mark.parametrize(
    ("topic", "fault"), [(topic, fault) for topic, each in RULE_BROKEN.items() for fault in each]
)
def test_a_planted_fault_is_caught_and_its_rule_is_named_first(topic, fault):
    status, report = verdict("--topic", topic, engine=[*ENGINE, fault])
    assert (status, report["faults"][0]["rule"]) == (1, RULE_BROKEN[topic][fault])


@pytest.mark.parametrize("topic", RULE_BROKEN)
def test_a_correct_engine_passes(topic):
    status, report = verdict("--topic", topic, engine=ENGINE)
    assert (status, report["agrees"], report["cases"]) == (0, True, 3000)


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
