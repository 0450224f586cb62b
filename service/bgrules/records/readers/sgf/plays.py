"""The nodes of an SGF game: set-ups, rolls, plays and the cube."""

import re
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.notation.writer import write_as_written
from bgrules.records.readers.edits import cube_after, edited
from bgrules.records.readers.sgf.set_up import (
    BOARD_PROPERTIES,
    CUBE_PROPERTIES,
    cube_after_node,
    empties_the_board,
    sides_after,
)
from bgrules.records.readers.sgf.syntax import SgfNode
from bgrules.records.sgf_terms import LETTERS, PLAYER_OF
from bgrules.records.transcript import Entry, WrittenGame, check_size
from bgrules.rules.board import Board, make_side, with_rest_off
from bgrules.rules.claims import Movement, WrittenPlay
from bgrules.rules.cube import OFFERS
from bgrules.rules.options import MOST_CHECKERS, STARTING_SIDES, Rules
from bgrules.rules.players import PLAYERS, Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position

PLAY_PROPERTIES: Final = (*PLAYER_OF, "PL", "DI", *BOARD_PROPERTIES, *CUBE_PROPERTIES)

_PLAY: Final = re.compile(rf"([1-6])([1-6])((?:[a-z]{{2}}){{0,{MOST_CHECKERS}}})")
# Gibbon writes offers to resign. One that was accepted shows in the result.
_RESIGNATION: Final = re.compile("resign(?::.*)?|accept|reject")


class Plays:
    """Fills in a game's set-up and entries."""

    def __init__(self, game: WrittenGame, rules: Rules) -> None:
        self._game = game
        self._rules = rules
        self._sides = dict.fromkeys(PLAYERS, STARTING_SIDES[rules.variant])
        self._cube = Cube(2**game.automatic_doubles)
        self._is_set_up = False
        self._is_redrawing = False
        """Whether the last entry is an illegal play, whose board the next node may add to."""
        self._turn: Player = "black"
        self._roll: Entry | None = None
        """Dice that have been shown, and not yet played."""

    def read(self, nodes: list[SgfNode]) -> Dice | None:
        """Returns the roll that is still to play, if the game stops at one."""
        game = self._game
        for node in nodes:
            is_redrawn = self._read_set_up(node)
            self._read_turn_and_dice(node, is_redrawn=is_redrawn)
            if moves := [(colour, move) for colour in PLAYER_OF for move in node.values(colour)]:
                if len(moves) > 1:
                    message = "A node holds one move at most. Is a ; missing between two?"
                    raise UnreadableRecord(message, node.line)
                self._read_action(node, *moves[0], is_last=node is nodes[-1] and not game.win)
            check_size(1, len(game.entries), node.line)
        if not game.entries:
            self._begin(self._turn)
        if self._roll and (game.entries or game.win or not game.start):
            game.entries.append(self._roll)
        return self._roll.dice if self._roll and not game.win else None

    def _begin(self, turn: Player) -> None:
        if self._is_set_up:
            self._game.start = Position(self._board(turn), turn, self._cube)

    def _board(self, turn: Player) -> Board:
        sides = (with_rest_off(side, self._rules.checkers) for side in self._sides.values())
        return Board.for_turn(turn, *sides)

    def _read_set_up(self, node: SgfNode) -> bool:
        """Returns whether the node shows the board after an illegal play."""
        entries, cube = self._game.entries, cube_after_node(node, self._cube)
        sets_board = not node.properties.keys().isdisjoint(BOARD_PROPERTIES)
        if entries and cube != self._cube:
            raise edited(node.line)
        if not entries:
            self._is_set_up |= sets_board or cube != self._cube
        elif sets_board and self._roll and empties_the_board(node):
            entries.append(self._roll)
            self._sides = dict.fromkeys(PLAYERS, make_side({}))
            self._roll, self._is_redrawing = None, True
        elif sets_board and not self._is_redrawing:
            raise edited(node.line)
        self._cube = cube
        if sets_board:
            self._sides = sides_after(node, self._sides)
        if sets_board and entries:
            entries[-1] = entries[-1]._replace(move=self._board(entries[-1].player or "black"))
            self._turn = other(entries[-1].player or "black")
        return sets_board and bool(entries)

    def _read_turn_and_dice(self, node: SgfNode, *, is_redrawn: bool) -> None:
        if "PL" in node.properties and not is_redrawn:  # There it is unreliable.
            if (colour := node.value("PL").strip().upper()) not in PLAYER_OF:
                raise node.damaged("PL", "W or B")
            self._turn = PLAYER_OF[colour]
            if self._roll and not self._game.entries:
                self._roll = self._roll._replace(player=self._turn)
        if "DI" in node.properties:
            if not re.fullmatch("[1-6]{2}", roll := node.value("DI").strip()):
                raise node.damaged("DI", "two digits from 1 to 6")
            dice = int(roll[0]), int(roll[1])
            self._roll = Entry(node.line, self._turn, f"{roll}:", "move", dice)
            self._is_redrawing = False

    def _read_action(self, node: SgfNode, colour: str, value: str, *, is_last: bool) -> None:
        """The last node of a game that was saved in mid-turn may be a mere placeholder."""
        player, value, entries = PLAYER_OF[colour], value.strip(), self._game.entries
        pending = entries[-1] if entries and entries[-1].type in OFFERS else None
        entry = Entry(node.line, player, f"{colour}[{value[:40]}]", "move")
        if found := _PLAY.fullmatch(value):
            dice = int(found[1]), int(found[2])
            if is_last and self._roll and not found[3]:
                self._roll = self._roll._replace(player=player, dice=dice)
                return
            places = [*map(LETTERS[player].index, found[3])]
            play = WrittenPlay(tuple(map(Movement, zip(places[::2], places[1::2], strict=True))))
            text = f"{found[1]}{found[2]}: {write_as_written(play)}"
            self._add(entry._replace(text=text, dice=dice, move=play))
            self._turn = other(player)
        elif not value:  # A pass. Before the first play, it only lets the other player open.
            if entries:
                dice_shown = self._roll and self._roll.dice
                self._add(entry._replace(dice=dice_shown, move=WrittenPlay(())))
            self._turn = other(player)
        elif value == "double":
            is_answer = pending and pending.player != player and pending.type != OFFERS[-1]
            depth = OFFERS.index(pending.type) + 1 if pending and is_answer else 0
            self._add(entry._replace(type=OFFERS[depth]))
        elif value in ("take", "drop"):
            if not (is_last and value == "take" and pending and pending.player == player):
                self._add(entry._replace(type="take" if value == "take" else "pass"))
        elif not _RESIGNATION.fullmatch(value):
            raise node.damaged(colour, "dice and letters such as 31hefe, or double, take or drop")

    def _add(self, entry: Entry) -> None:
        if not self._game.entries:
            self._begin(entry.player or self._turn)
        self._game.entries.append(entry)
        self._cube = cube_after(self._cube, entry)
        self._roll, self._is_redrawing = None, False
