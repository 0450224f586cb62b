"""Run `bgrules grade` as its user would."""

import json
import sys
from subprocess import CompletedProcess

from click.testing import CliRunner

from bgrules.cli import main
from tests.support.processes import ROOT

ENGINE = [sys.executable, ROOT / "tests" / "grading" / "engine.py"]
STEPPER = [sys.executable, ROOT / "tests" / "grading" / "stepper.py"]
REMEMBERER = [sys.executable, ROOT / "tests" / "grading" / "rememberer.py"]
FRAME = ROOT / "docs" / "examples" / "grade" / "frame.json"


def grade(*options, engine):
    done = CliRunner().invoke(main, [*map(str, ["grade", *options, "--", *engine])])
    return CompletedProcess(options, done.exit_code, done.stdout, done.stderr)


def verdict(*options, engine):
    """The exit status, and what `--json` printed."""
    done = grade("--json", *options, engine=engine)
    return done.returncode, json.loads(done.stdout)
