"""bgrules grade --layout gnubg -- python grade_gnubg_nn.py  (after: pip install --pre gnubg-nn)"""

import json
import sys

import gnubg_nn

for line in sys.stdin:
    case = json.loads(line)
    keys = gnubg_nn.moves([case["board"][:25], case["board"][25:]], *case["dice"])
    results = map(gnubg_nn.board_from_position_key, keys)
    boards = [[*opponent, *mover] for opponent, mover in results]
    print(json.dumps({"boards": boards}), flush=True)
