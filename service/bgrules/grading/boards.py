"""Seeded boards that random play almost never reaches, and some that it does."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from random import Random
from typing import Final

from bgrules.rules.board import (
    BAR,
    HOME,
    OFF,
    POINTS,
    Board,
    Side,
    has_finished,
    make_side,
    with_rest_off,
)
from bgrules.rules.options import MOST_CHECKERS, STARTING_SIDES
from bgrules.rules.plays import Dice, Play, dice_to_play
from bgrules.rules.position import Position
from bgrules.rules.steps import FACES, legal_steps

Recipe = Callable[[Random], tuple[Board, Dice]]


def roll(rng: Random, doublets: float = 1 / 6) -> Dice:
    first, second = rng.sample(FACES, 2)
    return (first, first) if rng.random() < doublets else (first, second)


def played(rng: Random) -> tuple[Board, Dice]:
    """A position from somewhere in a random game."""
    board = Board(STARTING_SIDES["standard"], STARTING_SIDES["standard"])
    for _ in range(rng.randrange(90)):
        play = Play(*board)
        for die in dice_to_play(roll(rng)):
            if steps := legal_steps(play.mover, play.opponent, die):
                play = play.then(rng.choice(steps))
        if has_finished(play.mover):
            break
        board = play.board.flipped()
    return board, roll(rng)


def scattered(rng: Random) -> tuple[Board, Dice]:
    """Up to fifteen lone checkers and a small doublet: hundreds of plays, or thousands."""
    dice = (die := rng.choice((1, 1, 2)), die)
    return _opposed(
        rng, rng.sample(range(3, BAR), rng.randint(10, MOST_CHECKERS)), dice, 0, 0.1
    ), dice


def _recipe(
    places: Callable[[Random], list[int]], doublets: float, blocks: float, blots: float
) -> Recipe:
    """The mover stands on `places`. `blocks` and `blots` are shares of where the dice can land."""

    def build(rng: Random) -> tuple[Board, Dice]:
        dice = roll(rng, doublets)
        return _opposed(rng, places(rng)[:MOST_CHECKERS], dice, blocks, blots), dice

    return build


def _opposed(rng: Random, places: list[int], dice: Dice, blocks: float, blots: float) -> Board:
    mover, opponent = bytearray(BAR + 1), bytearray(BAR + 1)
    for place in places:
        mover[place] += 1
    distances = (
        {dice[0] * times for times in (1, 2, 3, 4)} if dice[0] == dice[1] else {*dice, sum(dice)}
    )
    free = [point for point in POINTS if not mover[point]]
    landings = [point for point in free if any(point + far in places for far in distances)]
    for point in rng.sample(landings, len(landings)):
        chance = rng.random()
        count = rng.choice((2, 2, 2, 3, 6)) if chance < blocks else int(chance < blocks + blots)
        opponent[BAR - point] = min(count, MOST_CHECKERS - 1 - sum(opponent))
    opponent[BAR] = min(rng.choice((0, 0, 0, 1, 2)), MOST_CHECKERS - 1 - sum(opponent))
    # The opponent's other checkers are out of the way, or some of them are off.
    elsewhere = [point for point in free if point not in landings][-4:]
    spare = MOST_CHECKERS - sum(opponent) if elsewhere else 1
    for _ in range(rng.choice((spare, rng.randint(1, spare)))):
        opponent[BAR - rng.choice(elsewhere) if elsewhere else BAR] += 1
    return Board(
        with_rest_off(bytes(mover), MOST_CHECKERS), with_rest_off(bytes(opponent), MOST_CHECKERS)
    )


def with_checkers(rng: Random, position: Position) -> Board:
    """Boards are built with 15 checkers a side. Hypergammon keeps a few of their stacks."""
    checkers = position.rules.checkers

    def thinned(side: Side) -> Side:
        if sum(side) == checkers:
            return side
        places = [place for place in range(OFF + 1, BAR + 1) if side[place]]
        stacks = [[place] * min(side[place], 2) for place in rng.sample(places, len(places))]
        in_play = min(sum(side[OFF + 1 :]), checkers - bool(side[OFF]))
        kept = [*chain(*stacks), *places[:1] * checkers][:in_play]
        return with_rest_off(make_side(Counter(kept)), checkers)

    return Board(*map(thinned, position.board))


def _some(rng: Random, lowest: int, highest: int, most_points: int) -> list[int]:
    points = rng.choices(range(lowest, highest + 1), k=rng.randint(1, most_points))
    return [point for point in points for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 6)))]


def _with_the_rest(rng: Random, places: list[int]) -> list[int]:
    """The other checkers are off, or low in the home board, where few dice can move them."""
    rest = rng.choice(
        ([], [1] * MOST_CHECKERS, [1, 2] * MOST_CHECKERS, [1, 1, 2, 3] * MOST_CHECKERS)
    )
    return places + rest


def _outside(rng: Random) -> list[int]:
    return _with_the_rest(rng, _some(rng, 2, 24, 3))


def _runners(rng: Random) -> list[int]:
    return _with_the_rest(rng, rng.choices(range(HOME + 1, BAR), k=rng.randint(1, 2)))


def _on_the_bar(rng: Random) -> list[int]:
    return _with_the_rest(rng, [BAR] * rng.choice((1, 1, 1, 2, 2, 3, 4, 5)) + _some(rng, 1, 24, 3))


def _nearly_home(rng: Random) -> list[int]:
    stragglers = rng.choices(
        (7, 7, 7, 8, 8, 9, 10, 11, 12, 13, 18, 24, BAR), k=rng.choice((1, 1, 1, 2, 3))
    )
    return stragglers + _some(rng, 1, HOME, 4)


def _home(rng: Random) -> list[int]:
    return _some(rng, 1, rng.choice((3, 4, 5, HOME, HOME)), 4)


def _last_few(rng: Random) -> list[int]:
    return rng.choices(
        range(1, rng.choice((HOME, HOME, 12)) + 1), k=rng.choice((1, 1, 1, 2, 2, 3, 4))
    )


def _either_die_alone(rng: Random) -> tuple[Board, Dice]:
    """A lone runner, who is blocked after either die. The other checkers cannot move."""
    high, low = sorted(rng.sample(range(1, HOME + 1), 2), reverse=True)
    start = rng.randrange(max(high + low + 2, high + HOME + 1), BAR + 1)
    mover = make_side({start: 1, 1: (home := rng.randrange(15)), OFF: 14 - home})
    opponent = make_side(
        {BAR - (start - high - low): (block := rng.randint(2, 5)), OFF: 15 - block}
    )
    return Board(mover, opponent), (high, low)


def melee(rng: Random) -> tuple[Board, Dice]:
    """Small stacks all over the board, so most turns can hit, or make or break a point."""
    points = rng.sample(POINTS, len(POINTS))
    sides = []
    for own in (points[:12], [BAR - point for point in points[12:]]):
        places = [point for point in own for _ in range(rng.choice((1, 1, 2, 2, 3)))]
        sides.append(_side(places[:MOST_CHECKERS]))
    return Board(*sides), roll(rng)


def exposed(rng: Random) -> tuple[Board, Dice]:
    """The mover is at home or nearly, with blots, and the opponent lies in wait behind them."""
    own = rng.choices(range(2, HOME + 1), k=rng.randint(4, 9)) + rng.choice(([], [], [7], [8], [9]))
    waiting = rng.choices((BAR, BAR - 1), k=rng.randint(1, 2))
    # The opponent's home board is open, so that a checker which is hit can come round again.
    theirs = waiting + rng.choices((3, 7, 9, 11), k=MOST_CHECKERS - len(waiting))
    return Board(_side(own), _side(theirs)), roll(rng)


def race(rng: Random) -> tuple[Board, Dice]:
    """Both sides are at home or nearly."""
    sides = (_side(rng.choice((_home, _nearly_home))(rng)[:MOST_CHECKERS]) for _ in range(2))
    mover, opponent = sides
    if any(mover[point] and opponent[BAR - point] for point in POINTS):
        return race(rng)
    return Board(mover, opponent), roll(rng)


def _side(places: list[int]) -> Side:
    return with_rest_off(make_side(Counter(places)), MOST_CHECKERS)


RECIPES: Final[dict[str, tuple[Recipe, ...]]] = {
    "movement": (*[played] * 19, scattered),
    "entry": (_recipe(_on_the_bar, 0.3, 0.3, 0.25),),
    "blocks": (_recipe(_outside, 0.25, 0.45, 0.1), played),
    "hits": (_recipe(_outside, 0.25, 0.1, 0.5), played),
    "hits_on_the_way": (_recipe(_runners, 0.3, 0.15, 0.65), _recipe(_on_the_bar, 0.3, 0.1, 0.6)),
    "either_order": (_recipe(_outside, 0, 0.35, 0.2), played),
    "both_dice": tuple(
        _recipe(each, 0, 0.45, 0.1) for each in (_runners, _outside, _on_the_bar, _nearly_home)
    ),
    "higher_die": (
        *(_recipe(each, 0, 0.5, 0.1) for each in (_runners, _on_the_bar, _nearly_home, _home)),
        _either_die_alone,
    ),
    "doublets": (_recipe(_outside, 1, 0.15, 0.3), _recipe(_home, 1, 0.1, 0.2), played),
    "partial_doublets": tuple(
        _recipe(each, 1, 0.45, 0.15) for each in (_runners, _on_the_bar, _home)
    ),
    "no_move": tuple(_recipe(each, 0.25, 0.9, 0) for each in (_outside, _on_the_bar, _home)),
    "bear_off": (_recipe(_nearly_home, 0.25, 0.15, 0.1), _recipe(_home, 0.2, 0, 0)),
    "bear_off_same_turn": (_recipe(_nearly_home, 0.4, 0.1, 0.15),),
    "bear_off_high_die": (_recipe(_home, 0.3, 0, 0), _recipe(_nearly_home, 0.3, 0, 0.1)),
    "bear_off_gaps": (_recipe(_home, 0.3, 0, 0), _recipe(_home, 0.3, 0.5, 0.1)),
    "bear_off_contact": (_recipe(_home, 0.25, 0.4, 0.4), _recipe(_last_few, 0.15, 0.4, 0.4)),
    "last_checker": (_recipe(_last_few, 0.25, 0.15, 0.45),),
}
"""For each rule, ways to build a board that is likely to test it."""
