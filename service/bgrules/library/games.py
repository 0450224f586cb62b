"""The start of a game, and dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from bgrules.documents import Json
from bgrules.documents.errors import errors_point_at
from bgrules.documents.game_operations import render_new_game
from bgrules.documents.schemas.games import GameRequest
from bgrules.library.arguments import checked, pairs_as_json
from bgrules.library.outcomes import Graph
from bgrules.library.position import (
    MatchOrLength,
    Options,
    Position,
    match_as_json,
    public_position,
)
from bgrules.library.stream import Stream, public_stream, stream_as_json
from bgrules.records import live
from bgrules.rules.opening import OpeningRoll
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
    match: MatchOrLength = None,
    *,
    rules: Options = None,
    opening_rolls: Sequence[Sequence[int]] | None = None,
    stream: Stream | None = None,
) -> NewGame:
    """Set up a game and make the opening roll. For a match's next game, give `result.match`.

    Each of `opening_rolls` is Black's die and White's. Without them or a stream, fair dice roll.
    """
    loaded = checked(
        GameRequest,
        match=match_as_json(match),
        rules=rules,
        opening_rolls=pairs_as_json(opening_rolls, PLAYERS),
        stream=stream_as_json(stream),
    )
    with errors_point_at(""):
        state, dice, rolls, at_the_roll = live.start_game(**loaded)
    position = public_position(state)
    return NewGame(position, dice, tuple(rolls), position.graph(dice), public_stream(at_the_roll))


def roll_dice() -> Dice:
    """Two fair dice, from the operating system's randomness."""
    return next(live.fair_rolls())
