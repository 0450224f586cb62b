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
    legal = all(play(game, turn) for turn in [*case["before"], case])
    print(json.dumps({"legal": legal}), flush=True)
