"""A record as it is written: what it says happened, not yet judged."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from bgrules.formats.errors import TooLarge
from bgrules.rules.board import Board
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.cube import CubeAction
from bgrules.rules.errors import NO_FACTS, Facts
from bgrules.rules.match import Score
from bgrules.rules.options import DEFAULT_RULES, Rules
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cause, Kind, Position

MOST_GAMES: Final = 5_000
MOST_TURNS: Final = 50_000
LONGEST_NAME: Final = 200
HIGHEST_GAME_NUMBER: Final = 999_999
TAGS: Final = (
    *("event", "round", "date", "time", "site"),
    *("match_id", "annotator", "transcriber", "comment"),
)
LONGEST_TAG: Final = 500

TurnType = Literal["move", CubeAction, "resign", "concede"]
Doubt = Literal["opponents", "unplayed", "stray", "stray_after_end"]
"""A second reading of an entry, which only the state of the game can decide on.

- `opponents`: it is the opponent's, if its player is closed out.
- `unplayed`: as the game's last entry, its roll was never played, unless no play is legal.
- `stray`: it is no turn at all, unless it is legal.
- `stray_after_end`: it is no turn at all, if the game is over.
"""


class Names(NamedTuple):
    """The players' names."""

    black: str = "Black"
    white: str = "White"


class Finding(NamedTuple):
    """A fault or a warning, and where in the record it is."""

    code: str
    message: str
    line: int | None
    text: str = ""
    player: Player | None = None
    game: int | None = None
    turn: int | None = None
    after_fault: bool = False
    """Whether an earlier fault in the same game may have caused it."""
    facts: Facts = NO_FACTS


class Entry(NamedTuple):
    """One thing that a player did."""

    line: int | None
    player: Player | None
    """None only for giving up, which is then the loser's, or else of the player who is to act."""
    text: str
    type: TurnType
    dice: Dice | None = None
    move: WrittenPlay | Board | None = None
    """None for a play that was not written down. A board need not count its checkers off."""
    board: Board | None = None
    """The board after the move, where a format has both. It prevails if the two differ."""
    cube: int | None = None
    kind: Kind | None = None
    cause: Cause | None = None
    position: Position | None = None
    """The position that the record gives after this entry."""
    doubt: Doubt | None = None
    is_called_illegal: bool = False
    """Whether that is all that the record says of the play."""


class Win(NamedTuple):
    """Who is said to have won a game, and how much."""

    line: int | None
    winner: Player | None
    """None if it stands in no clear column. The play or the next score must then tell."""
    text: str
    points: int
    and_match: bool = False
    has_points: bool = True
    """False if only the winner is stated. Then `points` is the least that a game is worth."""
    is_settled: bool = False
    """Whether the players agreed on the points, and left the game where it stood."""
    is_beside_play: bool = False
    """If it fills the cell beside a play, which names no winner if that play ends the game."""

    @property
    def loser(self) -> Player | None:
        return self.winner and other(self.winner)


@dataclass
class WrittenGame:
    number: int
    score: Score | None = None
    score_line: int | None = None
    crawford: bool | None = None
    automatic_doubles: int = 0
    start: Position | None = None
    """A set-up, not yet checked. Its match and its rules become the record's."""
    entries: list[Entry] = field(default_factory=list)
    win: Win | None = None
    late_entries: list[Entry] = field(default_factory=list)
    """Whatever stands after the result."""

    def concede(self, cause: Cause | None) -> None:
        """The file says that the game was conceded, and its result says by whom."""
        if win := self.win:
            self.entries.append(Entry(win.line, win.loser, win.text, "concede", cause=cause))


@dataclass
class Transcript:
    games: list[WrittenGame] = field(default_factory=list)
    names: Names = field(default_factory=Names)
    match_length: int | None = None
    rules: Rules = DEFAULT_RULES
    score: Score | None = None
    winner: Player | None = None
    warnings: list[Finding] = field(default_factory=list)
    format: str = "json"
    tags: dict[str, str] = field(default_factory=dict)
    dice: Dice | None = None
    """A roll still to play where the record stops."""
    may_be_jacoby: bool = False
    """Whether this may be a money session under a Jacoby rule that it does not mention."""
    may_be_variant: bool = False
    """Whether this may be a variant that it does not mention."""


def check_size(games: int, turns: int, line: int | None = None) -> None:
    """Raise `TooLarge` for more than any real record holds, before it is replayed."""
    if games > MOST_GAMES or turns > MOST_TURNS:
        message = f"A record holds at most {MOST_GAMES} games and {MOST_TURNS} turns."
        raise TooLarge(message, line)
