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
    "ActionFields",
    "ActionType",
    "Awaiting",
    "BackgammonRule",
    "ByPlayer",
    "Cause",
    "Comparison",
    "Cube",
    "CubeAction",
    "CubeStatus",
    "DiagramFormat",
    "Dice",
    "Edge",
    "Error",
    "Facts",
    "Finding",
    "FixedBoard",
    "Frame",
    "Game",
    "Graph",
    "Home",
    "IdFormat",
    "IllegalAction",
    "IllegalBoard",
    "Kind",
    "Layout",
    "Match",
    "MatchOptions",
    "Move",
    "Names",
    "NewGame",
    "Node",
    "Numbers",
    "OpeningRoll",
    "Outcome",
    "Player",
    "Position",
    "RecordFormat",
    "Replay",
    "ResignationOffer",
    "Result",
    "Roll",
    "RuleOptions",
    "Rules",
    "Score",
    "Settings",
    "SettingsError",
    "StatedMove",
    "StatedResult",
    "Step",
    "Steps",
    "Stream",
    "Topic",
    "Turn",
    "TurnType",
    "Unreadable",
    "Variant",
    "__version__",
    "cases",
    "compare",
    "create_app",
    "replay",
    "roll_dice",
    "start_game",
]

Error.__module__ = Settings.__module__ = SettingsError.__module__ = __name__


def create_app(settings: Settings | None = None) -> "Flask":
    """The service as a WSGI application, by default configured from `BGRULES_*` variables.

    Raises `SettingsError` if one of those is bad.
    """
    # Imported late, so that the library loads no web library, and a server can set up its
    # metrics folder first.
    from bgrules.api.app import build_app

    return build_app(settings or Settings.from_environment())


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """The library is loaded on first use: the server and the commands have no need of it."""
        if name not in __all__:
            raise AttributeError(f"module 'bgrules' has no attribute {name!r}")
        library = import_module("bgrules.library")
        globals().update({each: getattr(library, each) for each in library.__all__})
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
