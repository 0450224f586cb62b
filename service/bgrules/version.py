"""The release, and how this copy of it was built."""

from importlib.util import find_spec
from typing import Final

__version__ = "3.1.0"

_HOT_MODULE: Final = find_spec("bgrules.rules.steps")
IS_COMPILED: Final = not str(_HOT_MODULE and _HOT_MODULE.origin).endswith(".py")
BUILD: Final = "compiled" if IS_COMPILED else "plain Python"
