"""A record's dice, held against the stream that should have made them."""

import copy
import hashlib
import random
from dataclasses import replace

import pytest

import bgrules
from tests.support.boards import other, position
from tests.support.effort import examples
from tests.support.matches import HYPER, play_match

STREAM = {"seed": "9f2c6d0b7e41a85c3d96f0e2b1a47c58d03e6b92f7a15c84e0d3b6a9c2f5817e"}
"""Its first rolls are 5-4, which gives Black the opening, and 2-1."""


def move(player, dice, notation):
    return {"player": player, "type": "move", "dice": dice, "notation": notation}


def audit(api, *games, stream=STREAM, **more):
    replay = api.post("/v1/records/replay", record={"games": games}, stream=stream, **more)
    return [[each["code"] for each in replay[kind]] for kind in ("faults", "warnings")]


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


@pytest.mark.parametrize(
    "filler",
    [
        {"turns": []},
        {"turns": [move("black", [5, 4], None)]},
        {"turns": [], "result": {"winner": "black", "points": 0, "settled": True}},
    ],
    ids=["empty", "rolled", "settled for nothing"],
)
def test_a_game_that_nobody_won_cannot_use_a_roll_up(api, filler):
    played = {"turns": [move("black", [2, 1], "13/10")]}
    assert audit(api, filler, played)[0] == ["unfinished_game"]
    assert api.replay({"games": [filler, played]})["valid"]
    assert audit(api, filler)[0] == []


@pytest.mark.parametrize("opening", [True, False])
@pytest.mark.parametrize(("opener", "faults"), [("black", []), ("white", ["dice_mismatch"])])
def test_a_start_with_the_usual_board_has_the_streams_opener(api, opening, opener, faults):
    start = position(turn=opener, opening=opening)
    assert audit(api, {"start": start, "turns": [move(opener, [5, 4], "24/15")]}) == [faults, []]
    assert audit(api, {"start": start, "turns": []}) == [faults, []]


def test_nor_does_it_turn_the_cube_or_hold_another_roll(api):
    for more in ({"cube": {"value": 2, "owner": "black"}}, {"dice": [6, 5]}):
        assert audit(api, {"start": position(**more), "turns": []})[0] == ["dice_mismatch"]


def test_of_another_set_up_the_stream_vouches_only_for_the_rolls(api):
    start = position({6: 2}, {6: 2}, "white")
    for dice, faults in (([5, 4], []), ([4, 3], ["dice_mismatch"])):
        turn = move("white", dice, f"6/{6 - dice[0]} 6/{6 - dice[1]}")
        assert audit(api, {"start": start, "turns": [turn]}) == [faults, ["unaudited_set_up"]]


@pytest.mark.parametrize(("dice", "faults"), [([2, 1], []), ([6, 6], ["dice_mismatch"])])
def test_a_roll_still_to_play_and_one_before_a_resignation_are_audited(api, dice, faults):
    opened = move("black", [5, 4], "24/15")
    resigned = {"player": "white", "type": "resign", "kind": "single", "dice": dice}
    assert audit(api, {"turns": [opened]}, dice=dice)[0] == faults
    assert audit(api, {"turns": [opened, resigned]})[0] == faults


def test_the_seed_must_fit_the_commitment(api):
    right = hashlib.sha256(STREAM["seed"].encode()).hexdigest()
    for commitment, faults in (
        (right, []),
        (right.upper(), []),
        ("0" * 64, ["commitment_mismatch"]),
    ):
        assert audit(api, stream=STREAM | {"commitment": commitment})[0] == faults
        replayed = bgrules.replay(
            {"games": []}, stream=bgrules.Stream(**STREAM), commitment=commitment
        )
        assert [fault.code for fault in replayed.faults] == faults


def rolls_played(record):
    """Each with who played it."""
    turns = (turn for game in record["games"] for turn in game["turns"])
    return [
        (it["player"], sorted(it["dice"])) for it in turns if it["type"] == "move" and it["dice"]
    ]


def tampered(rng, record):
    """With all that is stated left out, so that only the dice can give it away."""
    games = [{"turns": copy.deepcopy(game["turns"])} for game in record["games"]]
    at = rng.randrange(len(games))
    turns, cut = games[at]["turns"], rng.randrange(len(games[at]["turns"]))
    match rng.randrange(8):
        case 0:
            del games[at]
        case 1:
            games.insert(at, {"turns": turns[: rng.choice([0, 0, cut])]})
        case 2:
            games.insert(rng.randrange(len(games)), games.pop(at))
        case 3:
            del turns[cut : cut + rng.choice([1, 2, 99])]
        case 4:
            turns[cut:cut] = turns[cut : cut + rng.choice([1, 2])]
        case 5:
            rng.shuffle(turns)
        case 6:
            games[at]["turns"] = [turn | {"player": other(turn["player"])} for turn in turns]
        case 7:
            swapped = [turn | {"player": other(turn["player"])} for turn in turns]
            start = bgrules.Position.start(
                swapped[0]["player"], rules=HYPER, opening=rng.random() < 0.5
            )
            games[at] = {"start": start.to_json(), "turns": swapped}
    return {"rules": HYPER, "games": games}


def test_no_changed_record_in_which_another_roll_is_played_is_valid(honest):
    rng, caught = random.Random(2), 0
    for _ in range(examples(1600)):
        body = rng.choice(honest)
        record = tampered(rng, body["record"])
        played = rolls_played(record)
        if played != rolls_played(body["record"])[: len(played)]:
            assert not bgrules.replay({"record": record, "stream": body["stream"]}).valid, record
            caught += 1
    assert caught > examples(1600) / 2


@pytest.mark.parametrize("skipped", range(1, 5))
def test_no_filler_covers_up_rolls_that_an_operator_has_thrown_away(skipped):
    """The game is played from a later roll, and the fillers are true to the stream."""
    stream, fillers = bgrules.Stream(STREAM["seed"], index=0), []
    for _ in range(skipped):
        stream = bgrules.start_game(stream=stream).stream
        stream, fillers = replace(stream, index=stream.index + 1), [*fillers, {"turns": []}]
    game = bgrules.start_game(stream=stream)
    played = {"turns": [move(game.position.turn, game.dice, game.position.moves()[0].notation)]}
    replayed = bgrules.replay({"games": [*fillers, played]}, stream=replace(stream, index=0))
    assert [fault.code for fault in replayed.faults] == ["unfinished_game"] * skipped


def test_faults_are_in_order_and_those_after_a_wrong_roll_may_follow_from_it(api):
    turns = [move("black", [5, 4], "24/20 13/8"), move("white", [6, 5], "24/13")]
    turns += [move("black", [2, 1], "9/7 6/5")]
    record = {"games": [{"turns": turns}]}
    stream = STREAM | {"commitment": "0" * 64}
    faults = api.post("/v1/records/replay", record=record, stream=stream)["faults"]
    seen = [(each["code"], each["turn"], bool(each.get("after_fault"))) for each in faults]
    assert seen[:2] == [("commitment_mismatch", None, False), ("dice_mismatch", 1, False)]
    assert seen[-1] == ("no_checker", 2, True)
    assert faults[1]["text"] == "6-5: 24/13"


def test_the_loser_of_the_opening_roll_cannot_play_it(api):
    record = {"games": [{"turns": [move("white", [5, 4], "24/20 13/8")]}]}
    (fault,) = api.post("/v1/records/replay", record=record, stream=STREAM)["faults"]
    assert (fault["turn"], fault["message"]) == (0, "Black is to open this game, with roll 0.")


def test_faults_are_ordered_by_game_and_turn_and_only_follow_from_their_own_game(api):
    gives_up = {"player": "white", "type": "resign", "kind": "single"}
    illegal_then_wrong = [move("black", [5, 4], "24/23"), move("white", [6, 6], "24/18(2) 13/7(2)")]
    games = [
        {"turns": [*illegal_then_wrong, gives_up], "result": {"winner": "white", "points": 1}},
        {"turns": [{"player": "black", "type": "take"}]},
    ]
    record = {"games": games, "score": {"black": 9, "white": 9}}
    faults = api.post("/v1/records/replay", record=record, stream=STREAM)["faults"]
    places = [(each["game"], each["turn"]) for each in faults]
    assert places[:2] == [(1, 0), (1, 1)]
    assert places[-2:] == [(2, 0), (None, None)]
    assert [each["after_fault"] for each in faults if each["code"] == "dice_mismatch"] == [False]
    assert not faults[-2]["after_fault"]


def test_the_audit_keeps_the_replays_warnings(api):
    assert audit(api, {"turns": [move("black", [5, 4], None)]}) == [[], ["unplayed_roll"]]


def test_a_start_that_is_not_the_streams_quotes_a_first_turn_without_dice(api):
    game = {"start": position(turn="white"), "turns": [{"player": "white", "type": "double"}]}
    (fault,) = api.post("/v1/records/replay", record={"games": [game]}, stream=STREAM)["faults"]
    assert (fault["code"], fault["text"]) == ("dice_mismatch", "double")
