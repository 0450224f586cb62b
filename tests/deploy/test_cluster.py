"""The manifests against a real Kubernetes API server on loopback. With no node, no pod runs."""

import json
import secrets
import subprocess
from contextlib import ExitStack

import pytest

from bgrules import __version__
from tests.support.processes import ROOT, free_port, wait_until

BIN = ROOT / ".venv-deploy" / "kubernetes" / "bin"


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    """In a namespace with the restricted pod security level. A warning fails a command."""
    folder, token = tmp_path_factory.mktemp("cluster"), secrets.token_hex(16)
    store, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    port = free_port()
    (folder / "tokens").write_text(f"{token},tester,1,system:masters\n")
    subprocess.run(["openssl", "genrsa", "-out", folder / "key"], check=True, capture_output=True)
    etcd = [
        *(BIN / "etcd", f"--listen-client-urls={store}", f"--advertise-client-urls={store}"),
        *(f"--listen-peer-urls={peers}", f"--initial-advertise-peer-urls={peers}"),
        f"--initial-cluster=default={peers}",
    ]
    api_server = [
        *(BIN / "kube-apiserver", f"--etcd-servers={store}", f"--secure-port={port}"),
        *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1"),
        *("--endpoint-reconciler-type=none", "--cert-dir=.", "--token-auth-file=tokens"),
        *("--service-account-key-file=key", "--service-account-signing-key-file=key"),
        "--service-account-issuer=test",
    ]

    def call(*arguments, given=None):
        connection = [f"--server=https://127.0.0.1:{port}", "--certificate-authority=apiserver.crt"]
        options = [f"--token={token}", "--namespace=games", "--warnings-as-errors"]
        return subprocess.run(
            [BIN / "kubectl", *connection, *options, *arguments],
            input=given,
            cwd=folder,
            env={"HOME": str(folder)},
            capture_output=True,
            text=True,
        )

    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("wb"))
        for command in (etcd, api_server):
            process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.kill)
        wait_until(lambda: call("get", "--raw=/readyz").stdout == "ok", "the API server")
        levels = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
        for arguments in (
            ("create", "namespace", "games"),
            ("label", "namespace", "games", *levels),
            ("create", "serviceaccount", "default"),
        ):
            call(*arguments).check_returncode()
        yield call


def test_the_manifests_are_accepted_and_so_is_their_pod(kubectl, report):
    report(f"Kubernetes is {json.loads(kubectl('get', '--raw=/version').stdout)['gitVersion']}")
    applied = kubectl("apply", "-k", ROOT / "deploy" / "kubernetes")
    assert (applied.returncode, applied.stderr, applied.stdout.count("created")) == (0, "", 4)

    deployment = json.loads(kubectl("get", "deployment", "bgrules", "--output=json").stdout)
    spec = deployment["spec"]["template"]["spec"]
    assert spec["containers"][0]["image"] == f"bgrules:{__version__}"
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "bgrules"}, "spec": spec}
    create = ("create", "--dry-run=server", "--filename=-")
    assert kubectl(*create, given=json.dumps(pod)).returncode == 0

    spec["containers"][0]["securityContext"]["allowPrivilegeEscalation"] = True
    assert "violates PodSecurity" in kubectl(*create, given=json.dumps(pod)).stderr
