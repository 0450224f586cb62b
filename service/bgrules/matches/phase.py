"""Where a match stands. Each phase has the `player` who is awaited, and the `position` to show."""

from collections.abc import Mapping
from typing import NamedTuple

from bgrules.rules.players import Player
from bgrules.rules.position import Kind, Position
from bgrules.rules.scoring import game_result


class Starting(NamedTuple):
    """Before the first game, Black and then White are ready, or commit to a salt."""

    player: Player
    hashes: Mapping[Player, str]
    """Of the salts that are committed to, and not yet sent."""
    position: None = None


class Revealing(NamedTuple):
    """Both have spoken, and those who have committed send their salts."""

    hashes: Mapping[Player, str]
    position: None = None

    @property
    def player(self) -> Player:
        return "black" if "black" in self.hashes else "white"


class Playing(NamedTuple):
    position: Position
    offered: Mapping[Player, Kind]
    """What each player has last offered to resign in this turn."""

    @property
    def player(self) -> Player:
        return self.position.decider


class Between(NamedTuple):
    """After a game, Black and then White say whether to play on."""

    player: Player
    position: Position


class Over(NamedTuple):
    position: Position | None
    is_aborted: bool = False
    player: None = None


Phase = Starting | Revealing | Playing | Between | Over


def phase_at(position: Position, offered: Mapping[Player, Kind]) -> Phase:
    """The phase to which an action in a game has led."""
    if not (result := game_result(position)):
        return Playing(position, offered)
    return Over(position) if result.match_winner else Between("black", position)
