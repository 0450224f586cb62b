"""The stored string: what is refused, what its limit allows, and what a release has written."""

import base64
import hmac
import json
import random
import re
import zlib
from pathlib import Path

import pytest

import bgrules
from bgrules.matches import history
from tests.release.test_released import as_released
from tests.support.effort import examples
from tests.support.frames import App
from tests.support.matches import KEY, Table, decide, time_at
from tests.support.mutation import mutate_json

STORED = sorted(Path(__file__).parents[1].glob("release/*/states.jsonl"))


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def signed(content):
    """As anyone can who has chosen the key."""
    key = hmac.digest(KEY.encode(), b"bgrules state", "sha256")
    return f"{content}.{encoded(hmac.digest(key, content.encode(), 'sha256'))}"


def opened(state):
    _, fields, turns, _ = state.split(".")
    return json.loads(base64.urlsafe_b64decode(fields + "==")), turns


def forged(fields, turns):
    return signed(f"1.{encoded(json.dumps(fields).encode())}.{turns}")


@pytest.fixture(scope="module")
def table(api):
    table = Table(api=api, clock={"reserve": 600}, frame=App("white", 0).frame).ready()
    table.move()
    table.move()
    return table


def is_refused(api, state, path="/view", key=KEY):
    refusal = api.refused(f"/v1/matches{path}", key=key, state=state)
    return (refusal["code"], refusal["errors"][0]["pointer"]) == ("invalid_state", "/state")


def test_it_is_safe_in_a_url(api):
    names = {"black": "Zoë & Co/?", "white": "\u9ed2"}
    assert re.fullmatch(r"[\w.-]+", Table(api=api, players=names).ready().state, re.ASCII)


def test_any_change_or_cut_and_any_other_key_is_refused(api, table):
    state = table.state
    for at in range(0, len(state), 37):
        assert is_refused(api, state[:at] + "AB"[state[at] == "A"] + state[at + 1 :])
        assert is_refused(api, state[:at])
    # The last character has bits that Base64 does not use.
    assert all(is_refused(api, state[:-1] + chr(ord(state[-1]) + 1) + end) for end in ("", "é"))
    assert all(is_refused(api, state + end) for end in ("=", " ", "\n"))
    assert is_refused(api, state, key=KEY + "2")


def test_this_test_signs_as_the_service_does(api, table):
    again = api.post("/v1/matches/view", key=KEY, state=forged(*opened(table.state)), at=time_at(0))
    assert again == {"state": table.state, "view": table.view}


@pytest.mark.parametrize(
    "content",
    [
        "",
        "2.e30.",
        "1.e30.",
        "1.a.",
        f"1.{encoded(b'[' * 9000)}.",
        f"1.{encoded(zlib.compress(bytes(10**7)))}.",
        f"1.{encoded(b'{}' + b' ' * 300_000)}.",
    ],
    ids=lambda content: content[:9],
)
def test_signed_nonsense_is_refused(api, content):
    assert is_refused(api, signed(content))


@pytest.mark.parametrize(
    "change",
    [
        {"length": 7},
        {"rules": {"max_cube": 2}},
        {"position": {"board": {"black": {}, "white": {}}, "turn": "black"}},
        {"salts": ["a", "b", "c"]},
        {"key": "another"},
        {"first_score": {"black": 5, "white": 0}},
    ],
    ids=str,
)
def test_a_state_that_contradicts_itself_is_refused(api, table, change):
    fields, turns = opened(table.state)
    assert is_refused(api, forged(fields | change, turns))


def test_a_roll_that_is_not_the_streams_is_refused(api):
    table = Table(api=api).ready()
    fields, turns = opened(table.state)
    fields["position"]["dice"] = [6, 5] if 1 in table.view["dice"] else [2, 1]
    assert is_refused(api, forged(fields, turns))


@pytest.mark.parametrize("turns", ["B31ifgf", "G0?", "G0B31ifg", "G0B31yzyz", "G0B-resign-gammon"])
def test_turns_that_are_damaged_or_lead_elsewhere_give_no_record(api, table, turns):
    assert is_refused(api, forged(opened(table.state)[0], turns), "/record")


@pytest.mark.parametrize("turns", ["G0" * 2503, "G0" + "B" * 26_002], ids=["games", "turns"])
def test_more_than_a_match_can_hold_is_refused(api, table, turns):
    assert is_refused(api, forged(opened(table.state)[0], turns))


def test_no_signed_state_is_a_500(api, table):
    rng, (fields, turns), statuses = random.Random(1), opened(table.state), set()
    for _ in range(examples(1500, 100)):
        request = {"key": KEY, "state": forged(mutate_json(rng, fields), turns)}
        action = rng.choice(
            [{"type": "roll"}, {"type": "ready"}, {"type": "concede", "cause": "choice"}]
        )
        ruling = rng.choice(
            [
                {"type": "pause"},
                {"type": "abort"},
                {"type": "forfeit", "player": "black", "cause": "time"},
            ]
        )
        message = {"number": table.view["number"], "action": action}
        bodies = {
            "view": request,
            "record": request,
            "rulings": request | {"number": table.view["number"], "ruling": ruling},
            "actions": request | {"player": table.awaited, "message": message, "at": time_at(0)},
        }
        for path, body in bodies.items():
            statuses.add(api.http.post(f"/v1/matches/{path}", json=body).status_code)
    assert statuses == {200, 422}


@pytest.mark.parametrize(
    ("limits", "games", "is_between_games"),
    [
        ({"FULL_AT_GAMES": 2}, 2, True),
        ({"FULL_AT_TURNS": 1}, 1, True),
        ({"FULL_AT_TURNS": 1, "_TO_FINISH": 1}, 1, False),
    ],
)
@pytest.mark.parametrize("length", [25, None])
def test_a_full_match_stops_its_clock_and_can_still_be_ended_and_exported(
    api, monkeypatch, limits, games, is_between_games, length
):
    for limit, most in limits.items():
        monkeypatch.setattr(history, limit, most)
    table, rng = Table(length, api=api, clock={"reserve": 60}), random.Random(1)
    while set(table.view["awaiting"]["actions"]) - {"leave"}:
        table.send(**decide(table.view, rng, eagerness=0.5))
    assert len(table.record()["record"]["games"]) == games
    assert (table.view["result"] is not None) == is_between_games
    assert table.refusal("ready" if is_between_games else "roll")[0] == "match_too_long"
    before = table.view
    assert (table.look(after=1000), before["clock"]["deadline"]) == (before, None)
    assert table.answer_to_ruling("abort")["view"]["score"] == before["score"]
    assert table.send("concede") == table.look()
    assert bgrules.replay(table.record("mat")).score._asdict() == table.view["score"]


def test_game_2500_is_played_and_no_later_one(api):
    table = Table(None, api=api).ready()
    fields, turns = opened(table.state)
    table.state = forged(fields, "G0" * 2499 + turns)
    table.move()
    table.send("concede", scope="game")
    assert table.view["awaiting"]["actions"] == ["leave"]


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.parent.name)
def test_a_released_state_shows_the_same_and_plays_on_to_a_valid_record(api, path):
    for stored in map(json.loads, path.read_text().splitlines()):
        table = Table(api=api)
        table.state, table.seconds = stored["state"], stored["seconds"]
        assert as_released(table.look(), stored["view"]) == stored["view"]
        assert table.record() == stored["record"]
        if table.awaited:
            table.send(**decide(table.view, random.Random(1)))
        if table.awaited:
            table.send("concede")
        replay = api.post("/v1/records/replay", **table.record())
        assert (replay["faults"], replay["record"]["score"]) == ([], table.view["score"])
        assert replay["audit"]["verdict"] == "consistent"
