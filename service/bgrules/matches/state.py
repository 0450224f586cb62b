"""All that there is to remember of a match, and what follows from it."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, NamedTuple

from bgrules.errors import Error
from bgrules.formats.frame import Frame
from bgrules.matches.clock import Clock
from bgrules.matches.history import has_room
from bgrules.operations.games import Standing
from bgrules.records.transcript import Names
from bgrules.rules.dice_stream import DiceStream
from bgrules.rules.match import Score
from bgrules.rules.options import Rules
from bgrules.rules.phase import halt
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Kind, Position
from bgrules.rules.scoring import MULTIPLIERS, Result, game_result, losable_kinds
from bgrules.rules.steps import Step

LONGEST_MATCH: Final = 99

_NO_POINTS: Final = Score()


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


class Prompt(NamedTuple):
    """Who acts next, how, and which kinds of resignation they may offer."""

    player: Player
    actions: tuple[str, ...]
    can_offer: tuple[Kind, ...] = ()


@dataclass(frozen=True)
class MatchState:
    key: str = field(repr=False)
    """The app's secret. It signs the other fields, and is not stored with them."""
    id: str
    length: int | None
    rules: Rules
    players: Names
    frame: Frame
    clock: Clock | None
    number: int = 0
    salts: tuple[str, ...] = ()
    """Black's and then White's, as each is first ready."""
    index: int = 0
    """Of the stream's roll now due."""
    score: Score = _NO_POINTS
    position: Position | None = None
    """Of the game in play, or between two games of the one that has ended."""
    is_black_ready: bool = False
    is_left: bool = False
    """Whether a player has ended the money session."""
    offered: Mapping[Player, Kind] = field(default_factory=dict)
    """What each player has last offered to resign in this turn."""
    last: LastAction | None = None
    history: str = ""

    @cached_property
    def stream(self) -> DiceStream:
        seed = hmac.digest(self.key.encode(), f"bgrules seed {self.id}".encode(), "sha256").hex()
        return DiceStream(seed, "+".join([*self.salts, "", ""][: len(PLAYERS)]), self.index)

    @property
    def game(self) -> Position | None:
        """The position, while a game is in play."""
        return self.position if self.position and not self.position.is_over else None

    @property
    def result(self) -> Result | None:
        return game_result(self.position) if self.position else None

    @property
    def winner(self) -> Player | None:
        return self.result.match_winner if self.result else None

    @property
    def is_over(self) -> bool:
        return self.is_left or self.winner is not None

    @property
    def awaited(self) -> Player | None:
        if self.is_over:
            return None
        return self.game.decider if self.game else PLAYERS[self.is_black_ready]

    @property
    def on_the_clock(self) -> Player | None:
        """Nobody before the first opening roll."""
        return self.awaited if self.position else None

    @property
    def deadline(self) -> int | None:
        player = self.on_the_clock
        return self.clock.deadline(player) if self.clock and player else None

    @property
    def standing(self) -> Standing | None:
        if not (game := self.game):
            return None
        return Standing(game, False, None if halt(game) else game.dice, self.stream)

    @property
    def prompt(self) -> Prompt | None:
        if not (player := self.awaited):
            return None
        may_go_on, standing = has_room(self.history), self.standing
        if not (standing and standing.awaiting):
            return Prompt(player, ("ready",) * may_go_on + ("leave",) * (not self.length))
        if not may_go_on:
            return Prompt(player, ())
        game = standing.position
        least = MULTIPLIERS[self.offered[player]] if player in self.offered else 0
        kinds = () if game.resignation else losable_kinds(game, player)
        higher = tuple(kind for kind in kinds if MULTIPLIERS[kind] > least)
        return Prompt(player, standing.awaiting.actions, higher)
