"""Tests that need programs from outside Python. In CI a missing one is a failure, not a skip."""

import os
import shutil
import subprocess

import pytest

from tests.support.processes import ROOT, bgrules_server


@pytest.fixture(scope="session")
def program():
    def find(name):
        path = shutil.which(
            name, path=os.pathsep.join([os.environ["PATH"], "/usr/games", "/usr/sbin"])
        )
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def server():
    with bgrules_server() as running:
        yield running


@pytest.fixture(scope="session")
def node_tools(program):
    """The folder of the commands in package.json."""
    program("npm")
    subprocess.run(
        ["make", "--silent", "tests/system/node_modules/installed"], cwd=ROOT, check=True
    )
    return ROOT / "tests" / "system" / "node_modules" / ".bin"
