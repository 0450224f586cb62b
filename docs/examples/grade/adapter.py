import json
import sys

from my_engine import Game

for line in sys.stdin:
    case = json.loads(line)
    game = Game(case["board"], case["turn"], case["dice"])
    moved = all(game.move(step["from"], step["to"], step["die"]) for step in case["steps"])
    print(json.dumps({"legal": moved and game.can_end_turn()}), flush=True)
