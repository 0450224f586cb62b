"""The Kubernetes manifests and the Compose file, offline."""

import subprocess

import kubernetes_validate
import pytest
import yaml

from bgrules import __version__
from tests.support.processes import ROOT

KUBERNETES = ROOT / "deploy" / "kubernetes"
KUSTOMIZATION = yaml.safe_load((KUBERNETES / "kustomization.yaml").read_text())
MANIFESTS = {
    name: yaml.safe_load((KUBERNETES / name).read_text()) for name in KUSTOMIZATION["resources"]
}
VERSION = "1.35"


@pytest.mark.parametrize("name", MANIFESTS)
def test_a_manifest_fits_the_kubernetes_schemas(name):
    manifest = MANIFESTS[name]
    assert kubernetes_validate.validate(manifest, VERSION, strict=True) == VERSION
    misspelt = {**manifest, "spec": {**manifest["spec"], "replica": 2}}
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(misspelt, VERSION, strict=True)


def test_the_manifests_fit_each_other():
    assert {path.name for path in KUBERNETES.iterdir()} == {*MANIFESTS, "kustomization.yaml"}
    assert KUSTOMIZATION["images"] == [{"name": "bgrules", "newTag": __version__}]
    deployment, service, autoscaler, budget = MANIFESTS.values()
    labels = deployment["spec"]["template"]["metadata"]["labels"]
    assert service["spec"]["selector"] == budget["spec"]["selector"]["matchLabels"] == labels
    assert autoscaler["spec"]["scaleTargetRef"]["name"] == deployment["metadata"]["name"]


def test_the_compose_file(program):
    command = [program("docker-compose"), "-f", ROOT / "deploy" / "compose.yaml", "config"]
    services = yaml.safe_load(subprocess.check_output(command))["services"]
    assert services["bgrules"]["deploy"]["replicas"] == 2
    assert "ports" not in services["bgrules"]
