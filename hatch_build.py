"""Compile the modules that most time is spent in, where a C compiler is at hand.

Without one, in an editable install, or with PURE_PYTHON=1, the same modules run as Python.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# mypyc 2.5 compiles four things wrongly, and tests/test_build.py keeps them out:
# - It reads a compiled class's `Final` attribute without taking a reference, and can free the
#   owner in a branch of the same expression, which crashes the process.
# - It treats any `NamedTuple` as a plain tuple, and so ignores a method such as `__bool__`.
# - It runs a generator expression to its end at once, so one that should be lazy is not.
# - It keeps only the class of a field's annotation, and `from_json` checks a value by all of it.
COMPILED = [
    "bgrules/rules/board.py",
    "bgrules/rules/claims.py",
    "bgrules/rules/guidance.py",
    "bgrules/rules/judge_steps.py",
    "bgrules/rules/judge_written.py",
    "bgrules/rules/phase.py",
    "bgrules/rules/players.py",
    "bgrules/rules/plays.py",
    "bgrules/rules/steps.py",
    "bgrules/rules/turn.py",
    "bgrules/rules/validity.py",
    "bgrules/formats/notation/reader.py",
    "bgrules/formats/notation/writer.py",
    "bgrules/formats/positions/arrays.py",
    "bgrules/formats/positions/signed.py",
    "bgrules/records/readers/mat/columns.py",
    "bgrules/records/readers/mat/games.py",
    "bgrules/records/readers/mat/lines.py",
    "bgrules/records/readers/mat/rows.py",
    "bgrules/records/replay/as_written.py",
    "bgrules/records/replay/umpire.py",
    "bgrules/operations/moves.py",
    "bgrules/documents/render_answers.py",
    "bgrules/documents/render.py",
    "bgrules/documents/render_fixed.py",
    "bgrules/documents/schemas/numbers.py",
    "bgrules/library/move.py",
]


class MypycHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable" or os.environ.get("PURE_PYTHON") == "1":
            return
        scratch = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "service", "bgrules"), scratch / "bgrules")
        # The run-time dependencies are not installed yet. Where they happen to be, they are not
        # looked at, so that what compiles for a developer compiles for everyone.
        options = ["--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
        command = [sys.executable, "-m", "mypyc", *options, *COMPILED]
        build = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if build.returncode:
            cause = (build.stdout + build.stderr)[-1000:]
            self.app.display_warning(f"{cause}\nNot compiled: bgrules will run as plain Python.")
            return
        pattern = f"*{EXTENSION_SUFFIXES[-1]}"  # .so, or on Windows .pyd
        for library in (*scratch.glob(pattern), *scratch.glob(f"bgrules/**/{pattern}")):
            build_data["force_include"][str(library)] = str(library.relative_to(scratch))
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
