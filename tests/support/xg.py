"""Build an eXtreme Gammon file from a JSON record, by the layout in docs/file-formats.md."""

import re
import struct
import zlib
from itertools import pairwise

from tests.support.arrays import wildbg
from tests.support.boards import sides_of

SIGNS = {"black": 1, "white": -1, None: 0}
STARTS = {
    "standard": {"24": 2, "13": 5, "8": 3, "6": 5},
    "nackgammon": {"24": 2, "23": 2, "13": 4, "8": 3, "6": 4},
    "hypergammon": {"24": 1, "23": 1, "22": 1},
}
REPLIES = {"pass": 0, "take": 1, "beaver": 2, "raccoon": 2}


def record_of(kind, fields):
    """`fields` has numbers and bytes by their offset."""
    data = bytearray(2560)
    data[8] = kind
    for offset, value in fields.items():
        packed = value if isinstance(value, bytes) else struct.pack("<i", value)
        data[offset : offset + len(packed)] = packed
    return bytes(data)


def board(position, viewer):
    return struct.pack("26b", *wildbg(sides_of(position, viewer)))


def cube(position):
    state = position.get("cube", {"value": 1, "owner": None})
    return SIGNS[state["owner"]] * (state["value"].bit_length() - 1)


def match_record(record, **changes):
    rules, names = record["rules"], record["players"]
    flags = [rules.get("crawford", True), rules.get("jacoby", False), "beavers" in rules, False]
    fields = {
        92: record["match_length"] or 99999,
        96: list(STARTS).index(rules.get("variant", "standard")),
        100: bytes(flags),
        552: 30,
        556: b"DMLI",
        612: rules.get("max_cube", 64).bit_length() - 1,
        622: "Club night".encode("utf-16-le"),
        880: names["black"].encode("utf-16-le"),
        1138: names["white"].encode("utf-16-le"),
    }
    return record_of(0, fields | {int(name[3:]): value for name, value in changes.items()})


def cube_record(position, replies=None):
    answers = dict(zip((20, 24, 28), replies or [-1], strict=False))
    fields = {12: SIGNS[position["turn"]], 16: int(bool(replies)), 32: cube(position)}
    return record_of(2, fields | answers | {36: board(position, "black")})


def play_record(before, dice, after=None, notation=""):
    fields = {9: board(before, "black"), 64: SIGNS[before["turn"]], 108: cube(before)}
    fields |= dict(zip((100, 104), dice or (0, 0), strict=True))
    if after:
        places = []
        for route, times in re.findall(r"([\w/*]+/[\w*]+)(?:\((\d)\))?", notation):
            stops = route.replace("*", "").replace("Bar", "25").replace("off", "0").split("/")
            places += [int(stop) - 1 for leg in pairwise(stops) for stop in leg] * int(times or 1)
        steps = struct.pack("<8i", *[*places, -1, 99, 99, 99, 99, 99, 99, 99][:8])
        fields |= {35: board(after, before["turn"]), 68: steps, 2308: b"\1"}
    return record_of(3, fields)


def game_records(game, variant):
    side, turns, score = STARTS[variant], game["turns"], game["score"]
    before = {"board": {"black": side, "white": side}, "turn": turns[0]["player"]}
    yield record_of(
        1,
        {12: score["black"], 16: score["white"], 20: bytes([game["crawford"]]), 48: game["number"]},
    )
    offered_in, replies = None, []
    for turn in turns:
        if turn["type"] == "double":
            offered_in = before
        elif turn["type"] in REPLIES:
            replies.append(REPLIES[turn["type"]])
        else:
            yield cube_record(offered_in or before, replies or (offered_in and [-1]))
            offered_in, replies = None, []
            if turn["type"] == "move":
                yield play_record(before, turn["dice"], turn["position"], turn["notation"])
        before = turn["position"]
    if replies:
        yield cube_record(offered_in, replies)
    if result := game["result"]:
        yield record_of(4, {24: SIGNS[result["winner"]], 28: result["points"]})


def records(record):
    variant = record["rules"].get("variant", "standard")
    games = (each for game in record["games"] for each in game_records(game, variant))
    return [match_record(record), *games]


def container(match, before=b"", filler=b""):
    """`before` is a member that stands ahead of the match, and `filler` one that follows it."""
    members = {b"temp.xgc": before, b"temp.xg": match, b"temp.xgr": filler}
    data, registry = b"", b""
    for name, plain in members.items():
        stored = zlib.compress(plain) if plain else b""
        registry += struct.pack(
            "<256p256x4IB3x", name, len(plain), len(stored), len(data), zlib.crc32(plain), 0
        )
        data += stored
    registry, thumbnail = zlib.compress(registry), b"\xff\xd8 a picture"
    header = struct.pack("<4s2I8xI", b"RGMH", 1, 8232, len(thumbnail)).ljust(8232, b"\0")
    trailer = struct.pack("<6I12x", zlib.crc32(data + registry), 3, 1, len(registry), len(data), 1)
    return header + thumbnail + data + registry + trailer


def as_xg(record):
    return container(b"".join(records(record)))
