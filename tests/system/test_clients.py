"""Generated clients and Schemathesis, from the contract of a live server."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import openapi_generator_cli
import pytest
import yaml
from werkzeug import Request, Response
from werkzeug.serving import make_server

from bgrules import Settings, create_app
from tests.support.manual import DEFAULT_URL, blocks, readme_command
from tests.support.processes import BIN, ROOT
from tests.support.records import turns

EXAMPLES = ROOT / "docs" / "examples"
OWN_DICE = Path(__file__).with_name("own_dice")
"""Programs for the clients of released contracts, which play a game with their own dice."""
ONE_ACTION = Path(__file__).with_name("one_action")
"""The manual's programs of release 2.0.0, which play a match with `/v1/actions` and a stream."""
MATCH_WON = "a match to 7 is won by bear_off"
CONTRACTS = {
    "today": ROOT / "openapi.yaml",
    **{path.parent.name: path for path in sorted(ROOT.glob("tests/release/*/openapi.yaml"))},
}
# OpenAPI Generator says these of any contract that is 3.1, has a map, has an example of a request,
# or has a value that may be a string or an object.
GENERAL_NOTICES = (
    "OpenAPI 3.1 support is still in beta",
    "Failed to get the schema name: null",
    "Ignoring complex example on request body",
    "string (reserved word) cannot be used as model name",
    "Renamed to ModelRecord",  # TypeScript has a `Record` of its own.
)


def run(command, folder, **variables):
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", **variables}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def later_release():
    """The URL of a service whose answers have a field that no client knows."""
    client = create_app(Settings()).test_client()

    @Request.application
    def app(request):
        response = client.post(request.path, data=request.get_data())
        answer = response.json
        open_parts = ("reason", "facts", "next", "result", "view")
        for part in (answer, *map(answer.get, open_parts)):
            if part:
                part["added_later"] = {"some": [1]}
        return Response(json.dumps(answer), response.status, content_type=response.content_type)

    with make_server("127.0.0.1", 0, app) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.port}"
        server.shutdown()


@pytest.fixture
def generate(program, tmp_path):
    def client(generator, release="today"):
        program("java")
        settings = EXAMPLES / "generator" / f"{generator}.yaml"
        options = ["-i", CONTRACTS[release], "-c", settings, "-o", "bgrules"]
        lines = run(["openapi-generator-cli", "generate", *options], tmp_path).splitlines()
        warnings = [line for line in lines if " WARN " in line or " ERROR " in line]
        assert [
            line for line in warnings if not any(each in line for each in GENERAL_NOTICES)
        ] == []

    return client


@pytest.mark.parametrize("release", CONTRACTS)
def test_a_generated_python_client(server, tmp_path, release):
    generate = ["openapi-python-client", "generate", "--path", CONTRACTS[release]]
    assert "warning" not in run([*generate, "--fail-on-warning"], tmp_path).lower()
    example = [sys.executable, EXAMPLES / "generated_client.py", server.url]
    printed = run(example, tmp_path, PYTHONPATH=str(tmp_path / "bgrules-client"))
    assert printed.splitlines() == ["16 moves", "white has 5 on the midpoint", "422 dice_required"]
    example[1], expected = {
        "today": (EXAMPLES / "generated_match.py", [MATCH_WON, "its record has the dice: True"]),
        "3.0.0": (EXAMPLES / "generated_match.py", [MATCH_WON, "its record has the dice: True"]),
        "2.0.0": (ONE_ACTION / "game.py", [MATCH_WON]),
    }.get(release, (OWN_DICE / "game.py", ["won by bear_off"]))
    printed = run(example, tmp_path, PYTHONPATH=str(tmp_path / "bgrules-client"))
    assert printed.splitlines() == expected


def test_a_client_of_four_paths_has_about_a_third_of_the_types(server, tmp_path):
    (cut,) = (text for _, text in blocks(ROOT / "docs" / "clients.md") if "cut_contract" in text)
    for source in (CONTRACTS["today"], EXAMPLES / "cut_contract.py"):
        shutil.copy(source, tmp_path)
    run(["sh", "-c", cut], tmp_path)
    small, whole = (
        len(yaml.safe_load((tmp_path / name).read_bytes())["components"]["schemas"])
        for name in ("small.yaml", "openapi.yaml")
    )
    assert 0.3 < small / whole < 0.4
    run(
        ["openapi-python-client", "generate", "--path", "small.yaml", "--fail-on-warning"], tmp_path
    )
    example = [sys.executable, EXAMPLES / "generated_client.py", server.url]
    printed = run(example, tmp_path, PYTHONPATH=str(tmp_path / "bgrules-client"))
    assert printed.splitlines()[0] == "16 moves"


def test_generated_typescript_types_compile_in_strict_mode(server, node_tools, tmp_path):
    shutil.copy(EXAMPLES / "typed_client.ts", tmp_path)
    source = f"{server.url}/openapi.json"
    run([node_tools / "openapi-typescript", source, "-o", "bgrules.d.ts"], tmp_path)
    options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    assert run([node_tools / "tsc", *options, "typed_client.ts"], tmp_path) == ""


@pytest.mark.parametrize("release", ["today", "3.0.0", "2.0.0", "1.2.0"])
def test_openapi_generators_typescript_client(api, server, generate, node_tools, tmp_path, release):
    generate("typescript-fetch", release)
    source = ((ONE_ACTION if release < "3" else EXAMPLES) / "fetch_client.ts").read_text()
    if release == "1.2.0":
        source = re.sub(r"(?s)/\*\* Double.*(?=export async function playGame)", "", source)
    (tmp_path / "fetch_client.ts").write_text(source)
    options = ["--strict", "--target", "es2022", "--module", "commonjs"]
    assert run([node_tools / "tsc", *options, "fetch_client.ts"], tmp_path) == ""
    script = f"require('./fetch_client').playGame('{server.url}').then(console.log)"
    replay = api.replay(run(["node", "-e", script], tmp_path))
    assert [what for _, what in turns(replay)] == ["8/5, 6/5", "double", "take", "24/13", "resign"]
    assert (replay["faults"], replay["record"]["score"]) == ([], {"black": 0, "white": 4})
    if release != "1.2.0":
        printed = run(["node", "-e", script.replace("playGame", "playMatch")], tmp_path)
        assert printed == f"{MATCH_WON}\n"


PLAY_THROUGH_THE_BACKEND = """
const { start, view, send } = require("./backend").backend(process.argv[1], "k".repeat(32));
(async () => {
  let state = await start({ length: 1, rules: { variant: "hypergammon" } });
  // As in MySQL, an update that changes nothing counts as no row.
  const swap = async (before, after) => before === state && after !== state && !!(state = after);
  const row = { load: async () => state, swap };
  for (let seen; (seen = await view(row)).awaiting; ) {
    const action = { type: seen.awaiting.actions[0], ...(seen.next && { steps: [] }) };
    for (let edge, node = 0; (edge = seen.next?.nodes[node].next[0]); node = edge.node) {
      action.steps.push({ from: edge.from, die: edge.die });
    }
    const once = () => send(row, seen.awaiting.player, { number: seen.number, action });
    const both = await Promise.allSettled([once(), once()]);
    const codes = both.map((each) => each.reason?.cause.code ?? "applied").sort();
    if (String(codes) !== "applied,stale_action") throw new Error(codes);
  }
  console.log(state);
})();
"""


def test_the_backend_compiles_in_strict_typescript_and_applies_each_message_once(
    api, server, node_tools, tmp_path
):
    source = Path(shutil.copy(EXAMPLES / "backend.ts", tmp_path)).read_text()
    assert not re.search(r"\bas\b|\bany\b|[\w)\]]!|@ts-", source)
    run([node_tools / "openapi-typescript", CONTRACTS["today"], "-o", "bgrules.d.ts"], tmp_path)
    options = ["--strict", "--target", "es2022", "--module", "commonjs"]
    assert run([node_tools / "tsc", *options, "backend.ts"], tmp_path) == ""
    state = run(["node", "-e", PLAY_THROUGH_THE_BACKEND, server.url], tmp_path).strip()
    replay = api.post(
        "/v1/records/replay", **api.post("/v1/matches/record", key="k" * 32, state=state)
    )
    assert (replay["faults"], bool(replay["record"]["winner"])) == ([], True)


PRINTED = [
    MATCH_WON,
    "legal: 24/13",
    "point_blocked at 5",
    "wrong_player: it is for black",
]
PROGRAMS = {
    "today": (EXAMPLES, PRINTED),
    "3.0.0": (EXAMPLES, PRINTED),
    "2.0.0": (ONE_ACTION, PRINTED),
    "1.2.0": (OWN_DICE, ["won by bear_off with the cube at 2", *PRINTED[1:]]),
}


@pytest.mark.parametrize("release", PROGRAMS)
def test_the_go_client(generate, program, later_release, tmp_path, release):
    folder, printed = PROGRAMS[release]
    generate("go", release)
    for name in ("go.mod", "go.sum"):
        (tmp_path / "bgrules" / name).unlink()
    (tmp_path / "go.mod").write_text("module example\n\ngo 1.19\n")
    shutil.copy(folder / "go_client.go", tmp_path)
    offline = {"GOPROXY": "off", "GOFLAGS": "-buildvcs=false", "GOCACHE": str(tmp_path / "cache")}
    assert (
        run([program("go"), "run", ".", later_release], tmp_path, **offline).splitlines() == printed
    )


@pytest.mark.parametrize("release", PROGRAMS)
def test_the_java_client(generate, program, later_release, tmp_path, release):
    folder, expected = PROGRAMS[release]
    generate("java", release)
    # Debian's Jackson lacks the module for dates. The generator's own jar has all of Jackson.
    (jackson,) = Path(openapi_generator_cli.__file__).parent.glob("*.jar")
    path = os.pathsep.join(["classes", str(jackson), "/usr/share/java/jakarta-annotation-api.jar"])
    sources = [*tmp_path.glob("bgrules/src/main/**/*.java"), folder / "JavaClient.java"]
    run([program("javac"), "-d", "classes", "-cp", path, *sources], tmp_path)
    printed = run([program("java"), "-cp", path, "JavaClient", later_release], tmp_path)
    assert printed.splitlines() == expected


def test_the_readmes_schemathesis_command(server, tmp_path):
    shutil.copy(ROOT / "schemathesis.toml", tmp_path)
    command = readme_command(".venv/bin/schemathesis").replace(".venv/bin/", "")
    assert "passed" in run(["sh", "-c", command.replace(DEFAULT_URL, server.url)], tmp_path)
