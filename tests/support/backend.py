"""Seeded matches through the backend of docs/examples."""

import random
import runpy
from collections import Counter
from itertools import count

from tests.support.processes import ROOT

EXAMPLE = runpy.run_path(str(ROOT / "docs" / "examples" / "backend.py"))


def play_match(api, seed, seconds=10**6, length=7):
    """The finished table, and how often each path or type of action was posted."""
    calls, rng = Counter(), random.Random(seed)

    def post(path, **body):
        calls[body["action"]["type"] if "action" in body else path] += 1
        return api.post(path, **body)

    names = {"black": "Ann", "white": "Bo"}
    table = EXAMPLE["Table"](post, names, length, f"seed {seed}", seconds, clock=count().__next__)
    table.start(salt="salt")
    while not table.check_clock():
        try:
            EXAMPLE["play_at_random"](table, rng)
        except EXAMPLE["Refused"]:
            assert table.winner, "Only a player whose time has just run out is refused."
    return table, calls
