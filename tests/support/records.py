"""Small invented records, and ways to look at a replay."""

import copy
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "records" / "samples"


def sample(name):
    return (SAMPLES / name).read_text()


def findings(replay, kind="faults"):
    return [(each["line"], each["code"]) for each in replay[kind]]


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
