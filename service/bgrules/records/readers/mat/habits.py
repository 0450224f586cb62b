"""What the writers of two-column records leave out or add, as doubts for the replay to settle."""

from bgrules.records.transcript import Entry, Win, WrittenGame
from bgrules.rules.board import Board
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.options import STARTING_SIDES, Variant


def note_habits(game: WrittenGame, *, is_literal: bool) -> Variant | None:
    """Settle or mark what the columns left open. Returns the variant that a first row sets up."""
    variant = None if is_literal else _variant_set_up(game.entries)
    entries = game.entries = game.entries[1:] if variant else game.entries
    if not is_literal and _ends_with_an_acceptance(entries):
        entries.pop()
    last, win = len(entries) - 1, game.win
    if win and last > 0 and not is_literal and _repeats(entries[last], entries[last - 1], win):
        is_beside_win = entries[last].line == win.line
        doubt = entries[last].doubt or ("stray" if is_beside_win else "stray_after_end")
        entries[last] = entries[last]._replace(doubt=doubt)
    for index, entry in enumerate(entries):
        if entry.player is None:
            entry = _in_a_column(entry, is_first=index == 0, is_last=index == last)
        # GNU Backgammon writes a raccoon as a second beaver.
        if index and entry.type == entries[index - 1].type == "beaver" and not is_literal:
            entry = entry._replace(type="raccoon")
        entries[index] = entry
    game.late_entries = [
        entry._replace(player=entry.player or "black") for entry in game.late_entries
    ]
    return variant


def _variant_set_up(entries: list[Entry]) -> Variant | None:
    """DailyGammon sets Nackgammon up by an illegal first play."""
    board = entries[0].move if entries else None
    side = STARTING_SIDES["nackgammon"]
    return "nackgammon" if board == Board(side, side) else None


def _ends_with_an_acceptance(entries: list[Entry]) -> bool:
    """`Accepts` after a resignation answers that, and no double."""
    types = [entry.type for entry in entries[-2:]]
    return types == ["resign", "take"] and entries[-1].text.lower().startswith("accept")


def _repeats(entry: Entry, before: Entry, win: Win) -> bool:
    """Some programs print the winner's last play a second time, in the other column."""
    is_same = (entry.type, entry.dice, entry.move) == (before.type, before.dice, before.move)
    return is_same and entry.player not in (before.player, win.winner)


def _in_a_column(entry: Entry, *, is_first: bool, is_last: bool) -> Entry:
    """A lone entry is Black's, unless White opens or Black's cell is blank for a closed board."""
    if entry.type == "resign" and is_last:
        return entry
    if is_first:
        return entry._replace(player="black" if is_last else "white")
    moves_checkers = isinstance(entry.move, WrittenPlay) and entry.move.movements
    may_be_whites = moves_checkers or entry.type != "move" or not is_last
    return entry._replace(player="black", doubt="opponents" if may_be_whites else entry.doubt)
