"""Which offers, endings and options a position may hold."""

import pytest

from tests.support.boards import other
from tests.support.rules import at, refused


@pytest.mark.parametrize(("offer", "least"), [("beaver", 2), ("raccoon", 4)])
def test_a_redouble_is_pending_only_on_a_cube_that_was_turned_before(colour, offer, least):
    def pending(value):
        cube = {"value": value, "owner": other(colour) if value > 1 else None, "offer": offer}
        return at(turn=colour, cube=cube, rules={"beavers": 2})

    assert pending(least).cube.offer == offer
    assert refused(pending, least // 2).code == "impossible_position"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"cube": {"value": 1, "owner": None, "offer": "double"}}, "impossible_offer"),
        ({"ended": {"winner": "black", "reason": "pass", "kind": "single"}}, "impossible_roll"),
    ],
)
def test_no_dice_wait_during_a_double_or_after_the_end(fields, code):
    assert refused(at, dice=[3, 1], **fields).defect == code


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"cube": {"value": 2, "owner": "white", "offer": "double"}}, "The opponent owns"),
        ({"cube": {"value": 2, "owner": "white", "offer": "beaver"}}, 'the option "beavers"'),
        (
            {"cube": {"value": 2, "owner": "white", "offer": "raccoon"}, "rules": {"beavers": 2}},
            "would own the cube, at 4 or more",
        ),
        ({"ended": {"winner": "black", "reason": "pass", "kind": "gammon"}}, "not a gammon"),
        (
            {"ended": {"winner": "black", "reason": "pass", "kind": "single", "cause": "time"}},
            "Only a concession has a cause",
        ),
        ({"mover": {6: 3}, "resignation": {"player": "black", "kind": "gammon"}}, "borne off"),
        ({"mover": {}, "resignation": {"player": "white", "kind": "single"}}, "that is over"),
        (
            {"mover": {}, "ended": {"winner": "black", "reason": "pass", "kind": "single"}},
            "cannot also have ended by pass",
        ),
        (
            {
                "mover": {6: 3},
                "ended": {"winner": "white", "reason": "resignation", "kind": "gammon"},
            },
            "cannot have resigned a gammon",
        ),
    ],
)
def test_an_impossible_offer_or_ending_names_its_cause(fields, words):
    assert words in refused(at, **fields).message


def test_a_money_game_may_have_the_crawford_rule_off():
    assert at(rules={"crawford": False}).match is None
