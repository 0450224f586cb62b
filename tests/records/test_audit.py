"""A record's dice, held against the stream that should have made them."""

import copy
import random

import pytest

from tests.support.matches import HYPER, play_match


@pytest.fixture(scope="module")
def honest():
    """Bodies for a replay."""
    return [play_match(seed, 5, rules=HYPER).record() for seed in range(4)]


def test_a_changed_roll_fails_the_audit_at_its_turn(api, honest):
    rng = random.Random(1)
    for body in map(copy.deepcopy, honest * 2):
        number, at, turn = rng.choice(
            [
                (number, at, turn)
                for number, game in enumerate(body["record"]["games"], 1)
                for at, turn in enumerate(game["turns"])
                if turn["dice"]
            ]
        )
        turn["dice"][0] = turn["dice"][0] % 6 + 1
        faults = api.post("/v1/records/replay", **body)["faults"]
        wrong = [(each["game"], each["turn"]) for each in faults if each["code"] == "dice_mismatch"]
        assert (wrong, faults[0]["code"]) == ([(number, at)], "dice_mismatch")
