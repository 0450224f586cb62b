"""Committing to a salt, the receipt, and servers that try to pick the dice all the same."""

import copy
import random
from itertools import count

import pytest

import bgrules
from tests.support.boards import other
from tests.support.effort import examples
from tests.support.matches import HYPER, SALTS, Table, hash_of, proven_match

ACTION = "/message/action"
PLAYERS = ("black", "white")


def commit(table, player):
    return table.send("commit", player, hash=hash_of(SALTS[player]))


@pytest.mark.parametrize(
    "plain", [{}, {"black": "ann"}, {"white": "bo"}, {"black": None}, {"white": None}], ids=str
)
def test_each_who_has_committed_is_awaited_with_a_receipt_and_no_view_has_a_salt(api, plain):
    table, salts = Table(api=api, rules=HYPER), SALTS | plain
    views = [table.view]
    for player, salt in salts.items():
        assert (table.awaited, table.view["awaiting"]["actions"]) == (player, ["ready"])
        given = {"salt": salt} if salt else {}
        views.append(table.send("ready", **given) if player in plain else commit(table, player))
    receipt = ".".join([table.view["commitment"], *(hash_of(it or "") for it in salts.values())])
    for player in (each for each in PLAYERS if each not in plain):
        assert (table.awaited, table.look()["receipt"]) == (player, receipt)
        views.append(table.send("ready", salt=salts[player]))
    views += [table.move(), table.send("concede", scope="game"), table.send("ready")]
    assert sum(bool(view["receipt"]) for view in views) == 2 - len(plain)
    end = table.send("concede")
    assert (end["stream"]["salt"], end["receipt"]) == (
        "+".join(s or "" for s in salts.values()),
        None,
    )
    secrets = [*SALTS.values(), end["stream"]["seed"], '"ann', '"bo"']
    assert [each for each in secrets if each in str(views).replace("'", '"')] == []


def test_a_hash_in_capitals_is_the_same_hash(api):
    table = Table(api=api)
    table.send("commit", hash=hash_of(SALTS["black"]).upper())
    assert table.send("ready")["receipt"].split(".")[1] == hash_of(SALTS["black"])
    assert table.send("ready", salt=SALTS["black"])["next"]


@pytest.mark.parametrize("given", [{"salt": SALTS["white"]}, {"salt": ""}, {}], ids=str)
def test_a_salt_that_does_not_fit_its_hash_is_refused(api, given):
    table = Table(api=api)
    for player in PLAYERS:
        commit(table, player)
    assert table.refusal("ready", **given) == ("salt_mismatch", f"{ACTION}/salt")
    assert table.refusal("ready", "white", salt=SALTS["white"]) == ("wrong_player", "/player")


def test_a_second_commit_and_a_late_one_are_refused(api):
    table, fields = Table(api=api), {"hash": "0" * 64}
    assert table.refusal("commit", "white", **fields) == ("wrong_player", "/player")
    for step in (
        lambda: commit(table, "black"),
        lambda: table.send("ready"),
        lambda: table.send("ready", salt=SALTS["black"]),
        lambda: table.send("concede", scope="game"),
    ):
        step()
        assert table.refusal("commit", "black", **fields) == ("commit_too_late", f"{ACTION}/type")


@pytest.mark.parametrize("text", ["", "0" * 63, "0" * 65, "g" * 64, "0" * 64 + "\n", 5, None])
def test_a_hash_that_is_no_hash_is_refused(api, text):
    assert Table(api=api).refusal("commit", hash=text) == ("invalid_request", f"{ACTION}/hash")


def test_no_clock_runs_while_a_salt_is_awaited(api):
    table = Table(api=api, clock={"reserve": 5})
    for player in PLAYERS:
        commit(table, player)
    assert table.look(after=100)["clock"]["deadline"] is None
    assert table.rule("abort")["receipt"] is None


class HonestClient:
    """It takes the manual's steps, and sees only what a server shows it."""

    def __init__(self, player):
        self.player, self.salt, self.receipt = player, SALTS[player], None

    def reveal(self, receipt):
        """None if it refuses."""
        is_mine = receipt.split(".")[1 + PLAYERS.index(self.player)] == hash_of(self.salt)
        if not is_mine or self.receipt not in (None, receipt):
            return None
        self.receipt = receipt
        return self.salt

    def verdict(self, table):
        table.move()
        table.send("concede")
        return bgrules.replay(table.record(), receipt=self.receipt, salt=self.salt).audit.verdict


def with_commits(salts, seed=0):
    table = Table(seed=seed)
    for player in PLAYERS:
        table.send("commit", hash=hash_of(salts[player]))
    return table


def started(salts, seed=0):
    table = with_commits(salts, seed)
    for player in PLAYERS:
        table.send("ready", salt=salts[player])
    return table


def suits(table, player):
    return (table.awaited, table.view["dice"]) == (player, [3, 1])


def first_that_suits(player, start):
    return next(table for table in map(start, count()) if suits(table, player))


def test_a_server_that_alters_a_salt_is_refused_or_found_out(colour):
    client, house = HonestClient(colour), other(colour)
    altered = {house: SALTS[house], colour: f"26365+{client.salt}"}
    assert client.reveal(with_commits(altered).view["receipt"]) is None
    salt = client.reveal(with_commits(SALTS).view["receipt"])
    picked = first_that_suits(
        house, lambda n: started({house: SALTS[house], colour: f"{n}+{salt}"})
    )
    assert client.verdict(picked) == "failed"


def test_a_server_in_the_other_seat_cannot_pick_its_salt_last(colour):
    client, house = HonestClient(colour), other(colour)
    table = with_commits(SALTS)
    salt = client.reveal(table.view["receipt"])
    picked = first_that_suits(house, lambda n: started({colour: salt, house: str(n)}))
    assert client.verdict(picked) == "failed"
    assert client.verdict(started(SALTS)) == "proven"


def test_a_server_that_picks_its_salt_first_picks_blindly(colour):
    """It tries salts against a guess at the client's."""
    house = other(colour)
    own = next(n for n in count() if suits(started({colour: "guess", house: str(n)}), house))
    real = [started({colour: f"{n:032}", house: str(own)}) for n in range(20)]
    assert sum(suits(table, house) for table in real) < 4


def test_a_server_that_starts_again_is_refused_or_found_out(colour):
    client = HonestClient(colour)
    assert client.reveal(with_commits(SALTS, seed="first").view["receipt"])
    assert client.reveal(with_commits(SALTS, seed="second").view["receipt"]) is None
    assert client.verdict(first_that_suits(other(colour), lambda n: started(SALTS, n))) == "failed"


def changed_text(rng, text):
    at = rng.randrange(len(text))
    new = rng.choice([each for each in "0123456789abcdef+.A" if each != text[at]])
    return rng.choice(
        [
            text[:at] + new + text[at + 1 :],
            text[:at] + new + text[at:],
            text[:at] + text[at + 1 :],
            new + text,
            text + new,
        ]
    )


def changed_roll(rng, turns):
    moves = [turn for turn in turns if turn["type"] == "move"]
    at = rng.randrange(len(moves))
    turn, how = moves[at], rng.choice(["die", "none", "player", "left out"])
    if how == "left out" and at < len(moves) - 1:
        turns[:] = [each for each in turns if each is not turn]
    elif how == "none":
        turn["dice"] = None
    elif how == "player":
        turn["player"] = other(turn["player"])
    else:
        turn["dice"][0] = turn["dice"][0] % 6 + 1


def changed(rng, honest):
    body = copy.deepcopy(honest)
    proof, stream, games = body["proof"], body["stream"], body["record"]["games"]
    part = rng.choice(["receipt", "own", "seed", "salt", "index", "order", "roll", "roll", "game"])
    if part in ("receipt", "own"):
        name = "salt" if part == "own" else part
        proof[name] = changed_text(rng, proof[name])
    elif part in ("seed", "salt"):
        stream[part] = changed_text(rng, stream[part])
    elif part == "index":
        stream["index"] = rng.randrange(1, 4)
    elif part == "order":
        stream["salt"] = "+".join(reversed(stream["salt"].split("+")))
    elif part == "game":
        games.insert(rng.randrange(len(games)), {"turns": []})
    else:
        changed_roll(rng, rng.choice([it["turns"] for it in games if len(it["turns"]) > 1]))
    return body


@pytest.mark.parametrize("seed", range(examples(16, 2)))
def test_no_changed_receipt_stream_or_roll_is_proven(api, seed):
    rng, rules = random.Random(seed), HYPER | {"opener": ("roll", "winner")[seed % 2]}
    table, receipt = proven_match(seed, rules=rules)
    honest = table.record() | {"proof": {"receipt": receipt, "salt": SALTS[rng.choice(PLAYERS)]}}
    assert api.post("/v1/records/replay", **honest)["audit"]["verdict"] == "proven"
    for _ in range(80):
        response = api.http.post("/v1/records/replay", json=changed(rng, honest))
        if response.status_code == 400:
            assert response.json["errors"][0]["pointer"] == "/proof/receipt"
        else:
            assert (response.json["audit"]["verdict"], response.json["valid"]) == ("failed", False)
