"""With nothing set, a hostile client gains nothing, and nobody sees a roll before it is made."""

import logging
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import counts, other, position
from tests.support.effort import IS_THOROUGH, examples
from tests.support.frames import App
from tests.support.rules import at, refused

PLAYERS = ("black", "white")
ACTIONS = [
    *({"type": name} for name in ("roll", "double", "take", "pass", "beaver", "raccoon")),
    *({"type": f"{answer}_resignation"} for answer in ("accept", "reject")),
    *({"type": "move", "move": move} for move in ("24/2", "65: 24/13", [], [{"from": 6, "to": 5}])),
    *({"type": "move", "steps": [{"from": start, "die": 6}]} for start in (0, 23)),
    *({"type": name, "kind": "single"} for name in ("resign", "offer_resignation")),
    *({"type": "concede", "cause": cause} for cause in ("choice", "time")),
    *({"type": "concede", "cause": "choice", "kind": kind} for kind in ("single", "gammon")),
    {"type": "concede", "cause": "choice", "kind": "single", "scope": "game"},
    {"type": "concede", "cause": "choice", "scope": "game"},
    {"type": "resign", "kind": "single", "accepted_by": "white"},
    {"type": "concede", "cause": "time", "relayed": False},
    "double",
]
HYPER = {"variant": "hypergammon"}
TABLES = [
    {"match": {"length": 3}, "rules": HYPER},
    {"rules": HYPER | {"beavers": 2, "automatic_doubles": 1}},
    {"rules": HYPER | {"backgammon": "bar_only", "max_cube": 2}},
]
FRAME = App("black", 0).frame


def start(api, seed, index=0, **game):
    return api.post(
        "/v1/games", stream={"seed": seed.ljust(32, "\0"), "index": index}, frame=FRAME, **game
    )


def relay(api, seed, last, player, action):
    """The whole backend. It keeps a position and an index, and shows both players all it gets."""
    stream = {"seed": seed, "index": last["stream_index"]}
    body = {"position": last["position"], "stream": stream, "frame": FRAME}
    response = api.http.post("/v1/actions", json={**body, "player": player, "action": action})
    assert response.status_code in (200, 400, 422)
    return response.json


def moments(api, seed, table, rng):
    """Each answer of two games, in which the players double and offer to resign now and then."""
    last = start(api, seed, **table)
    for is_second in (False, True):
        while awaiting := last["awaiting"]:
            yield last
            player, actions = awaiting["player"], awaiting["actions"]
            if "reject_resignation" in actions:
                action = {"type": "reject_resignation"}
            elif rng.random() < 0.1:
                player, action = (
                    rng.choice(PLAYERS),
                    {"type": "offer_resignation", "kind": "single"},
                )
            elif "take" in actions:
                action = {"type": actions[-1] if len(actions) > 2 else "take"}
            elif last["next"]:
                plays = [node["notation"] for node in last["next"]["nodes"] if node["complete"]]
                action = {"type": "move", "move": rng.choice(plays)}
            else:
                action = {"type": "double" if rng.random() < 0.15 else "roll"}
            last = relay(api, seed, last, player, action)
        if is_second or last["result"]["match_winner"]:
            return
        last = start(api, seed, last["stream_index"], previous=last["position"])


def must_lose(before, player, scope):
    """The points that a concession costs, from the rules."""
    if (match := before.get("match")) and scope == "match":
        return match["length"] - match["score"][other(player)]
    own, theirs = (counts(before["board"][each]) for each in (player, other(player)))
    rear, their_rear = (max(p for p, n in enumerate(side) if n) for side in (own, theirs))
    is_at_risk = rear + their_rear > 25 or (rear >= 19 and "backgammon" not in before["rules"])
    return before["cube"]["value"] * (1 if own[0] else 3 if is_at_risk else 2)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_hostile_client_gains_nothing_at_any_moment(api, table):
    offered = set()
    for last in moments(api, "seed", table, random.Random(3)):
        before, awaiting = last["position"], last["awaiting"]
        if offered.issuperset(awaiting["actions"]) and not IS_THOROUGH:
            continue
        offered.update(awaiting["actions"])
        for player, action in ((each, action) for each in PLAYERS for action in ACTIONS):
            seen = relay(api, "seed", last, player, action)
            if "code" in seen:
                continue
            if action["type"] == "concede":
                assert (action["cause"], seen["result"]["winner"]) == ("choice", other(player))
                least = must_lose(before, player, action.get("scope", "match"))
                assert seen["result"]["points"] >= least
            elif action["type"] == "offer_resignation":
                again = relay(api, "seed", seen, other(player), {"type": "reject_resignation"})
                same = ("position", "awaiting", "next", "stream_index")
                assert [again[name] for name in same] == [last[name] for name in same]
            else:
                assert (player, action["type"] in awaiting["actions"]) == (awaiting["player"], True)
                assert ("dice" in before) == (action["type"] == "move") or "resignation" in before
    assert offered >= {"roll", "move", "double", "take", "reject_resignation"}


def without_the_roll(answer):
    """All but what shows dice that this very answer has rolled."""
    position = {name: part for name, part in answer["position"].items() if name != "dice"}
    return answer | {"position": position, "next": None, "fixed": answer["fixed"] | {"next": None}}


@settings(max_examples=examples(12))
@given(st.sampled_from(TABLES), st.integers(0, 10**9), st.randoms(use_true_random=True))
def test_nothing_that_is_seen_before_a_roll_depends_on_it(api, table, number, rng):
    """Under another seed, only an answer that makes the roll may differ, and only by that roll."""
    seed = f"seed {number}"
    unrolled = [each for each in moments(api, seed, table, rng) if "dice" not in each["position"]]
    for last in rng.sample(unrolled, min(len(unrolled), 4)):
        assert (last["next"], last["fixed"]["next"]) == (None, None)
        for player, action in ((each, action) for each in PLAYERS for action in ACTIONS):
            seen, twin = (relay(api, each, last, player, action) for each in (seed, "another"))
            if "dice" in seen.get("position", ()):
                assert (seen["awaiting"]["actions"], seen["cube"]["can_double"]) == (
                    ["move"],
                    False,
                )
                seen, twin = without_the_roll(seen), without_the_roll(twin)
            assert seen == twin


LOSING = position({24: 2, 6: 13}, {2: 2}, cube={"value": 4, "owner": "white"})


@pytest.mark.parametrize(
    ("action", "by_the_server", "by_the_player"),
    [
        ({"cause": "choice", "kind": "single"}, 4, "not_players_choice"),
        ({"cause": "choice", "kind": "gammon"}, 8, "not_players_choice"),
        ({"cause": "time"}, 12, "not_players_choice"),
        ({"cause": "choice", "kind": "backgammon"}, 12, 12),
        ({"cause": "choice"}, 12, 12),
    ],
)
@pytest.mark.parametrize("match", [{}, {"match": {"length": 25}}])
def test_a_concession_is_the_servers_to_lessen(api, match, action, by_the_server, by_the_player):
    action = {"type": "concede", **action, **({"scope": "game"} if match else {})}
    body = {"position": LOSING | match, "player": "black", "action": action}
    for flag, expected in (({"relayed": False}, by_the_server), ({}, by_the_player)):
        answer = api.http.post("/v1/actions", json=body | flag).json
        assert (answer.get("code") or answer["result"]["points"]) == expected


def test_the_library_has_the_same_defaults():
    stream, move = {"seed": "secret", "index": 0}, {"type": "move", "move": "24/2"}
    assert refused(at().act, "black", move, stream=stream).code == "dice_required"
    assert refused(at().act, "black", move, stream=stream, relayed=False).code == "die_not_rolled"
    assert refused(at().act, "black", "concede", cause="time").code == "not_players_choice"
    rolled = at().act("black", "roll", stream=stream).position
    assert (rolled.moves(), rolled.awaiting.actions) == (rolled.moves(rolled.dice), ("move",))
    assert refused(rolled.act, "black", "double").code == "already_rolled"


def test_a_roll_that_is_not_the_streams_is_refused_without_giving_it_away(api, caplog):
    stream = {"seed": "not to be told", "salt": "x", "index": 0}
    caplog.set_level(logging.DEBUG)
    due = api.post("/v1/dice", stream=stream)["dice"]
    asked = {"position": position(), "player": "black", "action": {"type": "move", "move": []}}
    refusal = api.refused("/v1/actions", **asked, dice=[due[0] % 6 + 1, due[1]], stream=stream)
    assert refusal["code"] == "dice_mismatch"
    invalid = api.refused("/v1/dice", 400, stream={**stream, "index": -1})
    assert stream["seed"] not in f"{refusal}{invalid}{[vars(each) for each in caplog.records]}"
