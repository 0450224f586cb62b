"""`make bench`: measure the service against its targets. docs/performance.md gives the method."""

import argparse
import shutil
import tempfile
from pathlib import Path

from tests.bench import beside, library, matches, records, service, stages
from tests.support.report import print_machine, print_table

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--quick", action="store_true", help="fewer rounds, and no memory run")
parser.add_argument("baseline", type=Path, help=f"the bgrules command of release {beside.RELEASE}")
arguments = parser.parse_args()
quick = arguments.quick
if not shutil.which("wrk"):
    parser.error("wrk is not installed (on Debian: apt-get install wrk)")

HEADING = ["measure", "figure", "target"]
print_machine()
with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    print_table(
        HEADING,
        service.measure(
            arguments.baseline, folder, rounds=3 if quick else 7, seconds=5, with_memory=not quick
        ),
    )
    print_table(HEADING, beside.measure(arguments.baseline.parent, rounds=3 if quick else 7))
    print_table(HEADING, matches.measure())
    print_table(HEADING, library.measure())
    print_table(HEADING, records.measure())
    print("\n| stage | \u00b5s a position |\n|---|---|")
    for stage, microseconds in stages.measure((folder / "single").read_bytes().splitlines()):
        print(f"| {stage} | {microseconds:.0f} |")
