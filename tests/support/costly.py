"""The costliest requests that are known, each as a path and a body."""

import json
from itertools import combinations, islice

from tests.support import xg
from tests.support.arrays import wildbg
from tests.support.boards import SPREAD, position, sides_of

LIMIT, RECORD_LIMIT = 512 * 1024, 4 * 2**20
REPLAY, EXPORT = "/v1/records/replay", "/v1/records/export"
OPENING = {"position": position(), "dice": [3, 1]}
HEAVY = {"position": position(SPREAD, {24: 2}), "dice": [1, 1]}
HEAVY_XGID = "XGID=-b-AA-AA-AA-AA-AA-AA-AA-A-:0:0:1:11:0:0:0:0:6"
MANY_OGIDS = "".join(f"+::N0N:::::::{number}" for number in range(255))
HEAVY_NEXT = {
    "position": {**HEAVY["position"], "cube": {"value": 1, "offer": "double"}},
    "player": "white",
    "action": {"type": "take"},
    "next_dice": HEAVY["dice"],
}
HEAVY_ARRAY = {"layout": "wildbg", "board": wildbg(sides_of(HEAVY["position"], "black"))}
ALL_ROLLS = {**HEAVY_ARRAY, "boards": True}
# Two illegal plays that spread both sides out, so that every later roll has very many plays.
SPREAD_OUT = (
    "1) ... 21: 13/24(5) 8/24(3) 6/24(5)\n"
    "2) 21: 24/23 13/21 13/20 13/18 13/17 13/15 8/14 8/12 6/11 6/9 6/5 6/3\n"
)
BACK_AND_FORTH = "11:6/5/6/5/6/5/6/5/6/5/6/5/6/5/6\n"
SPREAD_AS_SNOWIE = "Illegal play (0;0;1;0;0;;;0;0;0;1;0;0;" + "-1;" * 15 + "0;" * 8 + "15;0;0;0;)"


def encoded(document):
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def batch(count, body, path="/v1/moves"):
    return "/v1/batch", encoded({"requests": [{"path": path, "body": body}] * count})


def lines(line, head="", limit=RECORD_LIMIT, most=49_990):
    return REPLAY, (head + line * min(most, (limit - len(head)) // len(line))).encode()


def long_names(form="mat"):
    names = dict.fromkeys(["black", "white"], "\U000e0001" * 200)
    record = {"players": names, "games": [{"turns": []}] * 5000}
    return EXPORT, encoded({"format": form, "record": record})


def faulty_turns(form):
    plays = ["13/24(5) 8/24(3) 6/24(5)", SPREAD_OUT.split(": ")[-1].strip(), *[""] * 9000]
    turns = [
        {"player": ["white", "black"][at % 2], "type": "move", "dice": [1, 1], "notation": play}
        for at, play in enumerate(plays)
    ]
    return EXPORT, encoded({"format": form, "record": {"games": [{"turns": turns[:8200]}]}})


def unknown_keys(count=55_000):
    keys = {f"{number:x}": 0 for number in range(count)}
    turn = {"player": "black", "type": "move", "position": {"board": keys, "turn": "black"}}
    return REPLAY, encoded({"record": {"games": [{"turns": [turn]}]}})


def json_record(turn):
    turns = [turn] * min(49_990, (RECORD_LIMIT - 100) // (len(encoded(turn)) + 1))
    return REPLAY, encoded({"record": {"games": [{"turns": turns}]}, "stream": {"seed": "s"}})


def twice_replayed():
    """A gammon that counts single makes the Jacoby rule be inferred, and all be replayed again."""
    home = "1) 21: 24/0(2) 13/0(5) 8/0(3) 6/0(5)\n Wins 1 point\n"
    return lines(
        BACK_AND_FORTH, f"Game 1\n1) ... 21: 24/18(2)\n{home}Game 2\n{SPREAD_OUT}", most=19_990
    )


def replayed_as_each_variant():
    """Plays from the 23-point and the 22-point make both other variants be tried."""
    head = "Game 1\n1) 21: 23/21 24/23\nGame 2\n1) 21: 22/20 23/22\nGame 3\n"
    return lines(f"11: {SPREAD_AS_SNOWIE}\n", head, most=19_990)


def sgf(node, count):
    return REPLAY, f"(;GM[6]{node * count})".encode()


def xg_file(record, count):
    start = [
        xg.match_record({"rules": {}, "players": {"black": "", "white": ""}, "match_length": 7})
    ]
    return REPLAY, xg.container(b"".join([*start, xg.record_of(1, {}), record * count]))


def wrong_boards(count):
    """Each is the heavy position with five checkers moved on by one, which no 1-1 does."""
    boards = []
    for places in islice(combinations(SPREAD, 5), count):
        boards.append(HEAVY_ARRAY["board"].copy())
        for place in places:
            boards[-1][place] -= 1
            boards[-1][max(place - 1, 2)] += 1
    return {**HEAVY_ARRAY, "dice": [1, 1], "boards": boards}
