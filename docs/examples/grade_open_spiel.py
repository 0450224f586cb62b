"""bgrules grade -- python grade_open_spiel.py  (after: pip install open_spiel)

OpenSpiel's Python cannot set up a position, but `apply_action` does not check legality. So every
checker is first sent to the bar, and for each case walks to its place. Player 0 is the mover.
"""

import json
import sys
from itertools import combinations

import pyspiel

ROLLS = [roll for pair in combinations(range(1, 7), 2) for roll in (pair, pair[::-1])]
ROLLS += [(die, die) for die in range(1, 7)]


def walk(state, player, start, end):
    """Move a checker in the player's own numbering, and put back any blot that it must hit."""
    hit = []
    while start > end:
        stops = range(max(start - 6, end), start)
        free = [at for at in stops if at == end or count(state, 1 - player, 25 - at) != 1]
        stop = (free or stops)[0]
        hit += [] if free else [25 - stop]
        die, source = start - stop, 24 if start == 25 else index(player, start)
        for mover in (0, 1):  # An action is two sources, of which 25 is a pass.
            state.apply_action(ROLLS.index((die, 6) if die < 6 else (1, 6)))
            state.apply_action((source if mover == player else 25) + 25 * 26 + 676 * (die < 6))
        start = stop
    for point in hit:
        walk(state, 1 - player, 25, point)


def index(player, point):
    return point - 1 if player else 24 - point


def count(state, player, point):
    return state.board(player, index(player, point))


def checkers(state, player):
    return [point for point in range(1, 25) for _ in range(count(state, player, point))]


def all_on_the_bar():
    """Each checker hits a blot on its 1-point and is hit back. Player 1 keeps one on its 24."""
    state = pyspiel.load_game("backgammon", {"max_player_turns": 10**6}).new_initial_state()
    walk(state, 0, 24, 13)
    for victim in (1, 0):
        for point in checkers(state, victim):
            walk(state, victim, point, 1)
            walk(state, 1 - victim, 25, 24)
        if victim:
            walk(state, victim, 25, 24)
    return state


def set_up(board, dice):
    state = START.clone()
    for player, side in ((1, [-number for number in reversed(board)]), (0, board)):
        places = [place for place in range(1, 26) for _ in range(side[place])]
        places = [0] * (15 - len(places)) + places
        for start, end in zip([25 - player] + [25] * 14, places, strict=True):
            walk(state, player, start, end)
    state.apply_action(ROLLS.index(tuple(dice)))
    return state


def results(state):
    """A doublet takes two actions, so go on until it is the dice's turn again."""
    if state.current_player() == 0:
        return {board for action in state.legal_actions() for board in results(state.child(action))}
    bar = str(state).partition("Bar:")[2].splitlines()[0]
    points = (count(state, 0, point) - count(state, 1, 25 - point) for point in range(1, 25))
    return {(-bar.count("o"), *points, bar.count("x"))}


START = all_on_the_bar()
for line in sys.stdin:
    print(json.dumps({"boards": list(results(set_up(**json.loads(line))))}), flush=True)
