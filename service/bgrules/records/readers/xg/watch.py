"""Every record of an .xg file shows the board and the cube before it, and so gives an edit away."""

from bgrules.records.readers.edits import cube_after, edited
from bgrules.records.transcript import Entry, WrittenGame
from bgrules.rules.board import OFF, Board
from bgrules.rules.position import Cube, Position


class Watch:
    """Knows what the entries so far have left. The replay goes on from the same board."""

    def __init__(self) -> None:
        self._board: Board | None = None
        """From Black's side. None after a play that is not recorded."""
        self._cube: Cube | None = None

    def compare(self, game: WrittenGame, shown: Position) -> None:
        """Before the first turn, an edit is a set-up. Later it raises `UnreadableRecord`."""
        board = _in_play(shown.board, shown.turn == "black")
        if not game.entries:
            game.start = shown
        elif self._board and (board != self._board or self._cube not in (None, shown.cube)):
            raise edited(None, f", before turn {len(game.entries) + 1} of game {game.number}")
        self._board, self._cube = board, shown.cube

    def follow(self, *entries: Entry) -> tuple[Entry, ...]:
        for entry in entries:
            if entry.type == "move":
                self._board = entry.board and _in_play(entry.board, entry.player == "black")
            # No real file has shown how the cube is written after a beaver.
            is_known = entry.type not in ("beaver", "raccoon")
            self._cube = cube_after(self._cube, entry) if self._cube and is_known else None
        return entries


def _in_play(board: Board, is_blacks: bool) -> Board:
    return Board(*(b"\0" + side[OFF + 1 :] for side in (board if is_blacks else board.flipped())))
