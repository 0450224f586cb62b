"""The package as users install it, and the Dockerfile's commands, outside the checkout."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.manual import DEFAULT_URL, readme_command
from tests.support.processes import BIN, ROOT, Server, bgrules_server, free_port

PINS = ROOT / "deploy" / "requirements.txt"


def run(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def install(folder, *source, **variables):
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run("env/bin/pip", "install", "--constraint", PINS, *source, cwd=folder, **variables)
    return folder / "env"


def is_compiled(environment):
    script = "import bgrules.rules.plays as plays; print(plays.__file__)"
    where = run(environment / "bin" / "python", "-c", script, cwd=environment).strip()
    assert where.startswith(str(environment))
    said = run(environment / "bin" / "bgrules", "--version", cwd=environment)
    assert said.endswith(", compiled\n" if where.endswith(".so") else ", plain Python\n")
    return where.endswith(".so")


def assert_serves_the_readmes_curl(server, program):
    line = readme_command("curl").replace("curl", program("curl"), 1)
    answer = json.loads(run("sh", "-c", line.replace(DEFAULT_URL, server.url), cwd="/"))
    assert len(answer["moves"]) == 16
    for path in ("/", "/assets/playground.js", "/openapi.yaml", "/v1/cases"):
        run(program("curl"), "--fail", server.url + path, cwd="/")


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory, program):
    """Built where none of the dependencies is installed, as a user's is."""
    program("gcc")
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "venv", "empty", cwd=folder)
    run("empty/bin/pip", "wheel", "--no-deps", ROOT, cwd=folder)
    return install(folder, *folder.glob("*.whl"))


def test_from_a_wheel(from_wheel, program):
    assert is_compiled(from_wheel)
    with bgrules_server(program=from_wheel / "bin" / "bgrules", cwd=from_wheel) as server:
        assert_serves_the_readmes_curl(server, program)
        assert '"compiled":true' in server.log()


def test_the_compiled_build_passes_the_tests_of_the_source(from_wheel, tmp_path):
    (package,) = from_wheel.glob("lib/*/site-packages")
    script = "import bgrules.documents.render as render; print(render.__file__)"
    assert (
        run(sys.executable, "-c", script, cwd=ROOT, PYTHONPATH=str(package)).strip().endswith(".so")
    )
    run(
        sys.executable,
        "-m",
        "pytest",
        "-nauto",
        "--dist=worksteal",
        cwd=ROOT,
        PYTHONPATH=str(package),
    )


@pytest.mark.parametrize("has_compiler", [True, False])
def test_from_a_git_url(tmp_path, program, has_compiler):
    """Without pip's cache, which may hold a wheel that was built earlier."""
    program("git")
    compiler = program("gcc") if has_compiler else "/nonexistent/cc"
    environment = install(tmp_path, "--no-cache-dir", f"git+{ROOT.as_uri()}", CC=compiler)
    assert is_compiled(environment) == has_compiler
    with bgrules_server(program=environment / "bin" / "bgrules", cwd=tmp_path) as server:
        assert_serves_the_readmes_curl(server, program)
        assert f'"compiled":{json.dumps(has_compiler)}' in server.log()


@pytest.mark.parametrize("python", ["3.13", "3.14"])
@pytest.mark.parametrize(
    "platform",
    [
        "x86_64-manylinux_2_28",
        "aarch64-manylinux_2_28",
        "aarch64-apple-darwin",
        "x86_64-pc-windows-msvc",
    ],
)
def test_every_dependency_has_a_wheel(python, platform):
    """The build's own too."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = "\n".join(project["project"]["dependencies"] + project["build-system"]["requires"])
    target = ["--python-version", python, "--python-platform", platform, "--no-python-downloads"]
    command = [BIN / "uv", "pip", "compile", "--only-binary=:all:", *target, "-"]
    done = subprocess.run(command, input=wanted, capture_output=True, text=True)
    assert (done.returncode, "turbohtml==" in done.stdout) == (0, True), done.stderr


def test_the_dockerfiles_install_start_and_health_commands(tmp_path, program):
    """No container engine: its instructions are followed here, with /opt in a scratch folder."""
    text = (ROOT / "deploy" / "Dockerfile").read_text().replace("/opt/", f"{tmp_path}/opt/")
    lines = [line.split(" ", 1) for line in text.splitlines() if line[:1].isupper()]
    context = {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"}
    work, path = tmp_path / "src", f"{sys.base_prefix}/bin{os.pathsep}{os.environ['PATH']}"
    work.mkdir()
    for instruction, rest in lines:
        if instruction == "COPY" and not rest.startswith("--from"):
            *sources, target = shlex.split(rest)
            assert set(sources) <= context
            for source in sources:
                copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
                copy(ROOT / source, work / target)
        elif instruction == "RUN":
            run("sh", "-c", rest.replace("python -m", "python3 -m"), cwd=work, PATH=path)
    shutil.rmtree(work)
    assert is_compiled(tmp_path / "opt" / "bgrules")

    last, port = dict(lines), free_port()
    assert last["ENV"] == "BGRULES_BIND=0.0.0.0:8000"
    assert int(last["USER"].partition(":")[0]) > 0
    bind = {"BGRULES_BIND": f"127.0.0.1:{port}"}
    health = [sys.executable, *json.loads(last["HEALTHCHECK"].partition(" CMD ")[2])[1:]]
    start = json.loads(last["ENTRYPOINT"]) + json.loads(last["CMD"])
    with Server(start, port, env={**bind, "HOME": "/nonexistent"}, cwd="/") as server:
        assert_serves_the_readmes_curl(server, program)
        run(*health, cwd="/", **bind, http_proxy=f"http://127.0.0.1:{free_port()}", no_proxy="")
    assert subprocess.run(health, env=bind, capture_output=True).returncode == 1
