"""Random games through the library, beside the same loop in OpenSpiel."""

import random
import statistics
import time
import timeit
from itertools import product

import pyspiel

from bgrules import Position

GAMES, ROUNDS = 20, 75
ROLLS = list(product(range(1, 7), repeat=2))


def ours(rng):
    position, turns = Position.start(opening=False), 0
    while not position.result:
        dice = rng.choice(ROLLS)
        moves = position.moves(dice)
        position = (rng.choice(moves) if moves else position.play(dice, [])).position
        turns += 1
    return turns


def open_spiel(rng, game=pyspiel.load_game("backgammon")):  # noqa: B008
    """A turn is a roll, and the one or two actions that play it."""
    state, turns = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
            turns += 1
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    return turns


def turns_a_second(play, seed):
    rng, started = random.Random(seed), time.perf_counter()
    return sum(play(rng) for _ in range(GAMES)) / (time.perf_counter() - started)


def by_play(position, dice, move):
    return position.play(dice, move).position


def by_act(position, dice, move):
    return position.act(position.turn, "move", dice, move=move)


def seconds_a_move(make):
    """The same seeded game each time, with each move given as notation."""
    rng, position, turns = random.Random(1), Position.start(opening=False), []
    while not position.result:
        dice = rng.choice(ROLLS)
        move = rng.choice(position.moves(dice) or [position.play(dice, [])])
        turns.append((position, dice, move.notation))
        position = move.position
    timings = timeit.repeat(lambda: [make(*turn) for turn in turns], number=1, repeat=ROUNDS)
    return statistics.median(timings) / len(turns)


def measure():
    rounds = [[turns_a_second(play, seed) for play in (open_spiel, ours)] for seed in range(ROUNDS)]
    theirs, own = map(statistics.median, zip(*rounds, strict=True))
    yield "OpenSpiel, turns a second", f"{theirs:,.0f}", "", None
    ratio = own / theirs
    yield (
        "the library, turns a second",
        f"{own:,.0f} = {ratio:.2f} x",
        "at least 0.70 x",
        ratio >= 0.7,
    )
