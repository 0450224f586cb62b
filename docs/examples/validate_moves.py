"""Judge a client's moves in the app's own numbers: python validate_moves.py [URL]"""

import json
import sys
from urllib.request import Request, urlopen

URL = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"

# The app's opening array, as it stands in the app's own code.
START = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
FRAME = {"start": START, "first_point": 0}

GERMAN = {
    "no_checker": "Auf Feld {point} steht kein Stein von dir.",
    "point_blocked": "Feld {point} ist besetzt, die {die} geht so nicht.",
    "must_play_more_dice": "Du musst weiterziehen, zum Beispiel {example}.",
}


def judge(board, turn, dice, steps):
    body = {"frame": FRAME, "board": board, "turn": turn, "dice": dice, "steps": steps}
    headers = {"Content-Type": "application/json"}
    with urlopen(
        Request(f"{URL}/v1/fixed/validate", json.dumps(body).encode(), headers)
    ) as response:
        return json.load(response)


def in_german(reason):
    facts = reason["facts"]
    example = " und ".join(f"{s['from']} nach {s['to']}" for s in facts["example"] or [])
    sentence = GERMAN.get(reason["code"], "Dieser Zug ist nicht erlaubt.")
    return sentence.format(**{**facts, "example": example})


board = {"points": START, "bar": {"black": 0, "white": 0}, "off": {"black": 0, "white": 0}}
for start, end in (1, 7), (0, 5), (0, 6), (0, 11):
    verdict = judge(board, "black", [6, 5], [{"from": start, "to": end}])
    print(verdict["move"]["board"]["points"] if verdict["legal"] else in_german(verdict["reason"]))
