"""A referee for backgammon: a Python library, and the same as an HTTP service.

The public surface is the names in `__all__`. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bgrules.errors import Error
from bgrules.settings import Settings, SettingsError
from bgrules.version import __version__

if TYPE_CHECKING:
    from flask import Flask

    from bgrules.library import *  # noqa: F403

__all__ = [  # noqa: F405
    "Comparison",
    "Error",
    "Graph",
    "IllegalAction",
    "Move",
    "NewGame",
    "Outcome",
    "Position",
    "Replay",
    "Settings",
    "SettingsError",
    "Stream",
    "Unreadable",
    "__version__",
    "cases",
    "compare",
    "create_app",
    "replay",
    "roll_dice",
    "start_game",
]


def create_app(settings: Settings | None = None) -> "Flask":
    """The service as a WSGI application, by default configured from `BGRULES_*` variables.

    Raises `SettingsError` if one of those is bad.
    """
    # Imported late, so that the library loads no web library and a server can prepare its
    # workers before one is loaded.
    from bgrules.api.app import build_app

    return build_app(settings or Settings.from_environment())


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """The library is loaded on first use: a server's master process has no need of it."""
        if name not in __all__:
            raise AttributeError(f"module 'bgrules' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module("bgrules.library"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
