"""A whole match for an app that has its own numbers: python own_numbers.py [URL]

The app stores the referee's position, and draws and moves by `fixed`. It converts nothing.
"""

import random
import secrets
import sys

from backend import referee_at

post = referee_at(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")

# The app's opening array, and its own numbers for the bar and off.
FRAME = {
    "start": [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2],
    "first_point": 0,
    "bar": {"black": 100, "white": 200},
    "off": {"black": 101, "white": 201},
}
stream = {"seed": secrets.token_hex(32), "index": 0}


def ask(path, **request):
    answer = post(path, frame=FRAME, stream=stream, **request)
    stream["index"] = answer["stream_index"]
    return answer


def decide(answer):
    """A player who doubles while the cube is centred, takes, and moves at random."""
    if graph := answer["fixed"]["next"]:
        node, steps = graph["nodes"][0], []
        while node["next"]:
            step = random.choice(node["next"])
            steps.append({"from": step["from"], "die": step["die"]})
            node = graph["nodes"][step["node"]]
        return {"type": "move", "steps": steps}
    if "take" in answer["awaiting"]["actions"]:
        return {"type": "take"}
    return {"type": "roll" if answer["position"]["cube"]["owner"] else "double"}


answer = ask("/v1/games", match={"length": 5})
while True:
    while awaiting := answer["awaiting"]:
        position, player = answer["position"], awaiting["player"]
        answer = ask("/v1/actions", position=position, player=player, action=decide(answer))
    result = answer["result"]
    print(result["winner"], "wins", result["points"], "with the cube at", result["cube"])
    if result["match_winner"]:
        break
    answer = ask("/v1/games", previous=answer["position"])
