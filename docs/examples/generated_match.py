"""A match in an app's own numbers, by openapi-python-client: python generated_match.py [URL]"""

import secrets
import sys

from bgrules_client import Client, models
from bgrules_client.api.matches import apply_message, get_match_record, start_match

client = Client(base_url=sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")
start = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
frame = models.Frame(start=start, first_point=0)
key = secrets.token_hex(32)


def decide(view):
    """A player's client: double while the cube is centred, take, and play the first move."""
    if view.next_:
        node, steps = view.next_.nodes[0], []
        while node.next_:
            steps.append(models.FixedStepInput(from_=node.next_[0].from_, die=node.next_[0].die))
            node = view.next_.nodes[node.next_[0].node]
        return models.MoveAction(type_="move", steps=steps)
    if "ready" in view.awaiting.actions:
        return models.ReadyAction(type_="ready")
    if "take" in view.awaiting.actions:
        return models.CubeAction(type_=models.CubeActionType.TAKE)
    if view.position.cube.owner:
        return models.RollAction(type_="roll")
    return models.CubeAction(type_=models.CubeActionType.DOUBLE)


settings = models.MatchRequest(key, length=7, frame=frame, clock=models.ClockSettings(600, 12))
match = start_match.sync(client=client, body=settings)
while awaiting := match.view.awaiting:
    message = models.MatchMessage(match.view.number, decide(match.view))
    request = models.MatchActionRequest(key, match.state, awaiting.player, message)
    match = apply_message.sync(client=client, body=request)
print("a match to", match.view.result.match.length, "is won by", match.view.result.reason)

record = get_match_record.sync(client=client, body=models.MatchRecordRequest(key, match.state))
print("its record has the dice:", record.stream == match.view.stream)
