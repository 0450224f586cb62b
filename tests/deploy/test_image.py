"""`deploy/Dockerfile`, built by Buildah and run as the image says."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import requests

from tests.deploy.buildah import BUILDAH, base_image, buildah
from tests.support.costly import OPENING, REPLAY
from tests.support.processes import ROOT, Server, free_port, is_running, wait_until
from tests.support.records import sample

DOCKERFILE = ROOT / "deploy" / "Dockerfile"


def build(report):
    names = re.findall(r"^FROM (\S+)", DOCKERFILE.read_text(), re.MULTILINE)
    bases = {name: base_image(name) for name in names}
    report("\n".join(f"{name} is {image}" for name, image in bases.items()))
    contexts = [f"--build-context={name}=container-image://{bases[name]}" for name in names]
    options = ["--isolation", "chroot", "--format", "docker", "--pull-never", *contexts]
    buildah("build", *options, "-f", DOCKERFILE, "-t", "bgrules:test", ROOT)
    return json.loads(buildah("inspect", "--type", "image", "bgrules:test"))["Docker"]["config"]


def children(pid):
    listing = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True)
    return [*map(int, listing.stdout.split())]


def user_of(pid):
    return Path(f"/proc/{pid}").stat().st_uid


def test_the_image_serves_with_its_job_processes_and_drains(report):
    config, port = build(report), free_port()
    container = buildah("from", "--pull-never", "bgrules:test")
    # There is no network namespace, so it listens on loopback and not as the image says.
    settings = ["--env", f"BGRULES_BIND=127.0.0.1:{port}", "--env", "BGRULES_WORKERS=2"]
    run = [*BUILDAH, "run", "--isolation", "chroot", *settings, container, "--"]
    try:
        with Server([*run, *config["Entrypoint"], *config["Cmd"]], port) as server:
            assert len(requests.post(f"{server.url}/v1/moves", json=OPENING).json()["moves"]) == 16
            assert requests.post(server.url + REPLAY, sample("steps.mat")).json()["valid"]
            subprocess.run([*run, *config["Healthcheck"]["Test"][1:]], check=True)
            report(subprocess.check_output([*run, "/opt/bgrules/bin/python", "-V"], text=True))

            entries = [json.loads(line) for line in server.log().splitlines() if line[0] == "{"]
            (start,) = (entry for entry in entries if "compiled" in entry)
            master = start["pid"]
            wait_until(lambda: sum(map(len, map(children, children(master)))) == 2, "both jobs")
            workers = children(master)
            processes = [master, *workers, *(job for each in workers for job in children(each))]
            assert (start["compiled"], [*map(user_of, processes)]) == (True, [10001] * 5)

            os.kill(master, signal.SIGTERM)
            assert server.process.wait(60) == 0
            assert not any(map(is_running, processes))
    finally:
        buildah("rm", container)
        buildah("rmi", "bgrules:test")
