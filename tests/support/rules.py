"""Short ways to ask the library about a position."""

import pytest

import bgrules
from tests.support.boards import position


def at(*sides, **fields):
    return bgrules.Position.from_json(position(*sides, **fields))


def notations(start, dice):
    return {move.notation for move in start.moves(dice)}


def verdict(start, dice, move):
    """The notation of a legal move, or the reason code of an illegal one."""
    try:
        return start.play(dice, move).notation
    except bgrules.IllegalAction as refusal:
        return refusal.code


def refused(call, *arguments, **options):
    with pytest.raises(bgrules.Error) as caught:
        call(*arguments, **options)
    return caught.value
