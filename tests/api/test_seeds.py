"""No commitment may give the dice away."""

import hashlib
import hmac

import pytest

import bgrules
from tests.support.boards import position
from tests.support.rules import refused


def stream(seed):
    return {"seed": seed, "index": 0}


@pytest.mark.parametrize("seed", ["482913", "s" * 31, "s" * 65, "é" * 33])
def test_a_match_does_not_start_with_a_weak_seed(api, seed):
    refusal = api.refused("/v1/games", stream=stream(seed))
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("weak_seed", "/stream/seed")
    assert seed not in str(refusal)
    assert refused(bgrules.start_game, stream=bgrules.Stream(seed, index=0)).code == "weak_seed"


@pytest.mark.parametrize("seed", ["s" * 32, "s" * 64])
def test_a_seed_of_32_to_64_bytes_starts_one(api, seed):
    assert api.post("/v1/games", stream=stream(seed))["dice"]


@pytest.mark.parametrize(("length", "is_given_away"), [(64, False), (65, True)])
def test_why_a_long_seed_is_weak(length, is_given_away):
    seed = "s" * length
    commitment = hashlib.sha256(seed.encode()).digest()
    guesses = [
        int(hmac.new(commitment, b":%d" % n, "sha256").hexdigest(), 16) % 36 for n in range(9)
    ]
    guessed = tuple((roll // 6 + 1, roll % 6 + 1) for roll in guesses)
    assert (guessed == bgrules.Stream(seed).rolls(9)) == is_given_away


def test_a_match_that_has_begun_goes_on_and_is_audited(api):
    over = api.act(position(), "black", "concede", cause="choice")["position"]
    game = api.post("/v1/games", previous=over, stream=stream("482913"))
    assert api.post(
        "/v1/records/replay", record={"games": [game["recorded"]]}, stream=stream("482913")
    )["valid"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/games", {}),
        ("/v1/dice", {}),
        ("/v1/actions", {"position": position(), "player": "black", "action": {"type": "roll"}}),
    ],
)
def test_a_commitment_is_held_to_wherever_it_is_sent(api, path, body):
    right = hashlib.sha256(b"s" * 32).hexdigest()
    assert api.post(path, **body, stream=stream("s" * 32) | {"commitment": right})
    refusal = api.refused(path, **body, stream=stream("t" * 32) | {"commitment": right})
    assert refusal["code"] == "commitment_mismatch"
