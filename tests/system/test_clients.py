"""Generated clients, and Schemathesis from the command line, against a live server."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.manual import DEFAULT_URL, readme_command
from tests.support.processes import BIN, ROOT

EXAMPLES = ROOT / "docs" / "examples"


def run(command, folder, **variables):
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", **variables}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


def test_a_generated_python_client(server, tmp_path):
    generate = ["openapi-python-client", "generate", "--url", f"{server.url}/openapi.json"]
    assert "warning" not in run([*generate, "--fail-on-warning"], tmp_path).lower()
    example = [sys.executable, EXAMPLES / "generated_client.py", server.url]
    printed = run(example, tmp_path, PYTHONPATH=str(tmp_path / "bgrules-client"))
    assert printed.splitlines() == ["16 moves", "white has 5 on the midpoint", "422 dice_required"]


def test_generated_typescript_types_compile_in_strict_mode(server, program, tmp_path):
    for source in (*Path(__file__).parent.glob("package*.json"), EXAMPLES / "typed_client.ts"):
        shutil.copy(source, tmp_path)
    run([program("npm"), "ci", "--no-audit", "--no-fund", "--ignore-scripts"], tmp_path)
    tools = tmp_path / "node_modules" / ".bin"
    run(
        [tools / "openapi-typescript", f"{server.url}/openapi.json", "-o", "bgrules.d.ts"], tmp_path
    )
    options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    assert run([tools / "tsc", *options, "typed_client.ts"], tmp_path) == ""


def test_the_readmes_schemathesis_command(server, tmp_path):
    shutil.copy(ROOT / "schemathesis.toml", tmp_path)
    command = readme_command(".venv/bin/schemathesis").replace(".venv/bin/", "")
    assert "passed" in run(["sh", "-c", command.replace(DEFAULT_URL, server.url)], tmp_path)
