"""What an audit says that it has shown, through each door."""

import csv
import json
import pickle

import pytest
from click.testing import CliRunner

import bgrules
from bgrules.cli import main
from tests.support.matches import HYPER, SALTS, hash_of, play_match, proven_match

SEED = "9f2c6d0b7e41a85c3d96f0e2b1a47c58"
LONG = "s" * 32


@pytest.fixture(scope="module")
def honest():
    table, receipt = proven_match(0, rules=HYPER)
    return table.record(), {"receipt": receipt, "salt": SALTS["white"]}


def opening(black, white, index=0):
    """A game of one move, with the receipt for these salts, as an app on `/v1/actions` has it."""
    stream = bgrules.Stream(SEED, f"{black}+{white}", index)
    game = bgrules.start_game(stream=stream)
    move = game.position.moves(game.dice)[0]
    turn = game.position.act(game.position.turn, "move", move=move, stream=game.stream).recorded
    receipt = ".".join(map(hash_of, (SEED, black, white)))
    return {"data": {"games": [{"turns": [turn]}]}, "stream": stream, "receipt": receipt}


def verdict(replayed):
    return replayed.audit.verdict, [each.code for each in replayed.faults]


def test_without_a_stream_nothing_is_claimed_and_a_proof_is_refused(api, honest):
    body, proof = honest
    assert api.post("/v1/records/replay", record=body["record"])["audit"] is None
    refusal = api.refused("/v1/records/replay", record=body["record"], proof=proof)
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("stream_required", "/stream")


def test_a_proof_serves_beside_a_record_or_a_text_and_counts_the_rolls(api, honest):
    body, proof = honest
    rolls = sum(bool(turn["dice"]) for game in body["record"]["games"] for turn in game["turns"])
    for given in (body, {"text": api.export(body["record"], "mat"), "stream": body["stream"]}):
        audit = api.post("/v1/records/replay", **given, proof=proof)["audit"]
        assert (audit["verdict"], audit["rolls"]) == ("proven", rolls)


def test_a_match_without_commits_is_consistent():
    assert verdict(bgrules.replay(play_match(0, 1, rules=HYPER).record())) == ("consistent", [])


@pytest.mark.parametrize(
    ("black", "white", "own", "expected"),
    [
        (LONG, "", LONG, ("proven", [])),
        ("a+b", f"+{LONG}+", f"+{LONG}+", ("proven", [])),
        (LONG, LONG, LONG, ("proven", [])),
        (LONG, LONG[1:], LONG[1:], ("consistent", [])),
        (LONG, "", "", ("consistent", [])),
        ("ann", f"26365+{LONG}", LONG, ("failed", ["proof_mismatch"])),
        ("ann", "bo", LONG, ("failed", ["proof_mismatch"])),
    ],
)
def test_the_players_own_salt_must_be_one_of_the_two_and_have_32_characters(
    black, white, own, expected
):
    assert verdict(bgrules.replay(**opening(black, white), salt=own)) == expected


def test_a_stream_that_starts_later_fails_the_proof():
    assert verdict(bgrules.replay(**opening(LONG, "", 1), salt=LONG)) == (
        "failed",
        ["proof_mismatch"],
    )


def test_a_record_without_a_roll_proves_nothing():
    audit = bgrules.replay(**opening(LONG, "") | {"data": {"games": []}}, salt=LONG).audit
    assert (audit.verdict, audit.rolls) == ("consistent", 0)


def test_a_game_from_a_set_up_is_not_proven():
    given = opening(LONG, "")
    start = bgrules.Position.parse("XGID=-A----------o-------------:0:0:1:00:0:0:0:0:6").to_json()
    turn = {
        "player": "black",
        "type": "move",
        "dice": given["stream"].rolls()[0],
        "notation": "1/0",
    }
    given["data"] = json.dumps({"games": [{"start": start, "turns": [turn]}]})
    assert verdict(bgrules.replay(**given, salt=LONG)) == ("consistent", [])


def test_an_illegal_play_is_no_fault_of_the_dice():
    given = opening(LONG, "")
    given["data"]["games"][0]["turns"][0] |= {"notation": "0", "position": None}
    assert verdict(bgrules.replay(**given, salt=LONG)) == ("proven", ["must_play_more_dice"])


@pytest.mark.parametrize("lacking", ["receipt", "salt"])
def test_half_a_proof_is_refused(honest, lacking):
    body, proof = honest
    with pytest.raises(bgrules.Error, match=f"/{lacking}: Is required"):
        bgrules.replay(body, **proof | {lacking: None})
    options = [f"--{name}={text}" for name, text in proof.items() if name != lacking]
    done = CliRunner().invoke(main, ["replay", "-", *options], input=json.dumps(body))
    assert (done.exit_code, f"--{lacking}: Is required" in done.output) == (2, True)


def test_a_stored_replay_keeps_its_audit(honest):
    replayed = bgrules.replay(honest[0], **honest[1])
    assert pickle.loads(pickle.dumps(replayed)).audit == replayed.audit


def test_the_command_prints_the_audit_in_each_form(honest):
    body, proof = honest
    options = ["replay", "-", *(f"--{name}={text}" for name, text in proof.items())]

    def run(*more, given=body):
        return CliRunner().invoke(main, [*options, *more], input=json.dumps(given))

    audit = bgrules.replay(body, **proof).audit
    assert f"-: {audit.message} [proven]" in run().output.splitlines()
    assert json.loads(run("--json").output)["files"][0]["audit"] == audit._asdict()
    assert next(csv.DictReader(run("--csv").output.splitlines()))["audit"] == "proven"
    assert (run("--salt=other").exit_code, run(given=body["record"]).exit_code) == (1, 2)


def test_convert_keeps_the_stream_in_json(honest):
    body = honest[0] | {"stream": honest[0]["stream"] | {"commitment": "0" * 64}}
    saved = CliRunner().invoke(main, ["convert", "-", "--to=json"], input=json.dumps(body)).stdout
    assert verdict(bgrules.replay(saved)) == ("failed", ["commitment_mismatch"])
