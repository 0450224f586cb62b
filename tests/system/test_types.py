"""Strict mypy on a user's code: it accepts right uses of the library, and finds wrong ones."""

import re
import subprocess
import sys

from tests.support.processes import ROOT

RIGHT = """
from pathlib import Path
import numpy
import bgrules
from bgrules import Cube, Finding, Game, Match, Move, Player, Position, Result, Rules, Step, Turn

def moves_of(game: Game) -> list[tuple[Player, Position, tuple[Step, ...]]]:
    turns: tuple[Turn, ...] = game.turns
    return [(t.player, t.before, t.move.steps) for t in turns if t.before and t.move]

position = Position.start("white", match={"length": 5}, rules={"max_cube": 8})
parts: tuple[Cube, Match | None, Rules, Result | None]
parts = position.cube, position.match, position.rules, position.result
move: Move = position.moves(numpy.array([3, 1]))[0]
array: list[int] = move.to_array("pgx") + position.to_array("wildbg")
position.act("white", "move", (3, 1), move=[(8, 5), (6, 5)]).position.to_id("gnubg_id")
position.act("white", "concede", cause="time", kind="gammon")
bgrules.start_game(Match(7), rules=Rules(crawford=False), opening_rolls=[(3, 1)])
faults: tuple[Finding, ...] = bgrules.replay(Path("match.xg")).faults
"""
WRONG = [
    'position.act("black", "mvoe")',
    'position.act("black", "move", mvoe="8/5")',
    'position.act("red", "double")',
    'position.act("black", "concede", cause="boredom")',
    'position.to_array("wildbgg")',
    'move.to_array("wildbgg")',
    'position.to_id("xgdi")',
    'position.moves("31")',
    'Position.start(rules={"jacobi": True})',
    'Position.start(rules={"variant": "tavla"})',
    'Position.start(match={"points": 5})',
    'bgrules.cases("move")',
    'bgrules.replay("").export("xg")',
    "bgrules.Trun",
]


def test_mypy_finds_each_wrong_use_and_nothing_else(tmp_path):
    (tmp_path / "user.py").write_text(RIGHT + "\n".join(WRONG))
    options = ["--strict", "--follow-imports=silent", "--config-file=", "user.py"]
    done = subprocess.run(
        [sys.executable, "-m", "mypy", *options],
        cwd=tmp_path,
        env={"MYPYPATH": str(ROOT / "service")},
        capture_output=True,
        text=True,
    )
    lines = (tmp_path / "user.py").read_text().splitlines()
    faulted = re.findall(r"^user.py:(\d+): error", done.stdout, re.MULTILINE)
    assert [lines[int(number) - 1] for number in dict.fromkeys(faulted)] == WRONG, done.stdout
