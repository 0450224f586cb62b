"""Cases that other programs got wrong. The answers agree with GNU Backgammon 1.07."""

import pytest

from bgrules import Position
from tests.support.boards import from_letters, steps
from tests.support.rules import verdict

ALL_PLAYS = {
    "the 2 must wait for the 6": ("----b-M-A-------b-cdd---A-", (6, 2), {"24/22, 8/2"}),
    "enter, then any 3": (
        "-bCB-BCa----c----c-f--A-CA",
        (5, 3),
        {"Bar/20, 24/21", "Bar/20, 6/3", "Bar/20, 5/2"},
    ),
    "the higher die": ("-B-----------b----------A-", (6, 5), {"24/18"}),
    "a 6 that strands the 1": ("------b-----bA---------bA-", (6, 1), {"24/17"}),
    "doublet without duplicates": (
        "-----------BbB------------",
        (1, 1),
        {"11/9(2)", "11/10, 11/8", "11/7"},
    ),
    "bear off or move inside": ("--A--A------------------b-", (4, 2), {"5/1, 2/off", "5/off"}),
    "one checker with both dice": ("--A-A-------------------b-", (4, 2), {"4/off, 2/off", "4/off"}),
    "the small die first": ("--A-A-------------------b-", (6, 1), {"4/off, 2/1", "4/off"}),
    "a blocked checker stops the bear-off": ("-bA--A------------------b-", (4, 4), set()),
    "one of two enters": ("-------------B-----b-----B", (6, 3), {"Bar/22"}),
    "enter with a hit and go on": ("--BB---------------b----aA", (6, 1), {"Bar/24*/18"}),
    "the last checker": ("---A---------------n------", (6, 1), {"3/off"}),
    "the last checker must hit": ("--aA---------------n------", (6, 1), {"3/2*/off"}),
    "four off": ("-D----------------------b-", (1, 1), {"1/off(4)"}),
}
VERDICTS = {
    "13/7 strands the 1": ("------b-----bA---------bA-", (6, 1), "13/7", "must_play_more_dice"),
    "off by one step": ("---A---------------n------", (6, 1), steps((3, 0)), "3/off"),
    "off by two steps": ("---A---------------n------", (6, 1), steps((3, 2), (2, 0)), "3/off"),
    "the single step strands the 1": (
        "--aA---------------n------",
        (6, 1),
        steps((3, 0)),
        "must_play_more_dice",
    ),
    "a joined movement has one legal result": (
        "--aA---------------n------",
        (6, 1),
        "3/off",
        "3/2*/off",
    ),
    "only the hitting path": ("------------------ab----B-", (6, 5), "24/13", "24/18*/13"),
    "two hitting paths": ("------------------aa----B-", (6, 5), "24/13", "ambiguous_move"),
}
WINS = {
    "single": ("-A----------n-------------", {}, "single"),
    "gammon": ("-A----------o-------------", {}, "gammon"),
    "backgammon": ("-Aa---------n-------------", {}, "backgammon"),
    "gammon under bar_only": ("-Aa---------n-------------", {"backgammon": "bar_only"}, "gammon"),
}


@pytest.mark.parametrize("name", ALL_PLAYS)
def test_all_legal_plays(colour, name):
    letters, dice, plays = ALL_PLAYS[name]
    listed = Position.from_json(from_letters(letters, colour)).moves(dice)
    assert sorted(move.notation for move in listed) == sorted(plays)


@pytest.mark.parametrize("name", VERDICTS)
def test_verdict(colour, name):
    letters, dice, move, expected = VERDICTS[name]
    assert verdict(Position.from_json(from_letters(letters, colour)), dice, move) == expected


@pytest.mark.parametrize("name", WINS)
def test_win(colour, name):
    letters, rules, kind = WINS[name]
    (move,) = Position.from_json(from_letters(letters, colour), rules=rules).moves((2, 1))
    result = move.position.result
    assert (move.notation, result.winner, result.kind) == ("1/off", colour, kind)
