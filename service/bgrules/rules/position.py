"""Everything about a game in progress."""

from dataclasses import dataclass
from typing import Final, Literal

from bgrules.rules.board import Board, Side, has_finished
from bgrules.rules.match import Match
from bgrules.rules.options import DEFAULT_RULES, Rules
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice

Offer = Literal["double", "beaver", "raccoon"]
Kind = Literal["single", "gammon", "backgammon"]
EarlyEnd = Literal["pass", "resignation", "concession"]
Cause = Literal["time", "absence", "choice"]
Scope = Literal["match", "game"]


@dataclass(frozen=True, slots=True)
class Cube:
    """While an `offer` awaits its answer, `value` is what a pass would cost."""

    value: int = 1
    owner: Player | None = None
    offer: Offer | None = None

    @property
    def doubled(self) -> int:
        """The value that an offer proposes, and that a take makes it."""
        return self.value * 2


CENTRED: Final = Cube()


@dataclass(frozen=True, slots=True)
class Ending:
    """How a game stopped with checkers of both players still on the board."""

    winner: Player
    reason: EarlyEnd
    kind: Kind = "single"
    cause: Cause | None = None
    """Why the game was conceded, where that is known."""


@dataclass(frozen=True, slots=True)
class ResignationOffer:
    """`player` offers to lose a game of this `kind`, and awaits the answer."""

    player: Player
    kind: Kind


@dataclass(slots=True, unsafe_hash=True)
class Position:
    """A position from outside goes through `validity.checked` once, and is trusted from then on.

    Its fields are `Final` rather than frozen, which would take four times as long to build.
    """

    board: Final[Board]
    turn: Final[Player]
    """Who is to roll, also while the opponent considers a double."""
    cube: Final[Cube] = CENTRED
    match: Final[Match | None] = None
    rules: Final[Rules] = DEFAULT_RULES
    opening: Final[bool] = False
    ended: Final[Ending | None] = None
    resignation: Final[ResignationOffer | None] = None
    dice: Final[Dice | None] = None
    """A roll that is made and not yet played, where the position is to remember it."""

    def side(self, player: Player) -> Side:
        return self.board.mover if player == self.turn else self.board.opponent

    @property
    def is_over(self) -> bool:
        mover, opponent = self.board
        return self.ended is not None or has_finished(mover) or has_finished(opponent)

    def allows(self, dice: Dice) -> bool:
        """False for a doublet where the opening roll is one die of each player (rule 3)."""
        return not self.opening or dice[0] != dice[1] or self.rules.opener == "winner"

    @property
    def decider(self) -> Player:
        """Who acts next: the player to roll, or the one who must answer an offer."""
        if self.resignation:
            return other(self.resignation.player)
        return other(self.turn) if self.cube.offer in ("double", "raccoon") else self.turn

    def after_move(self, board: Board) -> "Position":
        """The opponent's turn, once the mover has left `board`."""
        return Position(board.flipped(), other(self.turn), self.cube, self.match, self.rules)
