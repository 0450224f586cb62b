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


class Opening(NamedTuple):
    position: Position
    singles: Sequence[OpeningRoll]
    """None at all where the last game's winner opens."""
    dice: Dice
    """What the opener plays."""

    @property
    def rolls_before(self) -> int:
        """How many rolls were used up before the one that is played."""
        return len(self.singles) - (self.position.rules.opener == "roll")


def due_to_open(last_winner: Player | None, rules: Rules) -> Player | None:
    """None if single dice decide."""
    return last_winner if rules.opener == "winner" else None


def open_game(
    rolls: Iterator[Dice],
    match: Match | None,
    rules: Rules,
    last_winner: Player | None,
    singles: Sequence[OpeningRoll] | None = None,
) -> Opening:
    """Take from `rolls` what the opening needs, apart from any `singles` that are given.

    Raises `BadRoll` for singles that do not decide it.
    """
    if first := due_to_open(last_winner, rules):
        if singles:
            message = f"{first.title()} won the last game and opens, so no single dice are rolled."
            raise BadRoll("invalid_opening_rolls", message, "opening_rolls")
        return Opening(starting_position(first, match, rules), [], next(rolls))
    singles = _until_they_differ(rolls) if singles is None else singles
    if not singles or singles[-1].is_tie or not all(roll.is_tie for roll in singles[:-1]):
        message = "The opening rolls must be any number of ties and then one unequal pair."
        raise BadRoll("invalid_opening_rolls", message, "opening_rolls")
    last = singles[-1]
    first = "black" if last.black > last.white else "white"
    dice = next(rolls) if rules.opener == "winner" else (max(last), min(last))
    return Opening(starting_position(first, match, rules, ties=len(singles) - 1), singles, dice)


def _until_they_differ(rolls: Iterator[Dice]) -> list[OpeningRoll]:
    """Black's die comes first."""
    made = [OpeningRoll(*next(rolls))]
    while made[-1].is_tie:
        made.append(OpeningRoll(*next(rolls)))
    return made


def carried_on(previous: Position) -> tuple[Match | None, Player]:
    """The match after this game, and the game's winner. Raises `RulesError` if none follows."""
    result = game_result(previous)
    if result is None:
        raise RulesError("game_not_over", "This game is not over.").helped_by("ending")
    if result.match_winner:
        message = f"{result.match_winner.title()} has won the match."
        raise RulesError("match_over", message).helped_by("new_match")
    return result.match, result.winner


def starting_position(first: Player, match: Match | None, rules: Rules, ties: int = 0) -> Position:
    """The set-up with `first` to move. Raises `ImpossiblePosition` if no game can start."""
    side = STARTING_SIDES[rules.variant]
    cube = Cube(min(2 ** min(ties, rules.automatic_doubles), rules.max_cube))
    return checked(Position(Board(side, side), first, cube, match, rules, opening=True))
