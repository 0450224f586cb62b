"""Every turn so far, as URL-safe text that an action only adds to. States keep it for good.

`G0` starts a game, with the number of its automatic doubles. A turn is `B` or `W`, its dice if it
has any, and then a letter for the start and the end of each step, from `a` for off to `z` for the
bar, or else words: `G0B31ifgfW-doubleB-takeW65-resign-gammon`.
"""

import re
from string import ascii_lowercase
from typing import Final, cast

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.positions.decoded import log2
from bgrules.records.record import RecordedTurn
from bgrules.records.transcript import Entry, TurnType, WrittenGame
from bgrules.rules.claims import Movement, WrittenPlay
from bgrules.rules.position import Cause, Kind, Position

FULL_AT_GAMES: Final = 2_500
FULL_AT_TURNS: Final = 25_000
"""Twice what a match to 99 takes, and few enough for the record to be sent to a replay."""
_TO_FINISH: Final = 1_000
"""So many more turns are kept for a game that has begun."""

_ITEM: Final = re.compile(
    r"G(?P<doubles>[0-9]{1,2})|(?P<player>[BW])(?P<dice>[1-6]{2})?(?:"
    r"-(?P<type>double|take|pass|beaver|raccoon|resign|concede)"
    r"(?:-(?P<kind>single|gammon|backgammon))?(?:-(?P<cause>time|absence|choice))?"
    r"|(?P<steps>(?:[a-z]{2}){0,4}))"
)


def write_game(start: Position) -> str:
    return f"G{log2(start.cube.value)}"


def write_turn(turn: RecordedTurn, before: Position) -> str:
    """A resignation has only the resigner's own roll, so a game's first roll is its opener's."""
    dice = "{}{}".format(*turn.dice) if turn.dice and turn.player == before.turn else ""
    if turn.steps is None:
        rest = "".join(f"-{word}" for word in (turn.type, turn.kind, turn.cause) if word)
    else:
        rest = "".join(ascii_lowercase[place] for step in turn.steps for place in step[:2])
    return turn.player[0].upper() + dice + rest


def has_room(history: str, *, in_game: bool, spare: int = 0) -> bool:
    """For another game, or for another turn of the one in play."""
    games, turns = history.count("G") - in_game, history.count("B") + history.count("W")
    return games < FULL_AT_GAMES + spare and turns < FULL_AT_TURNS + _TO_FINISH * in_game + spare


def read_games(history: str) -> list[WrittenGame]:
    """Raises `UnreadableRecord`."""
    games: list[WrittenGame] = []
    at = 0
    while at < len(history):
        item = _ITEM.match(history, at)
        if not item or not (games or item["doubles"]):
            raise UnreadableRecord("The turns are damaged.")
        if item["doubles"]:
            games.append(WrittenGame(len(games) + 1, automatic_doubles=int(item["doubles"])))
        else:
            games[-1].entries.append(_entry(item))
        at = item.end()
    return games


def _entry(item: re.Match[str]) -> Entry:
    places = [*map(ascii_lowercase.index, item["steps"] or "")]
    steps = tuple(map(Movement, zip(places[::2], places[1::2], strict=True)))
    return Entry(
        None,
        "black" if item["player"] == "B" else "white",
        item[0],
        cast(TurnType, item["type"] or "move"),
        (int(item["dice"][0]), int(item["dice"][1])) if item["dice"] else None,
        None if item["type"] else WrittenPlay(steps),
        kind=cast(Kind | None, item["kind"]),
        cause=cast(Cause | None, item["cause"]),
    )
