"""A two-player backend that knows no rules: python backend.py [URL] > match.mat

A real one would put `Table.act` behind its own sockets, send `Table.answer` to both players after
each call, and call `Table.check_clock` on a timer. Here two random players sit at the table.
"""

import hashlib
import json
import random
import secrets
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Refused(Exception):
    """What a player sent is not allowed. The message is fit to show them."""


def referee_at(url):
    def post(path, tries=5, **body):
        sent = Request(url + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        try:
            with urlopen(sent) as response:
                return response.read().decode() if "export" in path else json.load(response)
        except HTTPError as error:
            if error.code in (400, 422):
                raise Refused(json.load(error)["detail"]) from None
            if error.code not in (429, 502, 503) or tries == 1:
                raise
            time.sleep(int(error.headers.get("Retry-After", 1)))
            return post(path, tries - 1, **body)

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
        self.winner, self.is_over, self.offers = None, False, set()

    def start(self, salt):
        """The players choose the salt after they have seen the commitment."""
        self.stream = {"seed": self.seed, "salt": salt, "index": 0}
        length = self.record["match_length"]
        self._new_game(match=length and {"length": length}, rules=self.record["rules"])

    def act(self, player, action):
        """`action` comes from the player's client as it is. The referee checks all of it."""
        if self.check_clock():
            raise Refused("The match is over.")
        # Answering an offer takes the opponent's time, so this clock allows one offer a turn.
        is_offer = isinstance(action, dict) and action.get("type") == "offer_resignation"
        offer = {(player, self.stream["index"])} if is_offer else set()
        if offer & self.offers:
            raise Refused("You have already offered to resign in this turn.")
        self._apply(player=player, action=action)
        self.offers |= offer

    def check_clock(self):
        """Concede for a player who is out of time. Returns whether play is over."""
        if not self.is_over:
            player, now = self.answer["awaiting"]["player"], self.clock()
            self.seconds_left[player] -= now - self.since
            self.since = now
            if self.seconds_left[player] < 0:
                self.games = 0  # A money session ends here too.
                loss = {"type": "concede", "cause": "time"}
                self._apply(player=player, action=loss, relayed=False)
        return self.is_over

    def mat(self):
        """Once this is handed out with the seed, the players can check every roll."""
        return self.post("/v1/records/export", record=self.record, format="mat")

    def _new_game(self, **request):
        self.record["games"].append(self._ask("/v1/games", **request)["recorded"])

    def _apply(self, **request):
        answer = self._ask("/v1/actions", position=self.answer["position"], **request)
        game = self.record["games"][-1]
        if answer["recorded"]:
            game["turns"].append({**answer["recorded"], "position": None})
        if result := answer["result"]:
            game["result"], self.winner = result, result["match_winner"]
            is_last = not result["match"] and len(self.record["games"]) >= self.games
            self.is_over = bool(self.winner or is_last)
            if not self.is_over:
                self._new_game(previous=answer["position"])

    def _ask(self, path, **request):
        self.answer = self.post(path, stream=self.stream, **request)
        self.stream["index"], self.since = self.answer["stream_index"], self.clock()
        return self.answer


def play_at_random(table, rng):
    """One decision of a client, which has no rules either: it picks among what it is offered."""
    awaiting, graph = table.answer["awaiting"], table.answer["next"]
    player, actions = awaiting["player"], awaiting["actions"]
    if graph and rng.random() < 0.005 and (player, table.stream["index"]) not in table.offers:
        table.act(player, {"type": "offer_resignation", "kind": "single"})
    elif graph:
        moves = [node["notation"] for node in graph["nodes"] if node["complete"]]
        table.act(player, {"type": "move", "move": rng.choice(moves)})
    elif "roll" in actions and rng.random() > 0.02:
        table.act(player, {"type": "roll"})
    else:
        table.act(player, {"type": rng.choice(actions)})


if __name__ == "__main__":
    url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    table = Table(referee_at(url), {"black": "Left", "white": "Right"}, length=5)
    table.start(salt="a word from each player")
    while not table.check_clock():
        play_at_random(table, random)
    print(table.mat(), end="")
