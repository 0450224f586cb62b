"""`make test-deploy`: the image and the manifests, really run. It needs root on Debian."""

import pytest


@pytest.fixture
def report(capsys):
    """Says what a test has run on, also when it passes."""

    def say(words):
        with capsys.disabled():
            print(f"\n{words}")

    return say
