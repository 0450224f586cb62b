"""Generated clients, a Prism mock and Schemathesis, from the contract of a live server."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.examples import EXAMPLES as NAMED_EXAMPLES
from tests.support.manual import DEFAULT_URL, readme_command
from tests.support.processes import BIN, ROOT, Server, free_port
from tests.support.records import turns

EXAMPLES = ROOT / "docs" / "examples"
CONTRACTS = {
    "today": ROOT / "openapi.yaml",
    "1.0.0": ROOT / "tests" / "release" / "1.0.0" / "openapi.yaml",
}
# OpenAPI Generator says these of any contract that is 3.1, has a map, has an example of a request,
# or has a value that may be a string or an object.
GENERAL_NOTICES = (
    "OpenAPI 3.1 support is still in beta",
    "Failed to get the schema name: null",
    "Ignoring complex example on request body",
    "string (reserved word) cannot be used as model name",
)


def run(command, folder, **variables):
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", **variables}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def node_tools(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    for source in Path(__file__).parent.glob("package*.json"):
        shutil.copy(source, folder)
    run([program("npm"), "ci", "--no-audit", "--no-fund", "--ignore-scripts"], folder)
    return folder / "node_modules" / ".bin"


@pytest.fixture
def generate(program, tmp_path):
    def client(generator):
        program("java")
        options = ["-g", generator, "-i", CONTRACTS["today"], "-o", "bgrules"]
        return run(["openapi-generator-cli", "generate", *options], tmp_path)

    return client


@pytest.mark.parametrize("release", CONTRACTS)
def test_a_generated_python_client(server, tmp_path, release):
    generate = ["openapi-python-client", "generate", "--path", CONTRACTS[release]]
    assert "warning" not in run([*generate, "--fail-on-warning"], tmp_path).lower()
    example = [sys.executable, EXAMPLES / "generated_client.py", server.url]
    printed = run(example, tmp_path, PYTHONPATH=str(tmp_path / "bgrules-client"))
    assert printed.splitlines() == ["16 moves", "white has 5 on the midpoint", "422 dice_required"]


def test_generated_typescript_types_compile_in_strict_mode(server, node_tools, tmp_path):
    shutil.copy(EXAMPLES / "typed_client.ts", tmp_path)
    source = f"{server.url}/openapi.json"
    run([node_tools / "openapi-typescript", source, "-o", "bgrules.d.ts"], tmp_path)
    options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    assert run([node_tools / "tsc", *options, "typed_client.ts"], tmp_path) == ""


def test_openapi_generators_typescript_client_plays_a_game(
    api, server, generate, node_tools, tmp_path
):
    generate("typescript-fetch")
    shutil.copy(EXAMPLES / "fetch_client.ts", tmp_path)
    options = ["--strict", "--target", "es2022", "--module", "commonjs"]
    assert run([node_tools / "tsc", *options, "fetch_client.ts"], tmp_path) == ""
    script = f"require('./fetch_client').playGame('{server.url}').then(console.log)"
    replay = api.replay(run(["node", "-e", script], tmp_path))
    assert [what for _, what in turns(replay)] == ["8/5, 6/5", "double", "take", "24/13", "resign"]
    assert (replay["faults"], replay["record"]["score"]) == ([], {"black": 0, "white": 4})


@pytest.mark.parametrize("language", ["go", "java"])
def test_openapi_generator_has_no_warning_about_the_contract(generate, language):
    lines = generate(language).splitlines()
    assert any("writing file" in line for line in lines)
    warnings = [line for line in lines if " WARN " in line or " ERROR " in line]
    assert [line for line in warnings if not any(each in line for each in GENERAL_NOTICES)] == []


def test_prism_serves_each_named_example(node_tools):
    port = free_port()
    command = [node_tools / "prism", "mock", "-h", "127.0.0.1", "-p", str(port), CONTRACTS["today"]]
    with Server(command, port) as mock:
        for example in NAMED_EXAMPLES:
            response = requests.request(
                example.method,
                mock.url + example.path,
                headers={
                    "Prefer": f"code={example.status}, example={example.name}",
                    "Accept": example.media_type,
                },
                **{"json" if example.method == "POST" else "params": example.request},
            )
            answer = json.loads(response.text) if "json" in example.media_type else response.text
            assert (response.status_code, answer) == (example.status, example.answer), str(example)
            assert "sl-violations" not in response.headers, str(example)


def test_the_readmes_schemathesis_command(server, tmp_path):
    shutil.copy(ROOT / "schemathesis.toml", tmp_path)
    command = readme_command(".venv/bin/schemathesis").replace(".venv/bin/", "")
    assert "passed" in run(["sh", "-c", command.replace(DEFAULT_URL, server.url)], tmp_path)
