"""What each operation is asked. A door has checked every value before it builds one of these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bgrules.formats.diagram import DiagramFormat
from bgrules.formats.diagram.scene import Home
from bgrules.formats.frame import Frame
from bgrules.formats.notation.writer import Style
from bgrules.formats.positions import IdFormat
from bgrules.formats.positions.arrays import Layout
from bgrules.formats.positions.decoded import Ambiguity
from bgrules.grading.cases import Selection
from bgrules.grading.compare import Arrays
from bgrules.grading.conventions import AnyConvention
from bgrules.records.transcript import Transcript
from bgrules.records.writers import RecordFormat
from bgrules.rules.actions import Action
from bgrules.rules.claims import Claim, StepClaim
from bgrules.rules.dice_stream import DiceStream
from bgrules.rules.match import Match
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.receipt import Proof


@dataclass(slots=True)
class PositionRequest:
    position: Position
    dice: Dice | None
    warnings: tuple[Ambiguity, ...] = field(default=(), kw_only=True)
    """How the position's text was read, where it could be read in two ways."""
    frame: Frame | None = field(default=None, kw_only=True)
    """The app's own numbers, in which refusals and boards are then given."""


@dataclass(slots=True)
class MovesRequest(PositionRequest):
    style: Style = "standard"
    include: Sequence[IdFormat] = ()


@dataclass(slots=True)
class ValidateRequest(PositionRequest):
    move: Claim
    style: Style = "standard"


@dataclass(slots=True)
class NextRequest(PositionRequest):
    steps: Sequence[StepClaim]
    style: Style = "standard"


@dataclass(slots=True)
class GraphRequest(PositionRequest):
    style: Style = "standard"


@dataclass(slots=True)
class ConvertRequest(PositionRequest):
    layout: Layout | None = None


@dataclass(slots=True)
class DiagramRequest(PositionRequest):
    move: Claim | None
    bottom: Player
    format: DiagramFormat
    home: Home


@dataclass(slots=True)
class ActionRequest(PositionRequest):
    player: Player
    action: Action | Literal["roll"]
    next_dice: Dice | None
    stream: DiceStream | None
    relayed: bool
    """Whether `action` is the player's own, unchecked."""


@dataclass(slots=True)
class CompactRequest(PositionRequest):
    boards_in: Layout | None
    """The layout of the resulting boards, if they are wanted."""


@dataclass(slots=True)
class CompareRequest(PositionRequest):
    layout: Layout
    boards: Arrays


@dataclass(slots=True)
class CasesRequest:
    selection: Selection
    convention: AnyConvention
    count: int


@dataclass(slots=True)
class GameRequest:
    match: Match | None
    rules: Rules
    opening_rolls: Sequence[OpeningRoll] | None
    stream: DiceStream | None
    previous: Position | None
    """The last game's end, which stands in place of `match` and `rules`."""
    frame: Frame | None
    dice: Dice | None = None
    """The opener's own roll, under the option that gives them one."""


@dataclass(slots=True)
class DiceRequest:
    stream: DiceStream | None
    count: int | None


@dataclass(slots=True)
class ReplayRequest:
    transcript: Transcript
    stream: DiceStream | None = None
    proof: Proof | None = None


@dataclass(slots=True)
class ExportRequest:
    transcript: Transcript
    format: RecordFormat
