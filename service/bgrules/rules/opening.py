"""The start of a game: the set-up, the opening roll and automatic doubles (rules 2, 3 and 13)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bgrules.rules.board import Board
from bgrules.rules.errors import BadRoll, RulesError
from bgrules.rules.match import Match
from bgrules.rules.options import STARTING_SIDES, Rules
from bgrules.rules.players import Player
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position
from bgrules.rules.scoring import game_result
from bgrules.rules.validity import checked


class OpeningRoll(NamedTuple):
    """One die for each player, to decide who starts."""

    black: int
    white: int

    @property
    def is_tie(self) -> bool:
        return self.black == self.white


def roll_for_opening(rolls: Iterator[Dice]) -> list[OpeningRoll]:
    """Roll until the dice differ. Black's die comes first."""
    made = [OpeningRoll(*next(rolls))]
    while made[-1].is_tie:
        made.append(OpeningRoll(*next(rolls)))
    return made


def open_game(
    rolls: Sequence[OpeningRoll], match: Match | None, rules: Rules
) -> tuple[Position, Dice]:
    """The first position of a game, and the dice to play in it.

    Raises `BadRoll` unless the rolls end with the first unequal pair.
    """
    if not rolls or rolls[-1].is_tie or not all(roll.is_tie for roll in rolls[:-1]):
        message = "The opening rolls must be any number of ties and then one unequal pair."
        raise BadRoll("invalid_opening_rolls", message, "opening_rolls")
    last = rolls[-1]
    first: Player = "black" if last.black > last.white else "white"
    return starting_position(first, match, rules, ties=len(rolls) - 1), (max(last), min(last))


def carried_on(previous: Position) -> Match | None:
    """The match for the game after `previous`. Raises `RulesError` if no game follows."""
    result = game_result(previous)
    if result is None:
        raise RulesError("game_not_over", "This game is not over.").helped_by("ending")
    if result.match_winner:
        message = f"{result.match_winner.title()} has won the match."
        raise RulesError("match_over", message).helped_by("new_match")
    return result.match


def starting_position(first: Player, match: Match | None, rules: Rules, ties: int = 0) -> Position:
    """The set-up with `first` to move. Raises `ImpossiblePosition` if no game can start."""
    side = STARTING_SIDES[rules.variant]
    cube = Cube(min(2 ** min(ties, rules.automatic_doubles), rules.max_cube))
    return checked(Position(Board(side, side), first, cube, match, rules, opening=True))
