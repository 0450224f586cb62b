"""The engine that the manual's Python adapter imports, in the numbers of the manual's frame."""

from stepper import Turn, in_own_numbers


class Game:
    def __init__(self, board, turn, dice):
        array, self._place = in_own_numbers(board, turn)
        self._turn = Turn(array, dice, turn)

    def move(self, start, end, die):
        return self._turn.step(self._place(start), self._place(end), die)

    def can_end_turn(self):
        return self._turn.may_end()
