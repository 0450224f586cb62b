"""A relayed action gains its player nothing."""

import copy
import random

import pytest

from tests.support.backend import EXAMPLE
from tests.support.boards import counts, other, position
from tests.support.rules import at, refused

Refused = EXAMPLE["Refused"]
ACTIONS = [
    *({"type": name} for name in ("double", "take", "pass", "beaver", "raccoon")),
    *({"type": f"{answer}_resignation"} for answer in ("accept", "reject")),
    *({"type": "move", "move": move} for move in ("24/1", "65: 24/13", [], [{"from": 6, "to": 5}])),
    *({"type": name, "kind": "single"} for name in ("resign", "offer_resignation")),
    *({"type": "concede", "cause": cause} for cause in ("choice", "time")),
    *({"type": "concede", "cause": "choice", "kind": kind} for kind in ("single", "gammon")),
    {"type": "resign", "kind": "single", "accepted_by": "white"},
    "double",
]
HYPER = {"variant": "hypergammon"}
TABLES = [
    (2, HYPER),
    (None, HYPER | {"beavers": 2, "automatic_doubles": 1}),
    (None, HYPER | {"backgammon": "bar_only", "max_cube": 2}),
]


def must_lose(before, player):
    """The points that a concession costs, from the rules."""
    if match := before.get("match"):
        return match["length"] - match["score"][other(player)]
    own, theirs = (counts(before["board"][each]) for each in (player, other(player)))
    rear, their_rear = (max(p for p, n in enumerate(side) if n) for side in (own, theirs))
    is_at_risk = rear + their_rear > 25 or (rear >= 19 and "backgammon" not in before["rules"])
    return before["cube"]["value"] * (1 if own[0] else 3 if is_at_risk else 2)


def attempt(table, player, action, seed=None):
    """What the client sees of its action at a copy of the table: a refusal, or the table."""
    twin = copy.deepcopy(table)
    if seed:
        twin.stream["seed"] = seed
    try:
        twin.act(player, action)
    except Refused as refusal:
        assert (twin.view(), twin.record) == (table.view(), table.record)
        return str(refusal)
    return twin


def try_everything(table):
    before, awaiting = table.position, table.awaiting
    for player in ("black", "white"):
        for action in ACTIONS:
            seen = attempt(table, player, action)
            if isinstance(seen, str):
                # Until the dice are shown to both players, other dice must get the same words.
                is_hidden = not table.is_rolled and "move" in action
                assert not is_hidden or seen == attempt(table, player, action, seed="other")
            elif action["type"] == "concede":
                result = seen.record["games"][len(table.record["games"]) - 1]["result"]
                assert (action["cause"], result["winner"]) == ("choice", other(player))
                assert result["points"] >= must_lose(before, player)
            elif action["type"] == "offer_resignation":
                seen.act(other(player), {"type": "reject_resignation"})
                assert (seen.position, seen.awaiting) == (before, awaiting)
                assert (seen.stream, seen.is_rolled) == (table.stream, table.is_rolled)
                assert isinstance(attempt(seen, player, action), str)
            else:
                assert (player, action["type"] in awaiting["actions"]) == (awaiting["player"], True)
                assert table.is_rolled == (action["type"] == "move") or "resign" in action["type"]


@pytest.mark.parametrize(("length", "rules"), TABLES, ids=str)
def test_a_hostile_client_gains_nothing_at_any_moment(api, length, rules):
    def post(path, **body):
        response = api.http.post(path, json=body)
        if response.status_code != 200:
            assert response.status_code in (400, 422)
            raise Refused(response.json["detail"])
        return response.json

    names, rng, moments = {"black": "Ann", "white": "Bo"}, random.Random(3), set()
    table = EXAMPLE["Table"](post, names, length, "seed", clock=lambda: 0, rules=rules, games=2)
    table.start(salt="salt")
    while not table.is_over:
        try_everything(table)
        player, actions = table.awaiting["player"], table.awaiting["actions"]
        moments.update(actions)
        if "take" in actions:
            table.act(player, {"type": actions[-1] if len(actions) > 2 else "take"})
        elif "double" in actions and not table.is_rolled and rng.random() < 0.15:
            table.act(player, {"type": "double"})
        elif "move" in actions and not table.last_offer:
            table.act(other(player), {"type": "offer_resignation", "kind": "single"})
        elif "move" not in actions:
            table.act(player, {"type": "reject_resignation"})
        else:
            EXAMPLE["play_at_random"](table, rng)
    assert moments >= {"move", "double", "take", "reject_resignation"}
    replay = api.post("/v1/records/replay", record=table.record, stream=table.stream | {"index": 0})
    assert replay["faults"] == []


LOSING = position({24: 2, 6: 13}, {2: 2}, cube={"value": 8, "owner": "white"})


@pytest.mark.parametrize(
    ("action", "unchecked", "relayed"),
    [
        ({"cause": "choice", "kind": "single"}, 8, "not_players_choice"),
        ({"cause": "choice", "kind": "gammon"}, 16, "not_players_choice"),
        ({"cause": "time"}, 24, "not_players_choice"),
        ({"cause": "choice", "kind": "backgammon"}, 24, 24),
        ({"cause": "choice"}, 24, 24),
    ],
)
def test_a_concession_is_the_servers_to_lessen(api, action, unchecked, relayed):
    body = {"position": LOSING, "player": "black", "action": {"type": "concede", **action}}
    for flag, expected in (({}, unchecked), ({"relayed": True}, relayed)):
        answer = api.http.post("/v1/actions", json=body | flag).json
        assert (answer.get("code") or answer["result"]["points"]) == expected


def test_a_streams_roll_is_kept_from_a_player_who_could_still_double():
    stream, move = {"seed": "secret"}, {"type": "move", "move": "24/1"}
    assert refused(at().act, "black", move, stream=stream).code == "die_not_rolled"
    assert refused(at().act, "black", move, stream=stream, relayed=True).code == "dice_required"
    no_cube = at(rules={"max_cube": 1})
    assert refused(no_cube.act, "black", move, stream=stream, relayed=True).code == "die_not_rolled"
