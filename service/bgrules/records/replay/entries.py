"""Work out what each of a game's entries stands for, and hand it to the umpire."""

from itertools import takewhile
from typing import Final

from bgrules.formats.notation.recorded import CALLED_ILLEGAL
from bgrules.records.replay.ending import give_up
from bgrules.records.replay.umpire import Umpire
from bgrules.records.transcript import Entry, Win, WrittenGame
from bgrules.rules.actions import MoveAction, act
from bgrules.rules.errors import RulesError
from bgrules.rules.phase import HALTS
from bgrules.rules.players import Player, other
from bgrules.rules.position import Position
from bgrules.rules.turn import is_closed_out

_GIVING_UP: Final = ("resign", "concede")


def first_player(game: WrittenGame) -> Player:
    """A game that is given up at once shows who was to open only by its position, if at all."""
    first = game.entries[0] if game.entries else None
    if first and first.type in _GIVING_UP and first.position:
        return first.position.turn
    if not first or (first.type in _GIVING_UP and not first.dice):
        return "black"
    return first.player or "black"


def replay_entries(umpire: Umpire, written: WrittenGame, win: Win | None) -> None:
    entries = list(takewhile(lambda entry: entry.type not in _GIVING_UP, written.entries))
    rest = written.entries[len(entries) :]
    resignation = rest[0] if rest else None
    leftover: list[Entry] = []

    for index, entry in enumerate(entries):
        position, is_last = umpire.position, index == len(entries) - 1
        if position is None:
            umpire.add_unjudged(entry)
        elif _is_stray(position, entry):
            message = "The winner's last play is repeated in the other column, and is ignored."
            umpire.warn(entry, "repeated_play", message)
        elif position.is_over:
            leftover = entries[index:]
            break
        else:
            entry = entry._replace(player=(player := _player_of(position, entry)))
            position = umpire.catch_up(position, entry, player)
            if is_last and (win or resignation) and _is_unplayed_roll(position, entry):
                resignation = resignation or _implied(entry.line, win)
                if resignation.type == "resign":
                    resignation = resignation._replace(dice=entry.dice)
            else:
                gives_up = is_last and player == _loser(resignation, win)
                _judge(umpire, position, entry, player, is_last=is_last, gives_up=gives_up)

    position = umpire.position
    if position and win and win.has_points:
        umpire.check_dead_doubles(position, win, resignation)
    if position and not position.is_over:
        if resignation or win:
            give_up(umpire, position, resignation or _implied(win and win.line, win), win)
    elif resignation:
        leftover.append(resignation)
    for index, entry in enumerate([*leftover, *rest[1:], *written.late_entries]):
        if index == 0 and umpire.position:
            umpire.fault(entry, "game_over", HALTS["game_over"])
        umpire.add_unjudged(entry)


def _judge(
    umpire: Umpire,
    position: Position,
    entry: Entry,
    player: Player,
    *,
    is_last: bool,
    gives_up: bool,
) -> None:
    if entry.type != "move" and entry.type != "resign" and entry.type != "concede":
        umpire.cube_action(position, entry, player, entry.type)
    elif is_last and _is_unplayed_roll(position, entry):
        umpire.warn(entry, "unplayed_roll", "The game stops at a roll that was not played.")
        umpire.add(entry, player, None)
    elif entry.move is None:
        cause = "called illegal, and not recorded" if entry.is_called_illegal else "not recorded"
        message = f"The play is {cause}, so the rest of the game cannot be checked."
        umpire.fault(entry, "unrecorded_play", message)
        umpire.add(entry, player, None, CALLED_ILLEGAL if entry.is_called_illegal else None)
    else:
        umpire.move(position, entry, player, entry.move, gives_up=gives_up)


def _loser(resignation: Entry | None, win: Win | None) -> Player | None:
    if resignation and resignation.player:
        return resignation.player
    return other(win.winner) if win and win.winner else None


def _implied(line: int | None, win: Win | None) -> Entry:
    """The resignation behind a win with checkers left."""
    return Entry(line, win and win.loser, win.text if win else "", "resign")


def _player_of(position: Position, entry: Entry) -> Player:
    player = entry.player or position.decider
    if entry.doubt != "opponents":
        return player
    if position.opening or (position.cube.offer and entry.type not in ("move", "double")):
        return position.decider
    waits = position.turn == player and not position.cube.offer and is_closed_out(position.board)
    return other(player) if waits else player


def _is_legal(position: Position, entry: Entry) -> bool:
    if entry.move is None:
        return False
    try:
        act(position, position.turn, MoveAction(entry.move), entry.dice)
    except RulesError:
        return False
    return True


def _is_unplayed_roll(position: Position, entry: Entry) -> bool:
    """A roll whose play is not written down, or one in doubt that is no forfeit."""
    if entry.type != "move" or entry.player != position.turn or position.cube.offer:
        return False
    if entry.move is None:
        return not entry.is_called_illegal
    return entry.doubt == "unplayed" and not _is_legal(position, entry)


def _is_stray(position: Position, entry: Entry) -> bool:
    if entry.doubt == "stray":
        return not _is_legal(position, entry)
    return entry.doubt == "stray_after_end" and position.is_over
