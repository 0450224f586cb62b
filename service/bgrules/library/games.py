"""The start of a game, and dice."""

from collections.abc import Iterable
from dataclasses import dataclass

from bgrules.documents import Json
from bgrules.documents.render_record import render_new_game
from bgrules.documents.schemas.games import NewGameSchema
from bgrules.library.arguments import named_members, request_of
from bgrules.library.outcomes import Graph
from bgrules.library.position import Position, match_as_json, public_graph, public_position
from bgrules.library.stream import Stream, public_stream, stream_argument
from bgrules.library.types import MatchOptions, Roll, RuleOptions
from bgrules.operations import games
from bgrules.operations.requests import DiceRequest
from bgrules.rules.match import Match
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import Rules
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice


@dataclass(frozen=True, slots=True)
class NewGame:
    """The first position of a game, and the dice that the player on turn must play."""

    position: Position
    dice: Dice
    opening_rolls: tuple[OpeningRoll, ...]
    next: Graph
    stream: Stream | None
    """To be given with the first action."""

    @property
    def recorded(self) -> Json:
        """A new dictionary to append to a JSON record's `games`, with no turns yet."""
        return render_new_game(self.position.match, self.position.cube)


def start_game(
    match: Match | MatchOptions | int | None = None,
    *,
    rules: Rules | RuleOptions | None = None,
    opening_rolls: Iterable[Roll] | None = None,
    stream: Stream | None = None,
) -> NewGame:
    """Set up a game and make the opening roll. For a match's next game, give `result.match`.

    Each of `opening_rolls` is Black's die and White's. Without them or a stream, fair dice roll.
    """
    rolls = named_members(opening_rolls, PLAYERS)
    request = request_of(
        NewGameSchema, match=match_as_json(match), rules=rules, opening_rolls=rolls
    )
    request.stream = stream_argument(stream)
    standing, dice, made, nodes = games.start_game(request)
    position = public_position(standing.position)
    graph = public_graph(position, dice, nodes)
    return NewGame(position, dice, tuple(made), graph, public_stream(standing.stream))


def roll_dice() -> Dice:
    """Two fair dice, from the operating system's randomness."""
    return games.roll_dice(DiceRequest(stream=None, count=1))[0]
