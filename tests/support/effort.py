"""How many examples a test tries. `.ci/run` sets THOROUGH=1."""

import os

IS_THOROUGH = os.environ.get("THOROUGH") == "1"


def examples(thorough, quick=None):
    """By default a quick run tries an eighth as many."""
    return thorough if IS_THOROUGH else quick or max(thorough // 8, 2)
