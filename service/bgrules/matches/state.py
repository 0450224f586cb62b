"""All that there is to remember of a match, and what follows from it."""

import hmac
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, NamedTuple

from bgrules.errors import Error
from bgrules.formats.frame import Frame
from bgrules.matches.clock import Clock
from bgrules.matches.history import has_room
from bgrules.matches.phase import Between, Over, Phase, Playing, Revealing, Starting
from bgrules.operations.games import Standing
from bgrules.records.transcript import Names
from bgrules.rules.dice_stream import DiceStream, hash_of
from bgrules.rules.errors import IllegalAction, ImpossiblePosition
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import starting_position
from bgrules.rules.options import Rules
from bgrules.rules.phase import halt
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Kind, Position
from bgrules.rules.receipt import receipt_of
from bgrules.rules.scoring import MULTIPLIERS, Result, game_result, losable_kinds
from bgrules.rules.steps import Step

LONGEST_REFEREED: Final = 99

_NO_POINTS: Final = Score()
_AT_FIRST: Final = Starting("black", {})


class InvalidState(Error):
    def __init__(self, cause: str) -> None:
        super().__init__("invalid_state", f"The state {cause}.", "/state")


class LastAction(NamedTuple):
    player: Player
    type: str
    dice: Dice | None = None
    steps: tuple[Step, ...] | None = None
    notation: str | None = None
    cause: Cause | None = None


@dataclass(frozen=True)
class MatchState:
    key: str = field(repr=False)
    """The app's secret. It signs the other fields, and is not stored with them."""
    id: str
    length: int | None
    rules: Rules
    players: Names
    frame: Frame
    clock: Clock | None = None
    first_score: Score = _NO_POINTS
    crawford: bool | None = None
    """Whether the first game is the Crawford game."""
    number: int = 0
    salts: tuple[str, ...] = ()
    """Black's and then White's, as each first speaks. One that is still to be sent is empty."""
    index: int = 0
    """Of the stream's roll now due."""
    score: Score = _NO_POINTS
    phase: Phase = _AT_FIRST
    last: LastAction | None = None
    history: str = ""

    @cached_property
    def stream(self) -> DiceStream:
        seed = hmac.digest(self.key.encode(), f"bgrules seed {self.id}".encode(), "sha256").hex()
        return DiceStream(seed, "+".join([*self.salts, "", ""][: len(PLAYERS)]), self.index)

    @property
    def receipt(self) -> str | None:
        if not isinstance(phase := self.phase, Revealing):
            return None
        salts = zip(PLAYERS, self.salts, strict=True)
        return receipt_of(
            self.stream, (phase.hashes.get(it) or hash_of(salt) for it, salt in salts)
        )

    @property
    def match(self) -> Match | None:
        """As it stood before the first game."""
        return Match(self.length, self.first_score, self.crawford) if self.length else None

    @property
    def first_position(self) -> Position:
        """The set-up, to stand in while there is no game."""
        return starting_position("black", self.match, self.rules)

    @property
    def result(self) -> Result | None:
        phase = self.phase
        return game_result(phase.position) if phase.position else None

    @cached_property
    def has_room(self) -> bool:
        return has_room(self.history, in_game=isinstance(self.phase, Playing))

    @property
    def on_the_clock(self) -> Player | None:
        """Nobody before the first opening roll, or once the match is too long to go on."""
        runs = isinstance(self.phase, Playing | Between) and self.has_room
        return self.phase.player if runs else None

    @property
    def deadline(self) -> int | None:
        player = self.on_the_clock
        return self.clock.deadline(player) if self.clock and player else None

    @property
    def standing(self) -> Standing | None:
        if not isinstance(self.phase, Playing):
            return None
        game = self.phase.position
        return Standing(game, False, None if halt(game) else game.dice, self.stream)

    @property
    def actions(self) -> tuple[str, ...]:
        """Those of the awaited player."""
        if (standing := self.standing) and (awaiting := standing.awaiting):
            return awaiting.actions * self.has_room
        return ("ready",) * self.has_room + ("leave",) * (not self.length)

    @property
    def can_offer(self) -> tuple[Kind, ...]:
        """The kinds of resignation that the awaited player may offer."""
        phase = self.phase
        if not isinstance(phase, Playing) or phase.position.resignation or not self.has_room:
            return ()
        last = phase.offered.get(phase.player)
        kinds = losable_kinds(phase.position, phase.player)
        return tuple(kind for kind in kinds if not last or MULTIPLIERS[kind] > MULTIPLIERS[last])

    def check_start(self) -> None:
        """Raises `ImpossiblePosition`."""
        if self.crawford and not self.length:
            message = 'A money session has no Crawford game. For a match, give its "length".'
            raise ImpossiblePosition("crawford_mismatch", message, "crawford")
        starting_position("black", self.match, self.rules)

    def check_not_over(self, at: str) -> None:
        if isinstance(self.phase, Over):
            words = f"The {'match' if self.length else 'session'} is over."
            raise IllegalAction("match_over", words).pointing_at(at)
