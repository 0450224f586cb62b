"""Play a whole match at random, knowing no rules: python play_match.py [URL]"""

import json
import random
import sys
from urllib.request import urlopen

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def post(path, **body):
    with urlopen(URL + path, json.dumps(body).encode()) as response:
        return json.load(response)


def play_game(match):
    game = post("/v1/games", match=match)
    position, dice = game["position"], game["dice"]
    cube = post("/v1/cube", position=position)["cube"]
    while True:
        if "take" in cube["actions"] or (cube["can_double"] and random.random() < 0.02):
            action = {"type": random.choice(cube["actions"])}
        else:
            dice = dice or post("/v1/dice")["dice"]
            legal = post("/v1/moves", position=position, dice=dice)
            move = random.choice(legal["moves"] or [legal["forfeit"]])
            action = {"type": "move", "move": move["steps"]}
        after = post(
            "/v1/actions", position=position, player=cube["player"], dice=dice, action=action
        )
        if after["result"]:
            return after["result"]
        position, cube, dice = after["position"], after["cube"], None


result = {"match": {"length": 5}, "match_winner": None}
while not result["match_winner"]:
    result = play_game(result["match"])
    print(result["winner"], "wins", result["points"], result["match"]["score"])
print(result["match_winner"], "wins the match")
