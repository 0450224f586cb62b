"""The command line, a match, the library and records, each in turns with the last release.

Run as a module, it prints the seconds that the release which it has imported takes for each.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from bgrules import Settings, create_app
from tests.bench import library, matches, records
from tests.support.api import Api
from tests.support.records import SAMPLES

RELEASE, FLOOR = "3.0.0", 0.95
STARTS = {
    "bgrules replay on one file": ("bgrules", "replay", SAMPLES / "steps.mat"),
    "import bgrules": ("python", "-c", "import bgrules"),
}


def row(name, figure, ratios):
    """Each round has its own ratio of speeds, since a machine's speed drifts between rounds."""
    ratio = statistics.median(ratios)
    return (
        name,
        f"{figure} = {ratio:.2f} x release {RELEASE}",
        f"at least {FLOOR} x",
        ratio >= FLOOR,
    )


def measure(baseline, rounds):
    """`baseline` is the folder of that release's commands."""
    folders = baseline, Path(sys.executable).parent
    for name, command in STARTS.items():
        times = [[started(folder, *command) for folder in folders] for _ in range(rounds * 5)]
        yield compared(name, times)
    timed = [[in_process(folder) for folder in folders] for _ in range(rounds)]
    for name in timed[0][0]:
        yield compared(name, [[each[name] for each in pair] for pair in timed])


def compared(name, pairs):
    own = statistics.median(new for _, new in pairs)
    figure = f"{own:.3f} s" if own > 0.01 else f"{own * 1e6:,.0f} \u00b5s"
    return row(name, figure, [old / new for old, new in pairs])


def started(folder, program, *arguments):
    start = time.perf_counter()
    subprocess.run([folder / program, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def in_process(folder):
    return json.loads(subprocess.check_output([folder / "python", "-m", __spec__.name]))


def seconds():
    api = Api(create_app(Settings()))
    games = records.random_games(api, 25)
    files = {
        "a .mat": records.as_mat(games),
        "an SGF": records.analysed_sgf(api, games),
        "an .xg": records.large_xg(api, games),
    }
    turns = statistics.median(library.turns_a_second(library.ours, seed) for seed in range(9))
    return {
        "a match's action": statistics.median(each[0] for each in matches.play(7)) / 1e6,
        "a turn of a random game in the library": 1 / turns,
        "a move through play": library.seconds_a_move(library.by_play),
        "a move through act": library.seconds_a_move(library.by_act),
        **{
            f"the replay of {name}": statistics.median(
                records.seconds_for(api, data) for _ in range(5)
            )
            for name, data in files.items()
        },
    }


if __name__ == "__main__":
    print(json.dumps(seconds()))
