"""The position from which a game goes on after a fault, so that the fault counts once."""

from contextlib import suppress
from dataclasses import replace

from bgrules.rules.board import Board
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.cube import CubeAction, after_cube_action
from bgrules.rules.errors import ImpossiblePosition
from bgrules.rules.players import Player, other
from bgrules.rules.plays import Play
from bgrules.rules.position import Cube, Ending, Position
from bgrules.rules.steps import Step, has_blot
from bgrules.rules.validity import checked


def after_illegal_play(position: Position, move: WrittenPlay | Board) -> Position | None:
    """None if no board could look as the play would leave it."""
    board = move if isinstance(move, Board) else _moved(position.board, move.legs)
    if board is None or board == position.board:
        return board and position.after_move(board)
    try:
        return checked(position.after_move(board))
    except ImpossiblePosition:
        return None


def _moved(board: Board, legs: list[tuple[int, int]]) -> Board | None:
    """The legs may come in any order, so each waits until there is a checker to make it."""
    play = Play(*board)
    legs = [(start, end) for start, end in legs if start != end]
    while legs:
        ready = next((at for at, leg in enumerate(legs) if play.mover[leg[0]]), None)
        if ready is None:
            return None
        start, end = legs.pop(ready)
        play = play.then(Step(start, end, start - end, has_blot(play.opponent, end)))
    return play.board


def on_time(position: Position, code: str) -> Position | None:
    """The position in which a move can still be judged, if the fault was only its timing."""
    if code == "double_pending":
        return after_cube_action(position, "take")
    if code == "wrong_player":
        return position.after_move(position.board)
    if code == "dice_mismatch":
        return replace(position, dice=None)
    if code == "opening_doublet":
        return replace(position, opening=False)
    return None


def as_if_allowed(
    position: Position, player: Player, action: CubeAction, refused: CubeAction | None
) -> Position:
    """The nearest possible position to the one that an illegal cube action claims."""
    cube = position.cube
    if action == "double":
        return position
    if cube.offer:
        return after_cube_action(position, "pass" if action == "pass" else "take")
    if action == "pass":
        return replace(position, opening=False, ended=Ending(other(player), "pass"), dice=None)
    owner = cube.owner if refused in ("beaver", "raccoon") else player
    with suppress(ImpossiblePosition):
        return checked(replace(position, cube=Cube(cube.doubled, owner)))
    return position
