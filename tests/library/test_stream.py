"""One action at a time with a `Stream` of dice."""

import bgrules
from tests.support.rules import at, refused

STREAM = bgrules.Stream("9f2c6d0b7e41a85c3d96f0e2b1a47c58d03e6b92f7a15c84e0d3b6a9c2f5817e", index=0)
"""Its first roll is 5-4."""


def test_a_server_may_leave_the_streams_dice_out_of_a_move_of_its_own():
    after = at().act("black", "move", move="24/15", stream=STREAM, relayed=False)
    assert after.recorded["dice"] == [5, 4]


def test_other_dice_than_the_streams_are_quoted():
    assert refused(
        at().act, "black", "move", (6, 1), move="24/17", stream=STREAM
    ).message.startswith("6-1 ")


def test_other_opening_rolls_than_the_streams_are_refused_in_words():
    refusal = refused(bgrules.start_game, stream=STREAM, opening_rolls=[(3, 1)])
    assert "from roll 0 on" in refusal.message


def test_with_a_stream_a_rejected_resignation_leaves_the_position_as_it_was():
    rolled = {"dice": (5, 4), "stream": STREAM, "relayed": False}
    offered = at().act("black", "offer_resignation", kind="single", **rolled).position
    assert offered.act("white", "reject_resignation", **rolled).position == at()
