"""Replay: one long match, and how time and memory grow up to the limit of the body."""

import random
import statistics
import time
import tracemalloc

from bgrules import Settings, create_app, replay
from tests.support import xg
from tests.support.api import Api
from tests.support.player import play_game

LIMIT = 512 * 1024


def random_games(api, count):
    """Played out without a cube, and so about twice as long as people's games."""
    rng = random.Random(8)
    return [play_game(api, rng, {"length": 32767}, {"max_cube": 1}) for _ in range(count)]


def as_mat(games):
    bare = [{"turns": game["turns"], "result": None} for game in games]
    for game in bare:
        game["turns"] = [{**turn, "position": None} for turn in game["turns"]]
    return replay({"match_length": 32767, "rules": {"max_cube": 1}, "games": bare}).export("mat")


def analysed_sgf(api, games):
    """Ten games, with as much analysis after each play as makes a megabyte."""
    text = api.export(api.replay(as_mat(games[:10]))["record"], "sgf")
    candidate = (
        "[hefe E ver 3 0.550952 0.173708 0.012809 0.124388 0.005021 0.243305 2C 0 1 0.000000 1]"
    )
    analysis = "A[0]" + candidate * (10**6 // text.count("]\n;") // len(candidate) + 1)
    return text.replace("]\n;", f"]{analysis}\n;")


def large_xg(api, games, size=200_000):
    """Up to twelve games, with random bytes where the analysis would be, to make about `size`."""
    rng, records = random.Random(1), xg.records(api.replay(as_mat(games[:12]))["record"])
    size = size // len(records) - 15
    filled = [each[:1300] + rng.randbytes(size) + each[1300 + size :] for each in records[1:]]
    return xg.container(b"".join([records[0], *filled]))


def seconds_for(api, text):
    started = time.perf_counter()
    response = api.http.post("/v1/records/replay", data=text, content_type="text/plain")
    if response.status_code not in (200, 422):
        raise SystemExit(response.text)
    return time.perf_counter() - started


def peak_mb(api, text):
    tracemalloc.start()
    seconds_for(api, text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def many_games(match, size):
    """The same games again and again, without score lines, cut at the end of a game."""
    head, _, games = match.partition(" Game ")
    rows = "".join(line for line in games.splitlines(keepends=True) if " : " not in line)
    text = (head + f" Game {rows}" * (size // len(rows) + 1))[:size]
    return text[: text.rindex(" Game ")]


def one_line(size):
    """A flattened table without an end: each play goes forward and back, and so is a fault."""
    rows = ["1 2-1: 24/21 2-1: 24/21"]
    length = 0
    while length < size - 100:
        rows.append(f"{len(rows) + 1} 2-1: 13/11, 6/5, 11/13, 5/6 2-1: 13/11, 6/5, 11/13, 5/6")
        length += len(rows[-1]) + 1
    return " ".join(rows)


def measure():
    api = Api(create_app(Settings()))
    games = random_games(api, 25)
    match = as_mat(games)
    if not api.replay(match)["valid"]:
        raise SystemExit("the match did not replay")
    seconds = statistics.median(seconds_for(api, match) for _ in range(5))
    turns = sum(len(game["turns"]) for game in games)
    yield f"a 25-game match of {turns:,} turns", f"{seconds:.2f} s", "under 0.3 s", seconds < 0.3

    for name, data in (
        ("an analysed SGF", analysed_sgf(api, games)),
        ("an .xg", large_xg(api, games)),
    ):
        seconds = statistics.median(seconds_for(api, data) for _ in range(5))
        turns = sum(len(game["turns"]) for game in api.replay(data)["record"]["games"])
        name = f"{name} of {len(data) / 1000:,.0f} KB and {turns:,} turns"
        yield name, f"{seconds:.2f} s", "under 0.5 s", seconds < 0.5

    shapes = {
        "many games": lambda size: many_games(match, size),
        "one line, every play a fault": one_line,
        "one line that is no record": lambda size: "1 3-1: " + "8/5 1 " * (size // 6 - 2),
    }
    for name, make in shapes.items():
        texts = [make(LIMIT // part) for part in (4, 2, 1)]
        # The sizes take turns, so that a slow spell of the machine does not pass for growth.
        rounds = [[seconds_for(api, text) for text in texts] for _ in range(5)]
        times = [statistics.median(each) for each in zip(*rounds, strict=True)]
        peaks = [peak_mb(api, text) for text in texts]
        figure = "{:.2f}, {:.2f}, {:.2f} s; {:.0f}, {:.0f}, {:.0f} MB".format(*times, *peaks)
        linear = times[2] < 6 * times[0] and peaks[2] < 6 * peaks[0]
        yield f"{name}: 128, 256, 512 KiB", figure, "linear", linear
