"""What `/v1/games` and `/v1/actions` say of what comes next, and dice that can be audited."""

import copy
import logging
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.backend import play_match
from tests.support.boards import from_counts, other, position
from tests.support.effort import examples
from tests.support.strategies import BOARD, COLOUR

STREAM = {"seed": "not to be told", "salt": "x", "index": 0}
TYPES = ["double", "take", "pass", "beaver", "raccoon", "accept_resignation", "reject_resignation"]
STAKES = st.sampled_from(
    [
        {},
        {"rules": {"beavers": 2}},
        {"rules": {"beavers": 1, "max_cube": 2}},
        {"cube": {"value": 2, "owner": "white"}, "match": {"length": 2}},
        {"match": {"length": 3, "score": {"black": 2, "white": 0}, "crawford": True}},
    ]
)


@pytest.fixture(scope="module")
def matches(api):
    return [play_match(api, seed) for seed in range(4)] + [play_match(api, 4, seconds=150)]


def audit(api, table, record):
    return api.post("/v1/records/replay", record=record, stream={**table.stream, "index": 0})


def test_the_backend_makes_one_call_for_each_action_and_one_for_each_game(matches):
    for table, calls in matches:
        games = table.record["games"]
        made = Counter(turn["type"] for game in games for turn in game["turns"])
        made["accept_resignation"] = made.pop("resign", 0)
        made["reject_resignation"], made["roll"] = calls["reject_resignation"], calls["roll"]
        made["offer_resignation"] = made["accept_resignation"] + made["reject_resignation"]
        assert calls == made + Counter({"/v1/games": len(games)})
    assert sum((calls for _, calls in matches), Counter()).keys() >= {
        *("double", "take", "pass", "accept_resignation", "reject_resignation", "concede")
    }


def test_its_records_are_valid_and_pass_the_audit_as_json_and_as_mat(api, matches):
    for table, _ in matches:
        for record in (table.record, api.replay(table.mat())["record"]):
            replay = audit(api, table, record)
            assert (replay["faults"], replay["warnings"]) == ([], [])
            assert replay["record"]["winner"] == table.winner


def test_a_changed_roll_fails_the_audit_at_its_turn(api, matches):
    rng = random.Random(1)
    for table, _ in matches * 2:
        record = copy.deepcopy(table.record)
        number, at, turn = rng.choice(
            [
                (number, at, turn)
                for number, game in enumerate(record["games"], 1)
                for at, turn in enumerate(game["turns"])
                if turn["dice"]
            ]
        )
        turn["dice"][0] = turn["dice"][0] % 6 + 1
        faults = audit(api, table, record)["faults"]
        wrong = [(each["game"], each["turn"]) for each in faults if each["code"] == "dice_mismatch"]
        assert (wrong, faults[0]["code"]) == ([(number, at)], "dice_mismatch")


@settings(max_examples=examples(60))
@given(BOARD, COLOUR, STAKES, st.randoms(use_true_random=True))
def test_exactly_the_awaited_actions_are_accepted(api, board, colour, stakes, rng):
    start = from_counts(board, colour, **stakes)
    state = api.act(start, rng.choice([colour, other(colour)]), "offer_resignation", kind="single")
    for _ in range(6):
        now, awaiting = state["position"], state["awaiting"]
        listing = api.moves(now, [2, 1])
        steps = listing["moves"][0]["steps"] if listing["moves"] else []
        accepted = {}
        for player in ("black", "white"):
            tries = {kind: api.act(now, player, kind) for kind in TYPES}
            tries["move"] = api.act(now, player, "move", [2, 1], move=steps)
            accepted |= {(player, kind): each for kind, each in tries.items() if "code" not in each}
        if awaiting is None:
            assert (accepted, bool(state["result"])) == ({}, True)
            break
        assert accepted.keys() == {(awaiting["player"], kind) for kind in awaiting["actions"]}
        goes_on = [each for each in accepted.values() if not each["result"]]
        state = rng.choice(goes_on * 4 + list(accepted.values()))


@settings(max_examples=examples(60))
@given(BOARD, COLOUR, COLOUR, st.integers(0, 3))
def test_a_rejected_resignation_restores_the_position(api, board, colour, resigner, offers):
    before = api.convert(from_counts(board, colour, rules={"beavers": 2}))["position"]
    for at, offer in enumerate(["double", "beaver", "raccoon"][:offers]):
        before = api.act(before, other(colour) if at == 1 else colour, offer)["position"]
    offered = api.act(before, resigner, "offer_resignation", kind="single")
    rejected = api.act(offered["position"], other(resigner), "reject_resignation")
    assert (rejected["position"], offered["recorded"], rejected["recorded"]) == (before, None, None)


def test_an_offer_or_a_concession_is_drawn_and_has_no_xgid(api):
    offered = api.act(position(), "white", "offer_resignation", kind="gammon")["position"]
    conceded = api.act(position(), "white", "concede", cause="time")["position"]
    for state, words in ((offered, "White offers to resign a gammon"), (conceded, "by concession")):
        assert words in api.post("/v1/diagram", position=state, format="text")
        assert api.convert(state)["xgid"] is None


@pytest.mark.parametrize("form", ["table", "mat", "sgf"])
@pytest.mark.parametrize("match", [None, {"length": 3}])
def test_a_concession_is_carried_by_each_export(api, form, match):
    game = api.post("/v1/games", match=match, opening_rolls=[{"black": 3, "white": 1}])
    moved = api.act(game["position"], "black", "move", [3, 1], move="8/4")
    conceded = api.act(moved["position"], "black", "concede", cause="absence")
    games = [{**game["recorded"], "turns": [moved["recorded"], conceded["recorded"]]}]
    text = api.export({"match_length": match and 3, "games": games}, form)
    last = api.replay(text)["record"]["games"][0]["turns"][-1]
    assert {**last, "line": None} == conceded["recorded"]


def test_a_roll_that_is_not_the_streams_is_refused_without_giving_it_away(api, caplog):
    caplog.set_level(logging.DEBUG)
    due = api.post("/v1/dice", stream=STREAM)["dice"]
    asked = {"position": position(), "player": "black", "action": {"type": "move", "move": []}}
    refusal = api.refused("/v1/actions", **asked, dice=[due[0] % 6 + 1, due[1]], stream=STREAM)
    assert refusal["code"] == "dice_mismatch"
    invalid = api.refused("/v1/dice", 400, stream={**STREAM, "index": -1})
    assert STREAM["seed"] not in f"{refusal}{invalid}{[vars(each) for each in caplog.records]}"


def test_the_next_graph_is_for_the_next_dice_and_is_never_cached(api):
    asked = {"position": position(), "player": "black", "action": {"type": "move", "move": "8/4"}}
    answer = api.post("/v1/actions", **asked, dice=[3, 1], next_dice=[6, 5])
    assert answer["next"] == api.post("/v1/moves/graph", position=answer["position"], dice=[6, 5])
    doubled = {**asked, "action": {"type": "double"}, "stream": STREAM}
    response = api.http.post("/v1/actions", json=doubled)
    assert (response.json["next"], response.headers["Cache-Control"]) == (None, "no-store")
