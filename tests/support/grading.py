"""Run `bgrules grade` as its user would."""

import json
import subprocess
import sys

from tests.support.processes import BIN, ROOT

ENGINE = [sys.executable, ROOT / "tests" / "grading" / "engine.py"]
STEPPER = [sys.executable, ROOT / "tests" / "grading" / "stepper.py"]
REMEMBERER = [sys.executable, ROOT / "tests" / "grading" / "rememberer.py"]
FRAME = ROOT / "docs" / "examples" / "grade" / "frame.json"


def grade(*options, engine):
    command = [BIN / "bgrules", "grade", *options, "--", *engine]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def verdict(*options, engine):
    """The exit status, and what `--json` printed."""
    done = grade("--json", *options, engine=engine)
    return done.returncode, json.loads(done.stdout)
