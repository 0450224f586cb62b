"""Each optional argument of the library has its default, and changes what the manual says."""

import json

import pytest
from click.testing import CliRunner

import bgrules
from bgrules import Frame, Names, Position, Score
from bgrules.cli import main
from tests.support.arrays import LAYOUTS
from tests.support.boards import START, position, sides_of
from tests.support.frames import App
from tests.support.grading import FRAME
from tests.support.matches import KEY
from tests.support.rules import at, refused

APP = App("black", 0)
OWN = Frame(**APP.frame)
SIDES = sides_of(position(), "black")
WITH_DICE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:6"


def test_a_start_is_blacks_opening_for_money_unless_it_says_otherwise():
    assert Position.start().to_json() == at(opening=True).to_json()
    other = Position.start("white", match=7, rules={"max_cube": 2}, opening=False)
    assert other == at(turn="white", match={"length": 7}, rules={"max_cube": 2})


@pytest.mark.parametrize(
    "make",
    [
        lambda **given: Position.from_array(LAYOUTS["gnubg"](SIDES), "gnubg", **given),
        lambda **given: Position.from_fixed(APP.board(SIDES, "black"), OWN, "black", **given),
    ],
    ids=["array", "fixed"],
)
@pytest.mark.parametrize(
    "stakes",
    [
        {},
        {"cube": {"value": 2, "owner": "white"}},
        {"match": {"length": 5}},
        {"rules": {"jacoby": True}},
        {"opening": True},
    ],
    ids=str,
)
def test_a_board_takes_its_stakes(make, stakes):
    assert make(**stakes) == at(**stakes)


@pytest.mark.parametrize(
    ("read", "text"), [(Position.parse, WITH_DICE), (Position.from_json, position())]
)
def test_rules_override_what_is_read(read, text):
    assert read(text, rules={"beavers": 2}) == at(rules={"beavers": 2})


def test_an_ids_dice_are_given_beside_its_position_and_written_again():
    assert Position.parse_with_dice(WITH_DICE) == (at(), (3, 1))
    assert (Position.parse(WITH_DICE).dice, at().to_id(dice=(3, 1))) == (None, WITH_DICE)


def test_an_id_that_can_be_read_in_two_ways_is_a_python_warning():
    with pytest.warns(UserWarning, match="max_cube"):
        assert Position.parse(WITH_DICE[:-1] + "0").rules.max_cube == 1


@pytest.mark.parametrize("name", ["xgid", "gnubg_id", "fibs", "ogid", "snowie"])
def test_an_id_is_none_for_an_offer_to_resign(name):
    assert at(resignation={"player": "black", "kind": "single"}).to_id(name) is None


def test_nobody_doubles_once_the_dice_are_given():
    assert (at().cube_status().reason, at().cube_status((3, 1)).reason) == (None, "already_rolled")


def test_a_positions_own_dice_serve_every_call():
    rolled = at(dice=[6, 5])
    assert (len(rolled.moves()), rolled.graph().dice) == (7, (6, 5))
    assert rolled.play(None, "24/13").notation == "24/13"
    assert [step.end for step in rolled.next_steps(None, [(24, 18)])][:1] == [13]
    assert ":65:" in rolled.to_id()


def test_start_game_and_act_have_fixed_only_with_a_frame():
    game = bgrules.start_game(opening_rolls=[(6, 5)], frame=OWN)
    moved = game.position.act("black", "move", game.dice, steps=[(0, 11)], frame=OWN)
    after = sides_of(position({24: 1, 13: 6, 8: 3, 6: 5}, START), "black")
    assert game.fixed["board"] == APP.board(SIDES, "black")
    assert moved.fixed["board"] == APP.board(after, "black")
    assert (bgrules.start_game().fixed, at().act("black", "double").fixed) == (None, None)


def test_roll_dice_rolls_every_face():
    assert {die for _ in range(200) for die in bgrules.roll_dice()} == {1, 2, 3, 4, 5, 6}


def test_a_match_takes_the_librarys_own_values():
    match = bgrules.start_match(
        KEY, 5, players=Names("Ann", "Bo"), score=Score(4, 1), crawford=False
    )
    replayed = bgrules.replay(bgrules.match_record(KEY, match.state))
    assert (replayed.players, match.view["score"]) == (("Ann", "Bo"), {"black": 4, "white": 1})


@pytest.mark.parametrize("layout", [None, *LAYOUTS])
def test_compare_takes_a_layout_which_is_wildbgs_by_default(layout):
    board = LAYOUTS[layout or "wildbg"](sides_of(position({24: 3}, {24: 3}, total=3), "black"))
    hyper = {"variant": "hypergammon"}
    found = bgrules.compare(board, (6, 5), [], *[layout] * bool(layout), rules=hyper)
    assert [move.notation for move in found.missing] == ["24/19, 24/18", "24/13"]
    assert found.missing[0].position.rules.variant == "hypergammon"


@pytest.mark.parametrize(
    ("given", "flags"),
    [
        ({"topic": "judge"}, ["--topic", "judge"]),
        ({"rule": "entry"}, ["--rule", "entry"]),
        ({"skip": "blocks"}, ["--skip", "blocks"]),
        ({"layout": "pgx"}, ["--layout", "pgx"]),
        ({"seed": 7}, ["--seed", "7"]),
        ({"rules": {"variant": "hypergammon"}}, ["--rules", '{"variant": "hypergammon"}']),
        ({"frame": Frame(**json.loads(FRAME.read_text()))}, ["--frame", str(FRAME)]),
    ],
    ids=lambda it: str(it[0]) if isinstance(it, list) else "",
)
def test_each_option_of_cases_gives_others_and_the_same_at_each_door(api, given, flags):
    printed = CliRunner().invoke(main, ["cases", "--count", "9", *flags]).stdout.splitlines()
    found = bgrules.cases(count=9, **given)
    assert [*map(json.loads, printed)] == found != bgrules.cases(count=9)
    if given.keys() <= {"topic", "rule", "layout", "seed"}:
        assert api.http.get("/v1/cases", query_string={"count": 9, **given}).json["cases"] == found


def test_by_default_there_are_100_cases_of_moves_with_seed_0(api):
    found = bgrules.cases()
    assert found == bgrules.cases("moves", count=100, seed=0, layout="wildbg")
    assert found == api.http.get("/v1/cases").json["cases"]
    assert found == [*map(json.loads, CliRunner().invoke(main, ["cases"]).stdout.splitlines())]


def test_a_choice_that_leaves_no_case_or_mixes_topics_is_refused(api):
    assert refused(bgrules.cases, rule="jacoby", rules={}).code == "no_cases"
    assert refused(bgrules.cases, "moves", rule="crawford").code == "rule_not_in_topic"
    assert api.http.get("/v1/cases?topic=moves&rule=crawford").json["code"] == "rule_not_in_topic"
