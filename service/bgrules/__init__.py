"""A referee for backgammon: a Python library, and the same as an HTTP service.

The public surface is the names in `__all__`. Every submodule is internal.
"""

from typing import TYPE_CHECKING, Any

from bgrules.errors import Error
from bgrules.formats.diagram import DiagramFormat
from bgrules.formats.diagram.scene import Home
from bgrules.formats.errors import Unreadable
from bgrules.formats.positions import IdFormat
from bgrules.formats.positions.arrays import Layout
from bgrules.grading.compare import IllegalBoard
from bgrules.grading.rulebook import Topic
from bgrules.library import old_pickles  # noqa: F401
from bgrules.library.engines import Comparison, cases, compare
from bgrules.library.frame import FixedBoard, Frame
from bgrules.library.games import NewGame, roll_dice, start_game
from bgrules.library.matches import (
    MatchUpdate,
    apply_message,
    apply_ruling,
    match_record,
    start_match,
    view_match,
)
from bgrules.library.move import Move
from bgrules.library.outcomes import Edge, Graph, Node, Outcome
from bgrules.library.position import Position
from bgrules.library.replays import Game, Replay, Turn, replay
from bgrules.library.stated import ActionFields, StatedMove
from bgrules.library.stream import Stream
from bgrules.library.types import (
    ActionType,
    ByPlayer,
    ClockOptions,
    CubeOptions,
    MatchOptions,
    Numbers,
    Roll,
    RuleOptions,
    Steps,
)
from bgrules.library.values import pickle_through, read_value, to_json
from bgrules.records.record import Audit, StatedResult
from bgrules.records.transcript import Finding, Names, TurnType
from bgrules.records.writers import RecordFormat
from bgrules.rules.actions import Awaiting
from bgrules.rules.cube import CubeAction, CubeStatus
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import BackgammonRule, Opener, Rules, Variant
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Cube, Kind, ResignationOffer, Scope
from bgrules.rules.scoring import Result
from bgrules.rules.steps import Step
from bgrules.settings import Settings, SettingsError
from bgrules.version import __version__

if TYPE_CHECKING:
    from flask import Flask

__all__ = [
    "ActionFields",
    "ActionType",
    "Audit",
    "Awaiting",
    "BackgammonRule",
    "ByPlayer",
    "Cause",
    "ClockOptions",
    "Comparison",
    "Cube",
    "CubeAction",
    "CubeOptions",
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
    "MatchUpdate",
    "Move",
    "Names",
    "NewGame",
    "Node",
    "Numbers",
    "Opener",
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
    "Scope",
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
    "apply_message",
    "apply_ruling",
    "cases",
    "compare",
    "create_app",
    "from_json",
    "match_record",
    "replay",
    "roll_dice",
    "start_game",
    "start_match",
    "to_json",
    "view_match",
]


def create_app(settings: Settings | None = None) -> "Flask":
    """The service as a WSGI application, by default configured from `BGRULES_*` variables.

    Raises `SettingsError` if one of those is bad.
    """
    # Imported late, so that the library loads no web library, and a server can set up its
    # metrics folder first.
    from bgrules.api.app import build_app

    return build_app(settings or Settings.from_environment())


def from_json(document: Any) -> Any:
    """The value that `to_json` has written, checked. Raises `Error` for anything else."""
    return read_value(document)


pickle_through(from_json)
