"""A game through the Python client of any release: python game.py URL"""

import random
import sys

from bgrules_client import Client, models
from bgrules_client.api.games import apply_action, start_game
from bgrules_client.api.moves import list_moves

client, rng = Client(base_url=sys.argv[1]), random.Random(1)
game = start_game.sync(client=client, body=models.GameRequest())
position, dice, result = game.position, game.dice, None
while not result:
    listing = list_moves.sync(client=client, body=models.MovesRequest(position=position, dice=dice))
    action = models.MoveAction(type_="move", move=(listing.moves or [listing.forfeit])[0].notation)
    request = models.ActionRequest(
        position=position, player=position.turn, action=action, dice=dice
    )
    outcome = apply_action.sync(client=client, body=request)
    position, result = outcome.position, outcome.result
    dice = [rng.randint(1, 6), rng.randint(1, 6)]
print("won by", result.reason)
