"""What each refusal says as data, by the rules."""

import pytest

from bgrules import Facts, Position, Step, replay
from tests.support.boards import from_letters
from tests.support.rules import at, refused

SIX = (Step(24, 18, 6, False),)


@pytest.mark.parametrize(
    ("letters", "move", "code", "facts"),
    [
        ("-B-----------b----------A-", "23/17", "no_checker", Facts(point=23)),
        ("-B-----------b----------A-", "1/7", "wrong_direction", Facts(point=1)),
        ("-B-----------b----------A-", "24/13", "point_blocked", Facts(13, 5)),
        ("-B-----------b----------A-", [(24, 20)], "die_not_rolled", Facts(24, 4)),
        ("-B-----------b----------A-", "1/off", "not_all_home", Facts(point=24)),
        ("-B-----------b----------A-", "24/18*", "false_hit", Facts(point=18)),
        ("-B-----------b----------A-", "24/19", "must_play_higher_die", Facts(die=6, example=SIX)),
        ("-B-----------b----------A-", "0", "must_play_more_dice", Facts(die=6, example=SIX)),
        ("-A--A--------b------------", [(1, 0, 6)], "higher_checker_remains", Facts(4, 6)),
    ],
)
def test_a_move_with_a_6_5(colour, letters, move, code, facts):
    stated = from_letters(letters, colour)
    refusal = refused(Position.from_json(stated).play, (6, 5), move)
    assert (refusal.code, refusal.facts) == (code, facts)


@pytest.mark.parametrize(
    ("fields", "player", "action", "code"),
    [
        ({"turn": "white"}, "black", {"type": "double"}, "wrong_player"),
        ({"cube": {"value": 1, "offer": "double"}}, "black", {"type": "double"}, "double_pending"),
        (
            {"resignation": {"player": "black", "kind": "single"}},
            "black",
            {"type": "double"},
            "resignation_pending",
        ),
        ({}, "black", {"type": "resign", "kind": "single"}, "resignation_not_accepted"),
    ],
)
def test_an_action_out_of_turn_names_who_may_act(fields, player, action, code):
    refusal = refused(at(**fields).act, player, action)
    assert (refusal.code, refusal.facts) == (code, Facts(player="white"))


def test_a_records_fault_has_them_too():
    replayed = replay("1) 51: 24/19 8/7")
    assert replayed.faults[0].facts == Facts(19, 5)
    expected = {"point": 19, "die": 5, "player": None, "example": None}
    assert replayed.to_json()["faults"][0]["facts"] == expected
