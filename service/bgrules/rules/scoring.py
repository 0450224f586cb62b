"""What a finished game is worth (rules 13 to 17)."""

from dataclasses import dataclass
from typing import Final, Literal

from bgrules.rules.board import BAR, HOME, OFF, has_contact, has_finished, rearmost
from bgrules.rules.match import Match
from bgrules.rules.players import Player, other
from bgrules.rules.position import EarlyEnd, Kind, Position

Reason = Literal["bear_off", EarlyEnd]

MULTIPLIERS: Final[dict[Kind, int]] = {"single": 1, "gammon": 2, "backgammon": 3}


@dataclass(frozen=True, slots=True)
class Result:
    """Who has won a game, how, and for how many points."""

    winner: Player
    kind: Kind
    """As scored: under the Jacoby rule a gammon may count as a single game."""
    reason: Reason
    cube: int
    points: int
    match: Match | None
    """The match after this game."""

    @property
    def match_winner(self) -> Player | None:
        return self.match.winner if self.match else None


def game_result(position: Position) -> Result | None:
    """The result, or None while the game goes on."""
    if ended := position.ended:
        return _scored(position, ended.winner, ended.kind, ended.reason)
    if not position.is_over:
        return None
    loser = other(position.turn) if has_finished(position.board.mover) else position.turn
    return _scored(position, other(loser), worst_loss(position, loser), "bear_off")


def losable_kinds(position: Position, loser: Player) -> tuple[Kind, ...]:
    """What a player may resign: only a single game once a checker is off."""
    return ("single",) if position.side(loser)[OFF] else tuple(MULTIPLIERS)


def worst_loss(position: Position, loser: Player) -> Kind:
    """The most that a player can still lose. While there is contact, they may yet be hit."""
    rear = BAR if has_contact(position.board) else rearmost(position.side(loser))
    if "gammon" not in losable_kinds(position, loser):
        return "single"
    danger_from = {"standard": BAR - HOME, "bar_only": BAR, "none": BAR + 1}
    return "backgammon" if rear >= danger_from[position.rules.backgammon] else "gammon"


def _scored(position: Position, winner: Player, kind: Kind, reason: Reason) -> Result:
    cube, match = position.cube, position.match
    if position.rules.jacoby and cube.owner is None:
        kind = "single"
    if position.rules.backgammon == "none" and kind == "backgammon":
        kind = "gammon"
    points = cube.value * MULTIPLIERS[kind]
    if match and reason == "concession":
        points = match.needs(winner)
    if match:
        match = match.moved_to(match.score.plus(winner, points), position.rules)
    return Result(winner, kind, reason, cube.value, points, match)
