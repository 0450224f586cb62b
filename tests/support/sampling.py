"""Seeded boards, from played games and constructed, in the form that `reference` uses."""

from tests.support import reference
from tests.support.boards import START


def roll(rng):
    return rng.randint(1, 6), rng.randint(1, 6)


def played_boards(rng):
    """The boards of one random game, each from the side of the player on turn."""
    start = tuple(START.get(place, 0) for place in range(26))
    board = start, start
    while any(board[1][1:]):
        yield board
        dice = roll(rng)
        for die in dice * 2 if dice[0] == dice[1] else dice:
            if steps := list(reference.single_steps(board, die)):
                board = reference.apply(board, rng.choice(steps))
        board = board[::-1]


def constructed_board(rng):
    """A board rich in what games seldom reach: blocks, the bar, and bear-offs with contact."""
    own, theirs = [0] * 26, [0] * 26
    furthest = rng.choice([3, 6, 6, 7, 9, 12, 24, 24])
    places = rng.sample(range(1, furthest + 1), rng.randint(1, min(furthest, 7)))
    for _ in range(rng.choice([1, 2, 3, 5, 9, 15, 15])):
        own[25 if furthest == 24 and rng.random() < 0.1 else rng.choice(places)] += 1

    free = [point for point in range(1, 25) if not own[point]]
    ahead = [point for point in free if any(own[point + 1 : point + 7])]
    rng.shuffle(free)
    rng.shuffle(ahead)
    for point in (ahead[: rng.randint(0, 7)] or free[:1]) + free[: rng.randint(0, 3)]:
        theirs[25 - point] += min(rng.choice([1, 2, 2]), 15 - sum(theirs))
    theirs[25] = min(rng.choice([0, 0, 0, 1, 2]), 15 - sum(theirs))
    own[0], theirs[0] = 15 - sum(own), 15 - sum(theirs)
    return tuple(own), tuple(theirs)


def distinct_played_boards(rng, count):
    boards = {}
    while len(boards) < count:
        boards.update(dict.fromkeys(played_boards(rng)))
    return list(boards)[:count]
