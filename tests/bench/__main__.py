"""`make bench`: measure the service against its targets. docs/performance.md gives the method."""

import argparse
import platform
import shutil
import tempfile
from pathlib import Path

from bgrules.rules import plays
from bgrules.settings import usable_cores
from tests.bench import records, service, stages


def print_table(rows):
    print("\n| measure | figure | target | met |\n|---|---|---|---|")
    for measure, figure, target, met in rows:
        print(
            f"| {measure} | {figure} | {target} | { {True: 'yes', False: 'NO'}.get(met, '') } |",
            flush=True,
        )


parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("--quick", action="store_true", help="fewer rounds, and no memory run")
quick = parser.parse_args().quick
if not shutil.which("wrk"):
    parser.error("wrk is not installed (on Debian: apt-get install wrk)")

build = "compiled" if plays.__file__.endswith(".so") else "not compiled"
print(f"Python {platform.python_version()}, {usable_cores()} cores, {build}")
with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    print_table(service.measure(folder, rounds=3 if quick else 7, seconds=5, with_memory=not quick))
    print_table(records.measure())
    print("\n| stage | \u00b5s a position |\n|---|---|")
    for stage, microseconds in stages.measure((folder / "single").read_bytes().splitlines()):
        print(f"| {stage} | {microseconds:.0f} |")
