"""A stateless HTTP referee for backgammon.

The public Python surface is `create_app`, `Settings`, `SettingsError` and `__version__`.
Every submodule is internal.
"""

from typing import TYPE_CHECKING

from bgrules.settings import Settings, SettingsError
from bgrules.version import __version__

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["Settings", "SettingsError", "__version__", "create_app"]


def create_app(settings: Settings | None = None) -> "Flask":
    """The service as a WSGI application, by default configured from `BGRULES_*` variables.

    Raises `SettingsError` if one of those is bad.
    """
    # Imported late, so that the rules load no web library and a server can prepare its
    # workers before one is loaded.
    from bgrules.api.app import build_app

    return build_app(settings or Settings.from_environment())
