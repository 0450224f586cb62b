"""The engine that the manual's Python adapters import, in the numbers of the manual's frame."""

import rememberer
from stepper import in_own_numbers


class Game:
    def __init__(self, board, turn):
        self._first_board = board
        self._game = rememberer.Game(in_own_numbers(board, turn)[0], turn)

    def roll(self, dice):
        self._game.roll(dice)

    def move(self, start, end, die):
        _, place = in_own_numbers(self._first_board, self._game.colour)
        return self._game.turn.step(place(start), place(end), die)

    def end_turn(self):
        return self._game.end_turn()
