"""The tables that the benchmarks print."""

import platform

from bgrules.settings import usable_cores
from bgrules.version import BUILD


def print_machine():
    print(f"Python {platform.python_version()}, {usable_cores()} cores, {BUILD}")


def print_table(heading, rows):
    """Each row ends with whether its target is met, or None. Returns whether all are."""
    print(f"\n| {' | '.join(heading)} | met |\n|{'---|' * (len(heading) + 1)}")
    verdicts = []
    for *cells, met in rows:
        verdicts.append(met)
        print(f"| {' | '.join(cells)} | { {True: 'yes', False: 'NO'}.get(met, '') } |", flush=True)
    return False not in verdicts
