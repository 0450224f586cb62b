"""A move that is sent as the board afterwards, and the rule that a wrong one breaks."""

import pytest

from tests.support.boards import BAR, position
from tests.support.rules import at, refused


@pytest.mark.parametrize(
    ("after", "cause", "point"),
    [
        ({24: 2, 13: 4, 12: 1, 8: 2, 6: 5, 5: 1}, "point_blocked", 12),
        ({24: 2, 14: 1, 13: 4, 8: 3, 6: 5}, "wrong_direction", None),
        ({24: 2, 13: 4, 8: 4, 6: 5}, "die_not_rolled", None),
        ({24: 2, 13: 5, 8: 2, 6: 5, 5: 1}, "must_play_more_dice", None),
    ],
)
def test_a_board_that_no_play_leaves_has_the_rule_that_it_breaks(after, cause, point):
    refusal = refused(at().play, (3, 1), {"board": position(after)["board"]})
    assert (refusal.code, refusal.cause.code, refusal.facts.point) == (
        "unreachable_board",
        cause,
        point,
    )


def test_a_board_on_which_a_blot_was_not_sent_to_the_bar_says_so():
    start = at({13: 2}, {20: 1, 6: 2})
    refusal = refused(
        start.play, (3, 1), {"board": position({13: 1, 9: 1}, {BAR: 1, 6: 2})["board"]}
    )
    assert refusal.cause.code == "false_hit"
    assert "Exactly the blots" in refusal.cause.message


def test_a_board_that_has_changed_when_nothing_can_be_played_says_so():
    closed = dict.fromkeys(range(1, 7), 2)
    start = at({BAR: 1, 13: 1}, closed)
    refusal = refused(start.play, (3, 1), {"board": position({BAR: 1, 9: 1}, closed)["board"]})
    assert refusal.message == "Nothing can be played, so nothing may move."


def test_a_closed_board_has_no_example_to_offer_for_a_wrong_board():
    closed = dict.fromkeys(range(1, 7), 2)
    wrong = position({20: 1}, {**closed, 5: 0, 7: 2})["board"]
    assert refused(at({BAR: 1}, closed).play, None, {"board": wrong}).facts.example is None
