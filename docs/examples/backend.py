"""A two-player backend that knows no rules: python backend.py [URL] > match.mat

A real one would put `Table.view`, `Table.roll` and `Table.act` behind its own sockets, and call
`Table.check_clock` on a timer. Here two random players sit at the table.
"""

import hashlib
import json
import random
import secrets
import sys
import time
from urllib.error import HTTPError
from urllib.request import urlopen


class Refused(Exception):
    """What a player sent is not allowed. The message is fit to show them."""


def referee_at(url):
    def post(path, **body):
        try:
            with urlopen(url + path, json.dumps(body).encode()) as response:
                return response.read().decode() if "export" in path else json.load(response)
        except HTTPError as error:
            raise Refused(json.load(error)["detail"]) from None

    return post


class Table:
    """A match to `length` points, or with None a money session of so many `games`."""

    def __init__(
        self, post, names, length, seed=None, seconds=600, clock=time.monotonic, rules=None, games=5
    ):
        self.post, self.clock, self.games = post, clock, games
        self.seed = seed or secrets.token_hex(32)
        self.commitment = hashlib.sha256(self.seed.encode()).hexdigest()
        self.record = {"players": names, "match_length": length, "rules": rules or {}, "games": []}
        self.seconds_left = dict.fromkeys(names, seconds)
        self.winner, self.is_over = None, False

    def start(self, salt):
        """The players choose the salt after they have seen the commitment."""
        self.stream = {"seed": self.seed, "salt": salt, "index": 0}
        length = self.record["match_length"]
        self._new_game(length and {"length": length})

    def view(self):
        """What both players may see. The coming roll stays secret until it is rolled."""
        graph = self.graph if self.is_rolled else None
        return {"position": self.position, "awaiting": self.awaiting, "graph": graph}

    def roll(self, player):
        if self.is_over or player != self.awaiting["player"] or not self.graph:
            raise Refused("It is not your turn to roll.")
        self.is_rolled, self.awaiting = True, {"player": player, "actions": ["move"]}
        if self.graph["forced"]:
            only = next(node for node in self.graph["nodes"] if node["complete"])
            self._apply(player, {"type": "move", "move": only["notation"]})

    def act(self, player, action):
        """`action` comes from the player's client as it is. The referee checks all of it."""
        if self.check_clock():
            raise Refused("The match is over.")
        # Answering an offer takes the opponent's time, so each player has one offer a turn.
        is_offer = isinstance(action, dict) and action.get("type") == "offer_resignation"
        turn = self.stream["index"]
        if is_offer and self.last_offer.get(player) == turn:
            raise Refused("You have already offered to resign in this turn.")
        self._apply(player, action, relayed=True)
        if is_offer:
            self.last_offer[player] = turn

    def check_clock(self):
        """Concede for a player who is out of time. Returns whether play is over."""
        if not self.is_over:
            player, now = self.awaiting["player"], self.clock()
            self.seconds_left[player] -= now - self.since
            self.since = now
            if self.seconds_left[player] < 0:
                self.games = 0  # A money session ends here too.
                self._apply(player, {"type": "concede", "cause": "time"})
        return self.is_over

    def mat(self):
        """Once this is handed out with the seed, the players can check every roll."""
        return self.post("/v1/records/export", record=self.record, format="mat")

    def _new_game(self, match):
        answer = self.post("/v1/games", match=match, rules=self.record["rules"], stream=self.stream)
        self.record["games"].append(answer["recorded"])
        self.is_rolled, self.last_offer = True, {}
        self._take_in(answer)

    def _apply(self, player, action, relayed=False):
        known = {"position": self.position, "stream": self.stream, "relayed": relayed}
        dice = self.dice if self.is_rolled else None
        answer = self.post("/v1/actions", **known, player=player, action=action, dice=dice)
        game = self.record["games"][-1]
        if answer["recorded"]:
            game["turns"].append({**answer["recorded"], "position": None})
        self.is_rolled &= answer["stream_index"] == self.stream["index"]
        self._take_in(answer)
        if result := answer["result"]:
            game["result"], self.winner = result, result["match_winner"]
            is_last = not result["match"] and len(self.record["games"]) >= self.games
            self.is_over = bool(self.winner or is_last)
            if not self.is_over:
                self._new_game(result["match"])
        elif self.awaiting["actions"] == ["move"] and not self.is_rolled:
            # With no double to decide on, a verdict on a move would show the dice to one player.
            self.roll(self.awaiting["player"])

    def _take_in(self, answer):
        self.position, self.awaiting = answer["position"], answer["awaiting"]
        self.graph, self.stream["index"] = answer["next"], answer["stream_index"]
        self.dice = self.graph["dice"] if self.graph else self.dice
        self.since = self.clock()


def play_at_random(table, rng):
    """One decision of a client, which has no rules either: it picks among what it is offered."""
    view = table.view()
    player, actions = view["awaiting"]["player"], view["awaiting"]["actions"]
    if "move" not in actions:
        table.act(player, {"type": rng.choice(actions)})
    elif rng.random() < 0.005 and player not in table.last_offer:
        table.act(player, {"type": "offer_resignation", "kind": "single"})
    elif view["graph"]:
        moves = [node["notation"] for node in view["graph"]["nodes"] if node["complete"]]
        table.act(player, {"type": "move", "move": rng.choice(moves)})
    elif "double" in actions and rng.random() < 0.02:
        table.act(player, {"type": "double"})
    else:
        table.roll(player)


if __name__ == "__main__":
    url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    table = Table(referee_at(url), {"black": "Left", "white": "Right"}, length=5)
    table.start(salt="a word from each player")
    while not table.check_clock():
        play_at_random(table, random)
    print(table.mat(), end="")
