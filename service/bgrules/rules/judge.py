"""The verdict on a move, in whichever way it was stated."""

from dataclasses import replace

from bgrules.rules.board import Board
from bgrules.rules.claims import Move, WrittenPlay
from bgrules.rules.errors import IllegalAction, ImpossiblePosition
from bgrules.rules.judge_steps import judge_steps
from bgrules.rules.judge_written import judge_written
from bgrules.rules.plays import Play
from bgrules.rules.turn import Turn
from bgrules.rules.validity import checked


def judge(turn: Turn, move: Move) -> Play:
    """The legal play that `move` states. Raises `IllegalAction` with the reason otherwise."""
    if isinstance(move, Board):
        return _judge_board(turn, move)
    if isinstance(move, WrittenPlay):
        return judge_written(turn, move)
    return judge_steps(turn, move)


def _judge_board(turn: Turn, board: Board) -> Play:
    if play := turn.play_leaving(board):
        return play
    try:
        checked(replace(turn.position, board=board))
    except ImpossiblePosition as defect:
        raise IllegalAction("unreachable_board", defect.message) from None
    if not turn.plays:
        raise IllegalAction("unreachable_board", "Nothing can be played, so nothing may move.")
    message = "No legal play leaves that board. The roll can be played."
    raise IllegalAction("unreachable_board", message, example=turn.plays[0].steps)
