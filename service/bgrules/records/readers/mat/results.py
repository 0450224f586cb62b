"""Who a game's last words say has won. Where they leave that open, the replay looks further."""

import re
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import quoted
from bgrules.records.transcript import Entry, Finding, Win, WrittenGame
from bgrules.rules.players import other
from bgrules.rules.scoring import MULTIPLIERS

_IN_EITHER_COLUMN: Final = re.compile(r"resigned (?:game|match)|0-?0", re.IGNORECASE)
"""OpenGammon puts its words in the winner's column. Backgammon Studio has a roll of 00."""


def agreed(win: Win | None, loss: Win | None) -> Win | None:
    """`loss` is the win that a `Losses` implies. Either may stand in no clear column."""
    if win is None or loss is None:
        return win or loss
    if win.points != loss.points or (win.winner and loss.winner not in (None, win.winner)):
        message = f"{quoted(loss.text)} does not fit {quoted(win.text)} on line {win.line}."
        raise UnreadableRecord(message, loss.line)
    return win._replace(winner=win.winner or loss.winner)


def weigh_resignation(game: WrittenGame, marker: Entry | None) -> Finding | None:
    """Hold a last `Resigns`, or else a `marker`, against the `Wins`. Warns of what stays open."""
    last = game.entries.pop() if game.entries and game.entries[-1].type == "resign" else None
    said, win, doubt = last or marker, game.win, None
    if not said:
        return None
    resigner = None if _IN_EITHER_COLUMN.match(said.text) else said.player
    if not win and not (last and resigner):
        last, doubt = (
            None,
            ("missing_result", 'The game was given up, but no "Wins" line says who won it.'),
        )
    elif win and resigner and resigner == win.winner:
        game.win, resigner = win._replace(winner=None), None
        message = f"This stands in the same column as {quoted(win.text)}, so neither says who won."
        doubt = "conflicting_result", message
    elif win and resigner:
        game.win = win._replace(winner=other(resigner))
    if last:
        kind = None if win and _gives_points(last, win) else last.kind
        game.entries.append(last._replace(player=resigner, kind=kind))
    return doubt and Finding(*doubt, said.line, said.text, game=game.number)


def _gives_points(entry: Entry, win: Win) -> bool:
    """The number in `Resigns 2` is a gammon, or else just the game's points."""
    is_number = any(map(str.isdigit, entry.text))
    return bool(is_number and entry.kind and MULTIPLIERS[entry.kind] == win.points)
