"""Small invented records, and ways to look at a replay."""

import copy
from pathlib import Path

import bgrules

SAMPLES = Path(__file__).parents[1] / "records" / "samples"
HYPER = '; [Variation "Hypergammon"]\n'
OPENED = "1) 31: 8/5 6/5  42: 8/4 6/4\n"
# White bears off all three, and Black is gammoned with the cube in the centre.
GAMMON = (
    "1) 65: 24/18 23/18  66: 24/18 23/17 22/16 18/12\n"
    "2) 41: 22/18 18/17  66: 17/11 16/10 12/6 11/5\n"
    "3) 21: 18/16 18/17  66: 10/4 6/0 5/0 4/0\n"
)
BLACK_CASHES = OPENED + "2) Doubles => 2  Drops\n Wins 1 point"


def sample(name):
    return (SAMPLES / name).read_text()


def findings(replay, kind="faults"):
    return [(each["line"], each["code"]) for each in replay[kind]]


def found(text):
    replayed = bgrules.replay(text)
    return [each.code for each in replayed.faults], [each.code for each in replayed.warnings]


def codes(replay, kind):
    return [code for _, code in findings(replay, kind)]


def verdict(replay):
    return (
        codes(replay, "faults"),
        codes(replay, "warnings"),
        tuple(replay["record"]["score"].values()),
    )


def without_lines(record):
    record = copy.deepcopy(record)
    for game in record["games"]:
        for turn in game["turns"]:
            turn.pop("line", None)
    return record


def turns(replay, game=0):
    return [
        (turn["player"], turn["notation"] if turn["type"] == "move" else turn["type"])
        for turn in replay["record"]["games"][game]["turns"]
    ]


def mat(*games, length=5, header=""):
    """A .mat text from (black's score, white's score, rows) for each game."""
    parts = [
        f"Game {number}\nAnn : {black}   Bo : {white}\n{rows}\n"
        for number, (black, white, rows) in enumerate(games, start=1)
    ]
    return f"{header}{length} point match\n" + "".join(parts)


def right(text):
    return " " * 30 + text
