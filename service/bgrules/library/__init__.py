"""The public Python classes, types and functions, which `bgrules` hands out under its own name."""

from bgrules.formats.diagram import DiagramFormat
from bgrules.formats.diagram.scene import Home
from bgrules.formats.errors import Unreadable
from bgrules.formats.positions import IdFormat
from bgrules.formats.positions.arrays import Layout
from bgrules.grading.compare import IllegalBoard
from bgrules.grading.rulebook import Topic
from bgrules.library.engines import Comparison, cases, compare
from bgrules.library.frame import FixedBoard, Frame
from bgrules.library.games import NewGame, roll_dice, start_game
from bgrules.library.move import Move
from bgrules.library.outcomes import Edge, Graph, Node, Outcome
from bgrules.library.position import ActionFields, Position, StatedMove
from bgrules.library.replays import Game, Replay, Turn, replay
from bgrules.library.stream import Stream
from bgrules.library.types import (
    ActionType,
    ByPlayer,
    MatchOptions,
    Numbers,
    Roll,
    RuleOptions,
    Steps,
)
from bgrules.records.record import StatedResult
from bgrules.records.transcript import Finding, Names, TurnType
from bgrules.records.writers import RecordFormat
from bgrules.rules.actions import Awaiting
from bgrules.rules.cube import CubeAction, CubeStatus
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import BackgammonRule, Rules, Variant
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Cube, Kind, ResignationOffer
from bgrules.rules.scoring import Result
from bgrules.rules.steps import Step

__all__ = [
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
    "cases",
    "compare",
    "replay",
    "roll_dice",
    "start_game",
]

# A pickle names a class by its module, and must name only what is public.
for _public in map(globals().get, __all__):
    if type(_public) is type:
        _public.__module__ = "bgrules"
Position.from_json.__module__ = "bgrules"
