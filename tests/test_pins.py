"""`make bench` adds its packages to the service's environment, and must measure what is shipped."""

from tests.support.processes import ROOT


def pins(folder):
    lines = (ROOT / folder / "requirements.txt").read_text().splitlines()
    return {line: line.partition("==")[0] for line in lines}


def test_the_benchmark_changes_no_version_of_the_service():
    service, benchmark = pins("deploy"), pins("tests/bench")
    assert {line for line, name in benchmark.items() if name in service.values()} <= service.keys()
