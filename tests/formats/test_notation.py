"""Writing and reading notation, as docs/notation.md describes it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bgrules
from bgrules.formats.errors import UnreadableNotation
from bgrules.formats.notation.reader import read_notation
from bgrules.formats.notation.writer import write_as_written
from tests.support.boards import BAR, START, position
from tests.support.effort import examples
from tests.support.rules import refused

FAR = {1: 2}
BLOT_ON_THE_ACE = {24: 1, 18: 1, 13: 4, 11: 1, 8: 3, 6: 5}


def test_movements_are_in_the_movers_numbering_highest_first(api, colour):
    assert api.verdict(position(turn=colour), [2, 6], "13/11 24/18") == "24/18, 13/11"


def test_hits_entries_bear_offs_and_counts(api, colour):
    assert "8/3(2), 6/1*(2)" in api.notations(position(START, BLOT_ON_THE_ACE, colour), [5, 5])
    assert api.notations(position({BAR: 2}, {6: 2}, colour), [6, 3]) == {"Bar/22"}
    assert api.notations(position({6: 1, 5: 1}, {24: 2}, colour), [6, 5]) == {"6/off, 5/off"}


def test_steps_are_joined_except_at_a_hit(api, colour):
    assert api.notations(position({24: 1}, {7: 1}, colour), [6, 5]) == {"24/13", "24/18*/13"}


def test_no_play_is_0_and_a_closed_board_is_blank(api, colour):
    def written(points):
        stuck = position({BAR: 1}, dict.fromkeys(points, 2), colour)
        return api.moves(stuck, [6, 3])["forfeit"]["notation"]

    assert (written([3, 6]), written(range(1, 7))) == ("0", "")


def test_gnubg_style(api, colour):
    entering = position({BAR: 1, 8: 2}, {5: 2, 10: 2}, colour)
    assert "bar/19 8/5(2)" in api.notations(entering, [3, 3], notation="gnubg")


@pytest.mark.parametrize(
    "text",
    [
        "8/3(2), 6/1*(2)",
        "6/1(2)* 8/3(2)",
        "  6/1 8/3,8/3 ,6/1* ",
        "8-3(2) 6-1(2)",
        "55: 8 / 3 ( 2 ) 6/1 * (2)",
        "5-5:8/3(2)6/1*(2)",
        "5\u20135: 8\u20133(2),\u00a06\u22121*(2)",
        "\uff18\uff0f\uff13\uff08\uff12\uff09\uff0c\u3000\uff16\uff0f\uff11\uff0a\uff08\uff12\uff09",
        "08/03(2)\t06/01(2)\n",
    ],
)
def test_spellings_of_one_play(api, colour, text):
    assert api.verdict(position(START, BLOT_ON_THE_ACE, colour), [5, 5], text) == "8/3(2), 6/1*(2)"


@pytest.mark.parametrize("text", ["Bar/22/20", "BAR/20", "b/22 22/20", "25/20", "22/20, bar-22"])
def test_spellings_of_the_bar(api, colour, text):
    assert api.verdict(position({BAR: 1}, FAR, colour), [3, 2], text) == "Bar/20"


@pytest.mark.parametrize("text", ["6/off(2)", "6/OFF 6/o", "6/0 6-0"])
def test_spellings_of_off(api, colour, text):
    assert api.verdict(position({6: 2}, FAR, colour), [6, 6], text) == "6/off(2)"


@pytest.mark.parametrize("text", ["0", "", " ", "Cannot Move", "63:", "6-3: 0", "can't move"])
def test_spellings_of_no_play(api, colour, text):
    assert api.verdict(position({BAR: 1}, {6: 2, 3: 2}, colour), [6, 3], text) == "0"


def test_a_joined_movement_takes_the_path_that_hits_nothing(api, colour):
    assert api.verdict(position({24: 1}, {7: 1}, colour), [6, 5], "24/13") == "24/13"
    assert api.verdict(position({24: 1}, {7: 1}, colour), [6, 5], "24/18/13") == "24/18*/13"


def test_a_bear_off_may_stand_for_two_steps(api, colour):
    move = api.validate(position({4: 1, 2: 1}, FAR, colour), [4, 2], "4/off")["move"]
    assert [(step["from"], step["to"]) for step in move["steps"]] == [(4, 2), (2, 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8/5(999999999)", "999999999"),
        ("8/5(0)", '"0"'),
        ("26/20", '"26"'),
        ("8/5 and 6/5", "and 6/5"),
        ("8", '"8"'),
        ("8/", '"8/"'),
        ("71: 8/1", "7-1"),
        ("8/56/5", '"56"'),
        ("\u0668/\u0665", "Cannot read"),
    ],
)
def test_unreadable_notation_is_named(api, text, cause):
    refusal = api.refused("/v1/moves/validate", position=position(), dice=[3, 1], move=text)
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("unreadable_notation", "/move")
    assert cause in refusal["detail"]


PIECES = ["8/5", "13", "24", "bar", "off", "0", "/", "/6", "-", "*", "(2)", " ", ",", "31:", "x"]


@settings(max_examples=examples(1000))
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_any_text_is_refused_or_survives_a_second_reading(text):
    try:
        play = read_notation(text)
    except UnreadableNotation:
        return
    assert sorted(read_notation(write_as_written(play)).legs) == sorted(play.legs)


@pytest.mark.parametrize(
    ("dice", "text", "verdict"),
    [
        *(([4, 2], f"{roll} 8/4 6/4", "8/4, 6/4") for roll in ("4-2", "2-4", "42", "4 - 2,")),
        ([4, 2], "4-2 8-4 6-4", "8/4, 6/4"),
        ([3, 3], "3-3 8/5(2) 6/3(2)", "8/5(2), 6/3(2)"),
        ([6, 3], "6-3 24/18", "must_play_more_dice"),
        ([6, 3], "6-3 0", "must_play_more_dice"),
        ([6, 3], "6-3 24-18", "24/18, 6/3"),
        ([6, 2], "24-18 13-11", "24/18, 13/11"),
        ([3, 1], "6-5 8/5", "8/5, 6/5"),
        ([3, 1], "24 /20", "24/20"),
        ([3, 1], "42 8/5 6/5", "die_not_rolled"),
    ],
)
def test_a_leading_roll_needs_no_colon(api, dice, text, verdict):
    assert api.verdict("4HPwATDgc/ABMA", dice, text) == verdict


def test_every_door_knows_the_dice_that_tell_a_leading_roll(api):
    start, half = bgrules.Position.start(), {"type": "move", "move": "6-3 24/18"}
    stream = next(
        it for n in range(999) if (it := bgrules.Stream("s" * 32, "", n)).rolls() == ((6, 3),)
    )
    body = {"position": start.to_json(), "player": "black", "action": half}
    codes = [
        refused(start.play, (6, 3), half["move"]).code,
        refused(start.act, "black", half, dice=(6, 3)).code,
        refused(start.act, "black", half, stream=stream).code,
        api.refused("/v1/actions", **body, dice=[6, 3])["code"],
        api.refused("/v1/actions", **body, stream={"seed": "s" * 32, "index": stream.index})[
            "code"
        ],
        api.refused("/v1/diagram", position=body["position"], dice=[6, 3], move=half["move"])[
            "code"
        ],
    ]
    turn = {"player": "black", "type": "move", "dice": [6, 3], "notation": half["move"]}
    replay = api.replay({"games": [{"turns": [turn]}]})
    codes += [each["faults"][0]["code"] for each in (replay, api.replay(replay["record"]))]
    assert set(codes) == {"must_play_more_dice"}


@pytest.mark.parametrize("play", ["13/9 13/10?!", "13/9!, 13/10", "13/9 13/10 ??", "13/6 (!)"])
def test_a_mark_is_no_part_of_a_play(api, play):
    assert api.validate("4HPwATDgc/ABMA", [4, 3], play)["legal"]


@pytest.mark.parametrize("play", ["13/? 13/10", "13/9 ???", "?"])
def test_a_gap_in_a_play_is_no_mark(api, play):
    refusal = api.refused("/v1/moves/validate", position="4HPwATDgc/ABMA", dice=[4, 3], move=play)
    assert refusal["code"] == "unreadable_notation"
