"""Buildah without a container engine, and stand-ins for base images that cannot be pulled."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.processes import ROOT

STORE = ROOT / ".venv-deploy" / "images"
BUILDAH = [
    "buildah",
    "--root",
    STORE / "root",
    "--runroot",
    STORE / "run",
    "--storage-driver",
    "vfs",
]
CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"
SLIM_PACKAGES = ["ca-certificates"]
FULL_PACKAGES = [*SLIM_PACKAGES, "gcc", "libc6-dev"]


def buildah(*arguments):
    done = subprocess.run([*BUILDAH, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout.strip()


def succeeds(*arguments):
    return subprocess.run([*BUILDAH, *arguments], capture_output=True).returncode == 0


def base_image(name):
    """The image that serves as `name`: the real one, or else Debian with conda-forge's Python."""
    real, stand_in = f"docker.io/library/{name}", f"localhost/stand-in-{name}"
    if succeeds("pull", "--retry", "0", real):
        return real
    if not succeeds("inspect", "--type", "image", stand_in):
        version = name.removeprefix("python:").partition("-")[0]
        _bootstrap(stand_in, SLIM_PACKAGES if "slim" in name else FULL_PACKAGES, version)
    return stand_in


def _bootstrap(image, packages, version):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "root")
        options = ["--variant=minbase", f"--include={','.join(packages)}"]
        subprocess.run(["debootstrap", *options, "bookworm", root], check=True, capture_output=True)
        shutil.rmtree(root / "var" / "cache" / "apt")
        shutil.rmtree(root / "usr" / "local")
        where = ["--prefix", root / "usr" / "local", "--relocate-prefix", "/usr/local"]
        python = ["--channel", "conda-forge", f"python={version}", "python-gil"]
        subprocess.run(["micromamba", "create", "--quiet", "--yes", *where, *python], check=True)
        shutil.copy(Path("/", CERTIFICATES), root / CERTIFICATES)  # For pip behind a proxy.
        container = buildah("from", "scratch")
        buildah("copy", container, root, "/")
        for variable in (
            "PATH=/usr/local/bin:/usr/sbin:/usr/bin",
            f"SSL_CERT_FILE=/{CERTIFICATES}",
        ):
            buildah("config", "--env", variable, container)
        buildah("commit", "--rm", container, image)
