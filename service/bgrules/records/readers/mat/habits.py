"""What the writers of two-column records leave out or add, as doubts for the replay to settle."""

from bgrules.records.transcript import Entry, Win, WrittenGame
from bgrules.rules.claims import WrittenPlay


def note_habits(game: WrittenGame) -> None:
    """`rows` leaves a lone entry without a player, and doubts every bare roll."""
    entries, last = game.entries, len(game.entries) - 1
    is_echo = last > 0 and game.win and _repeats(entries[last], entries[last - 1], game.win)
    for index, entry in enumerate(entries):
        if index == last and is_echo and game.win:
            beside_win = entry.line == game.win.line and entry.doubt != "unplayed"
            if beside_win or entry.doubt is None:
                entry = entry._replace(doubt="stray" if beside_win else "stray_after_end")
        if entry.player is None:
            entry = _in_a_column(entry, is_first=index == 0, is_last=index == last)
        entries[index] = entry
    game.late_entries = [
        entry._replace(player=entry.player or "black") for entry in game.late_entries
    ]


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
    may_be_whites = moves_checkers or not is_last
    return entry._replace(player="black", doubt="opponents" if may_be_whites else entry.doubt)
