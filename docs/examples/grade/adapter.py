import json
import sys

from my_engine import Game


def play(game, turn):
    game.roll(turn["dice"])
    moved = all(game.move(step["from"], step["to"], step["die"]) for step in turn["steps"])
    return moved and game.end_turn()


for line in sys.stdin:
    case = json.loads(line)
    game = Game(case["board"], case["turn"])
    print(json.dumps({"legal": play(game, case)}), flush=True)
