"""Use a client made by openapi-python-client: python generated_client.py [URL]"""

import sys

from bgrules_client import Client
from bgrules_client.api.moves import list_moves
from bgrules_client.models import MoveList, MovesRequest, Problem

client = Client(base_url=sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")

opening = list_moves.sync(client=client, body=MovesRequest(position="4HPwATDgc/ABMA", dice=[3, 1]))
assert isinstance(opening, MoveList)
print(len(opening.moves), "moves")

# A position that came back goes in again as it is.
after = next(move.position for move in opening.moves if move.notation == "8/5, 6/5")
reply = list_moves.sync(client=client, body=MovesRequest(position=after, dice=[6, 5]))
assert isinstance(reply, MoveList)
print(reply.position.turn, "has", reply.position.board.white["13"], "on the midpoint")

refusal = list_moves.sync(client=client, body=MovesRequest(position=after))
assert isinstance(refusal, Problem)
print(refusal.status, refusal.code)
