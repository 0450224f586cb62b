"""The start of a game, and dice."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bgrules.documents import Json
from bgrules.documents.render_games import fixed_view
from bgrules.documents.render_record import render_new_game
from bgrules.documents.schemas.games import NewGameSchema
from bgrules.library.arguments import match_as_json, named_members, request_of
from bgrules.library.frame import Frame, frame_argument
from bgrules.library.outcomes import Graph, public_graph
from bgrules.library.position import Position, public_position
from bgrules.library.results import explained_in_full, frozen_json, thawed_json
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
    """To be given with the first action. It holds the seed, and so is the server's alone."""
    _fixed: bytes = field(default=b"null", repr=False)

    @property
    def recorded(self) -> Json:
        """A new dictionary to append to a JSON record's `games`, with no turns yet."""
        return render_new_game(self.position.match, self.position.cube)

    @property
    def fixed(self) -> Json | None:
        """With a `frame`, a new dictionary with `board`, `steps` and `next` in its numbers."""
        return thawed_json(self._fixed)


def start_game(
    match: Match | MatchOptions | int | None = None,
    *,
    rules: Rules | RuleOptions | None = None,
    opening_rolls: Iterable[Roll] | None = None,
    stream: Stream | None = None,
    previous: Position | None = None,
    frame: Frame | None = None,
    dice: Roll | None = None,
) -> NewGame:
    """Set up a game and make the opening roll.

    For the next game, give the last one's finished position as `previous`, and no match or rules.
    Each of `opening_rolls` is Black's die and White's. Without them or a stream, fair dice roll.
    Where the option `opener` is "winner", `dice` is the opener's own roll.
    """
    rolls = named_members(opening_rolls, PLAYERS)
    request = request_of(
        NewGameSchema,
        match=match_as_json(match),
        rules=rules,
        opening_rolls=rolls,
        dice=dice,
        previous=previous.to_json() if isinstance(previous, Position) else previous,
    )
    request.stream = stream_argument(stream, in_game=True)
    own = None if frame is None else frame_argument(frame)
    with explained_in_full():
        start = games.start_game(request)
    position = public_position(start.standing.position)
    return NewGame(
        position,
        start.dice,
        tuple(start.opening_rolls),
        public_graph(position, start.dice, start.graph),
        public_stream(start.standing.stream),
        frozen_json(own and fixed_view(start, own)),
    )


def roll_dice() -> Dice:
    """Two fair dice, from the operating system's randomness."""
    return games.roll_dice(DiceRequest(stream=None, count=1))[0]
