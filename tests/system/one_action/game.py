"""A match in an app's own numbers, by openapi-python-client: python generated_match.py [URL]"""

import secrets
import sys

from bgrules_client import Client, models
from bgrules_client.api.games import apply_action, start_game

client = Client(base_url=sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")
start = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
frame = models.Frame(start=start, first_point=0)
stream = models.DiceStream(seed=secrets.token_hex(32), index=0)


def decide(answer):
    """Double while the cube is centred, take, and play the first move that is offered."""
    if graph := answer.fixed.next_:
        node, steps = graph.nodes[0], []
        while not node.complete:
            edge = node.next_[0]
            steps.append(models.FixedStepInput(from_=edge.from_, die=edge.die))
            node = graph.nodes[edge.node]
        return models.MoveAction(type_="move", steps=steps)
    if "take" in answer.awaiting.actions:
        return models.CubeAction(type_=models.CubeActionType.TAKE)
    if answer.position.cube.owner:
        return models.RollAction(type_="roll")
    return models.CubeAction(type_=models.CubeActionType.DOUBLE)


game = models.GameRequest(match=models.Match(length=7), frame=frame, stream=stream)
while game:
    answer = start_game.sync(client=client, body=game)
    while answer.awaiting:
        stream.index = answer.stream_index
        request = models.ActionRequest(
            position=answer.position,
            player=answer.awaiting.player,
            action=decide(answer),
            frame=frame,
            stream=stream,
        )
        answer = apply_action.sync(client=client, body=request)
    stream.index = answer.stream_index
    next_game = models.GameRequest(previous=answer.position, frame=frame, stream=stream)
    game = None if answer.result.match_winner else next_game
print("a match to", answer.result.match.length, "is won by", answer.result.reason)
