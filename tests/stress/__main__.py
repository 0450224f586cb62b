"""`make stress`: can any caller stall the service? docs/performance.md gives the method."""

import argparse

from tests.stress import loads, turns, worst_cases
from tests.support.report import print_machine, print_table

parser = argparse.ArgumentParser(prog="make stress ARGS=", description=__doc__)
parser.add_argument("word", nargs="?", default="", help="run only what has this in its name")
word = parser.parse_args().word

print_machine()
met = [
    print_table(
        ["load", "answers", "/healthz", "3-1", "gzipped", "batched", "peak memory"],
        loads.measure(word),
    ),
    print_table(
        ["load", "turns", "records", "slowest turn", "most records waited for"], turns.measure(word)
    ),
    print_table(["worst case", "status", "CPU", "peak memory"], worst_cases.measure(word)),
]
raise SystemExit(not all(met))
