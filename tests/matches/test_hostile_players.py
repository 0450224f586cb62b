"""Whole matches and money sessions under every option, between players who try everything."""

import random
from unittest import mock

import pytest

import bgrules
from bgrules.documents.sealed_state import unseal
from bgrules.rules import dice_stream
from bgrules.rules.options import MONEY_ONLY, OPTIONS
from tests.support.effort import examples
from tests.support.frames import App
from tests.support.matches import HYPER, KEY, Table, decide

PLAYERS, KINDS = ("black", "white"), ("single", "gammon", "backgammon")
BARE = ["ready", "leave", "roll", "double", "take", "pass", "beaver", "raccoon"]
TRIES = [
    *({"type": name} for name in (*BARE, "accept_resignation", "reject_resignation")),
    *({"type": "offer_resignation", "kind": kind} for kind in KINDS),
    *({"type": "move", "move": move} for move in ("0", "24/18", "24/23 23/21", "6/off")),
    {"type": "ready", "salt": "mine"},
    {"type": "concede", "scope": "game"},
    {"type": "concede", "scope": "game", "kind": "single"},
    {"type": "concede", "cause": "time"},
]


def new_table(seed, api=None):
    """The seed's lowest bits choose a match or money, a frame and a clock."""
    rng, length = random.Random(seed), seed % 2 and seed % 7 + 1
    rules = {name: rng.choice(values[:3]) for name, values in OPTIONS.items()}
    rules["max_cube"] = rng.choice([1, 2, 8, 64, 4096])
    settings = {"rules": {k: v for k, v in rules.items() if not (length and k in MONEY_ONLY)}}
    if seed & 2:
        tray = rng.choice([None, {"black": 99, "white": 99}])
        settings["frame"] = App(rng.choice(PLAYERS), rng.randrange(2), tray, tray).frame
    if seed & 4:
        settings["clock"] = {"reserve": rng.choice([20, 200, 2000]), "delay": rng.randrange(3)}
    return Table(length or None, api=api, seed=seed, **settings), rng


def unrolled_dice_changed(state, view):
    """Every roll is another one, from the first that nobody has seen."""
    real, due = dice_stream.rolls_of, unseal(KEY, state).index
    first_unseen = due + bool(view["dice"])

    def rolls_of(stream):
        for index, (high, low) in enumerate(real(stream), stream.index):
            yield (high, low) if index < first_unseen else (high % 6 + 1, low % 6 + 1)

    return mock.patch.object(dice_stream, "rolls_of", rolls_of)


def try_everything(table):
    view = table.view
    tries = [{"player": player, **action} for player in PLAYERS for action in TRIES]
    answers = [table.answer_to(**each) for each in tries]
    with unrolled_dice_changed(table.state, view):
        twins = [table.answer_to(**each) for each in tries]
    for tried, answer, twin in zip(tries, answers, twins, strict=True):
        after = answer.get("view")
        if not (after and after["dice"] and (after["last"]["type"] == "move" or not view["dice"])):
            assert answer == twin, tried
        is_awaited = tried["player"] == table.awaited
        if tried["type"] == "offer_resignation":
            assert bool(after) == (is_awaited and tried["kind"] in view["awaiting"]["can_offer"])
        elif tried["type"] != "concede":
            is_open = is_awaited and tried["type"] in view["awaiting"]["actions"]
            assert bool(after) == is_open if len(tried) == 2 else is_open or not after
        elif after:
            assert after["result"]["winner"] != tried["player"]
        assert not after or (after["stream"] is None) == bool(after["awaiting"])


def check_the_record(table):
    record = table.record()
    stream = bgrules.Stream(**record["stream"])
    assert stream.commitment == table.view["commitment"]
    for source in (record, *map(table.record, ("mat", "sgf", "table"))):
        replayed = bgrules.replay(source, stream=stream)
        assert (replayed.faults, replayed.winner) == ((), table.view["winner"])
        assert replayed.score._asdict() == table.view["score"]


@pytest.mark.parametrize("seed", range(examples(96, 8)))
def test_they_gain_nothing_and_the_record_is_valid(api, seed):
    table, rng = new_table(seed, api if seed % 3 == 0 else None)
    kinds_seen = set()
    while table.awaited:
        kind = tuple(table.view["awaiting"]["actions"])
        if kind not in kinds_seen or rng.random() < 0.01:
            try_everything(table)
            kinds_seen.add(kind)
        action, player = decide(table.view, rng, eagerness=0.15), table.awaited
        if "leave" in kind and table.view["result"] and rng.random() < 0.3:
            action = {"type": "leave"}
        elif table.view["position"] and not table.view["result"] and rng.random() < 0.01:
            action = {"type": "concede", "scope": rng.choice(["game", "game", "match"])}
            player = rng.choice(PLAYERS)
        number = table.view["number"]
        table.seconds += rng.choice([-1, 0, 1, 1, 2.5, 4])
        answer = table.answer_to(player=player, **action)
        assert answer == table.answer_to(player=player, **action)
        assert table.keep(answer)["number"] == number + 1
        assert table.refusal(player=player, number=number, **action)[0] == "stale_action"
    check_the_record(table)


@pytest.mark.parametrize("length", [3, None])
@pytest.mark.parametrize("seed", range(examples(8, 1)))
def test_nobody_keeps_a_clocked_match_from_ending_by_offers(length, seed):
    """Both use up every delay, and offer whenever they may, so only a turn can buy time."""
    table, rng = (
        Table(length, seed=seed, rules=HYPER, clock={"reserve": 5, "delay": 10}),
        random.Random(seed),
    )
    table.ready()
    idle = 0
    while table.awaited:
        awaiting = table.view["awaiting"]
        if awaiting["can_offer"]:
            table.send("offer_resignation", kind=awaiting["can_offer"][0], after=rng.randrange(5))
        elif "reject_resignation" in awaiting["actions"]:
            table.send("reject_resignation", after=10)
        else:
            table.send(**decide(table.view, rng, eagerness=0.3), after=rng.randrange(5))
        idle = idle + 1 if "resignation" in table.view["last"]["type"] else 0
        assert idle <= 2 * len(KINDS)
    check_the_record(table)


@pytest.mark.parametrize("seed", range(4, examples(200, 30), 8))
@pytest.mark.parametrize("is_match", [False, True])
def test_nobody_keeps_a_clocked_match_from_ending_by_silence(seed, is_match):
    table, rng = new_table(seed + is_match)
    table.ready()
    for _ in range(rng.randrange(12)):
        if not table.view["result"]:
            table.send(**decide(table.view, rng, eagerness=0.9))
    silent = table.awaited
    view = table.look(after=2003)
    assert view["awaiting"] is None
    assert not silent or (view["last"]["player"], view["last"]["cause"]) == (silent, "time")
    check_the_record(table)
