"""A match through the library or over HTTP, with seeded dice and a clock that the test winds."""

import hashlib
import random
from datetime import UTC, datetime, timedelta
from unittest import mock

import bgrules

KEY = "a key of at least thirty-two characters"
NOON = datetime(2026, 5, 1, 12, tzinfo=UTC)
HYPER = {"variant": "hypergammon"}
TAVLA = {"opener": "winner", "max_cube": 1, "backgammon": "none"}
SALTS = {"black": "5f0c1b7e9a2d48c3b6e1f07a94d2c8b5", "white": "c83e6a1d0f5b47929e4d7a3c1b8f6e20"}


def hash_of(text):
    return hashlib.sha256(text.encode()).hexdigest()


def time_at(seconds):
    return (NOON + timedelta(seconds=seconds)).isoformat(timespec="milliseconds")[:-6] + "Z"


class Table:
    """With `api`, every call goes over HTTP, and so is checked against the contract."""

    def __init__(self, length=5, *, api=None, seed=0, **settings):
        self.api, self.seconds, self.settings = api, 0, settings
        if not api and "frame" in settings:
            settings["frame"] = bgrules.Frame(**settings["frame"])
        with mock.patch("bgrules.matches.referee.new_id", return_value=f"match {seed}"):
            self.keep(self.ask("", bgrules.start_match, length=length, **settings))

    def ask(self, path, call, **request):
        """The answer, or the refusal with its `code` and `pointer`."""
        request = {"key": KEY, "at": time_at(self.seconds), **request}
        if self.api:
            response = self.api.http.post(f"/v1/matches{path}", json=request)
            assert response.status_code in (200, 400, 422), response.text
            answer = response.json
            return (
                answer | {"pointer": answer["errors"][0]["pointer"]} if "code" in answer else answer
            )
        try:
            update = call(**request)
        except bgrules.Error as error:
            return {"code": error.code, "pointer": error.pointer, "detail": error.message}
        return {"state": update.state, "view": update.view}

    def keep(self, answer):
        assert "code" not in answer, answer
        self.state, self.view = answer["state"], answer["view"]
        return self.view

    @property
    def awaited(self):
        return self.view["awaiting"] and self.view["awaiting"]["player"]

    def answer_to(self, type, player=None, number=None, **fields):
        """Nothing is kept."""
        action = {"type": type, **({"cause": "choice"} if type == "concede" else {}), **fields}
        message = {"number": self.view["number"] if number is None else number, "action": action}
        request = {"state": self.state, "player": player or self.awaited, "message": message}
        return self.ask("/actions", bgrules.apply_message, **request)

    def refusal(self, *arguments, **fields):
        answer = self.answer_to(*arguments, **fields)
        return answer.get("code"), answer.get("pointer")

    def send(self, *arguments, after=0, **fields):
        self.seconds += after
        return self.keep(self.answer_to(*arguments, **fields))

    def answer_to_ruling(self, type, number=None, **fields):
        """Nothing is kept."""
        number = self.view["number"] if number is None else number
        request = {"state": self.state, "number": number, "ruling": {"type": type, **fields}}
        return self.ask("/rulings", bgrules.apply_ruling, **request)

    def rule(self, *arguments, after=0, **fields):
        self.seconds += after
        return self.keep(self.answer_to_ruling(*arguments, **fields))

    def look(self, after=0):
        self.seconds += after
        return self.keep(self.ask("/view", bgrules.view_match, state=self.state))

    def ready(self):
        self.send("ready")
        self.send("ready")
        return self

    def play_on(self, rng):
        """To the end, with a second for each action."""
        while self.awaited:
            self.send(**decide(self.view, rng), after=1)
        return self

    def move(self, after=0):
        """The first play that is offered, after a roll if one is awaited."""
        if not self.view["next"]:
            self.send("roll")
        return self.send("move", steps=steps_of(self.view["next"]), after=after)

    def record(self, form="json"):
        if self.api:
            return self.api.post("/v1/matches/record", key=KEY, state=self.state, format=form)
        return bgrules.match_record(KEY, self.state, form)


def steps_of(graph, choose=lambda edges: edges[0]):
    node, steps = graph["nodes"][0], []
    while node["next"]:
        edge = choose(node["next"])
        steps.append({name: edge[name] for name in ("from", "to", "die")})
        node = graph["nodes"][edge["node"]]
    return steps


def decide(view, rng, eagerness=0.05):
    """A client with no rules, which picks among what it is offered."""
    actions, kinds = view["awaiting"]["actions"], view["awaiting"]["can_offer"]
    if kinds and rng.random() < eagerness / 8:
        return {"type": "offer_resignation", "kind": rng.choice(kinds)}
    if view["next"]:
        return {"type": "move", "steps": steps_of(view["next"], rng.choice)}
    if "roll" in actions and rng.random() > eagerness:
        return {"type": "roll"}
    return {"type": "ready" if "ready" in actions else rng.choice(actions)}


def play_match(seed, length, **settings):
    return Table(length, seed=seed, **settings).play_on(random.Random(seed))


def proven_match(seed, length=5, **settings):
    """A whole match in which both players commit to `SALTS`, and its receipt."""
    table = Table(length, seed=seed, **settings)
    for salt in SALTS.values():
        receipt = table.send("commit", hash=hash_of(salt))["receipt"]
    for salt in SALTS.values():
        table.send("ready", salt=salt)
    return table.play_on(random.Random(seed)), receipt


def at_the_winning_roll(seed, **settings):
    """The awaited player holds a roll that ends the first game."""
    table = Table(7, seed=seed, rules=HYPER | {"max_cube": 1}, **settings).ready()
    rng = random.Random(seed)
    while not (answer := table.answer_to(**decide(table.view, rng, 0)))["view"]["result"]:
        table.keep(answer)
    return table
