"""The verdict on a move, in whichever way it was stated."""

from bgrules.rules.board import Board
from bgrules.rules.claims import Claim, WrittenPlay
from bgrules.rules.judge_board import judge_board
from bgrules.rules.judge_steps import judge_steps
from bgrules.rules.judge_written import judge_written
from bgrules.rules.plays import Play
from bgrules.rules.turn import TurnToPlay


def judge(turn: TurnToPlay, move: Claim) -> Play:
    """The legal play that `move` states. Raises `IllegalAction` with the reason otherwise."""
    if isinstance(move, Board):
        return judge_board(turn, move)
    if isinstance(move, WrittenPlay):
        return judge_written(turn, move)
    return judge_steps(turn, move)
