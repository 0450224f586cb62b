"""The later nodes of an SGF game: set-ups, rolls, plays and the cube."""

import re
from collections import Counter
from dataclasses import replace
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.notation.writer import write_as_written
from bgrules.records.readers.sgf.syntax import Node
from bgrules.records.sgf_terms import COLOURS, LETTERS
from bgrules.records.transcript import Entry, WrittenGame, check_size
from bgrules.rules.board import Board, Side, make_side, with_rest_off
from bgrules.rules.claims import Movement, WrittenPlay
from bgrules.rules.cube import OFFERS
from bgrules.rules.options import CUBE_VALUES, MOST_CHECKERS, STARTING_SIDES, Rules
from bgrules.rules.players import PLAYERS, Player, other
from bgrules.rules.plays import Dice
from bgrules.rules.position import Cube, Position

PLAY_PROPERTIES: Final = ("W", "B", "PL", "DI", "AE", "AW", "AB", "CV", "CP")
PLAYER_OF: Final = {colour: player for player, colour in COLOURS.items()}

_PLAY: Final = re.compile(rf"([1-6])([1-6])((?:[a-z]{{2}}){{0,{MOST_CHECKERS}}})")
# Gibbon writes offers to resign. One that was accepted shows in the result.
_RESIGNATION: Final = re.compile("resign(?::.*)?|accept|reject")


def cube_value(node: Node) -> int:
    if node.value("CV").strip() not in map(str, CUBE_VALUES):
        raise node.damaged("CV", "a power of two up to 4096")
    return int(node.value("CV"))


class Plays:
    """Fills in a game's set-up and entries."""

    def __init__(self, game: WrittenGame, rules: Rules) -> None:
        self._game = game
        self._rules = rules
        self._sides = dict.fromkeys(PLAYERS, STARTING_SIDES[rules.variant])
        self._cube = Cube(2**game.automatic_doubles)
        self._is_set_up = False
        self._turn: Player = "black"
        self._roll: Entry | None = None
        """Dice that have been shown, and not yet played."""

    def read(self, nodes: list[Node]) -> Dice | None:
        """Returns the roll that is still to play, if the game stops at one."""
        game = self._game
        for node in nodes:
            self._read_set_up(node, is_root=node is nodes[0])
            for colour in PLAYER_OF.keys() & node.properties.keys():
                self._read_action(
                    node, colour, may_be_placeholder=node is nodes[-1] and not game.win
                )
            check_size(1, len(game.entries), node.line)
        if self._is_set_up:
            first = game.entries[0] if game.entries else None
            turn = first.player if first and first.player else self._turn
            game.start = Position(Board.for_turn(turn, *self._sides.values()), turn, self._cube)
        if self._roll and (game.entries or game.win or not game.start):
            game.entries.append(self._roll)
        return self._roll.dice if self._roll and not game.win else None

    def _read_set_up(self, node: Node, *, is_root: bool) -> None:
        has, entries = node.properties.keys(), self._game.entries
        sets_board = not has.isdisjoint(("AE", "AW", "AB"))
        sets_cube = "CP" in has or ("CV" in has and (sets_board or not is_root))
        if entries and self._roll and sets_board and not sets_cube:
            # So an illegal play stands. This node's own `PL` is unreliable.
            board = Board.for_turn(self._turn, *(self._side(node, each) for each in PLAYERS))
            entries.append(self._roll._replace(move=board))
            self._roll = None
            return
        if entries and (sets_board or sets_cube):
            message = "The position was edited in mid-game, so the play cannot be followed."
            raise UnreadableRecord(message, node.line)
        if "PL" in has:
            self._turn = _player(node, "PL")
        if "DI" in has:
            if not re.fullmatch("[1-6]{2}", roll := node.value("DI").strip()):
                raise node.damaged("DI", "two digits from 1 to 6")
            self._roll = Entry(
                node.line, self._turn, f"{roll}:", "move", (int(roll[0]), int(roll[1]))
            )
        if sets_board:
            self._sides = {player: self._side(node, player) for player in PLAYERS}
        if sets_cube and "CV" in has:
            self._cube = replace(self._cube, value=cube_value(node))
        if "CP" in has:
            is_centred = node.value("CP").strip().lower() == "c"
            self._cube = replace(self._cube, owner=None if is_centred else _player(node, "CP"))
        self._is_set_up |= sets_board or sets_cube

    def _side(self, node: Node, player: Player) -> Side:
        name = f"A{COLOURS[player]}"
        letters = [letter for value in node.properties.get(name, ()) if (letter := value.strip())]
        if len(letters) > MOST_CHECKERS or not all(re.fullmatch("[a-z]", each) for each in letters):
            raise node.damaged(name, f"a letter for each of at most {MOST_CHECKERS} checkers")
        counts = Counter(map(LETTERS[player].index, letters))
        return with_rest_off(make_side(counts), self._rules.checkers)

    def _read_action(self, node: Node, colour: str, *, may_be_placeholder: bool) -> None:
        player, value, entries = PLAYER_OF[colour], node.value(colour).strip(), self._game.entries
        before = entries[-1] if entries else None
        pending = before if before and before.type in OFFERS else None
        entry = Entry(node.line, player, f"{colour}[{value[:40]}]", "move")
        if found := _PLAY.fullmatch(value):
            dice = int(found[1]), int(found[2])
            if may_be_placeholder and self._roll and not found[3]:
                self._roll = self._roll._replace(player=player, dice=dice)
                return
            places = [*map(LETTERS[player].index, found[3])]
            play = WrittenPlay(tuple(map(Movement, zip(places[::2], places[1::2], strict=True))))
            text = f"{found[1]}{found[2]}: {write_as_written(play)}"
            entries.append(entry._replace(text=text, dice=dice, move=play))
            self._turn = other(player)
        elif value == "double":
            is_answer = pending and pending.player != player and pending.type != OFFERS[-1]
            depth = OFFERS.index(pending.type) + 1 if pending and is_answer else 0
            entries.append(entry._replace(type=OFFERS[depth]))
        elif value in ("take", "drop"):
            if not (
                may_be_placeholder and value == "take" and pending and pending.player == player
            ):
                entries.append(entry._replace(type="take" if value == "take" else "pass"))
        elif _RESIGNATION.fullmatch(value):
            return
        else:
            raise node.damaged(colour, "dice and letters such as 31hefe, or double, take or drop")
        self._roll = None


def _player(node: Node, name: str) -> Player:
    if (colour := node.value(name).strip().upper()) not in PLAYER_OF:
        raise node.damaged(name, "W or B")
    return PLAYER_OF[colour]
