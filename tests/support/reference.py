"""The rules of movement a second time, slowly and unpruned, to check the service against.

A board is two tuples of 26 counts, the mover's and the opponent's. A step is (from, to, die).
"""

from itertools import permutations


def single_steps(board, die):
    own, theirs = board
    for start in [25] if own[25] else range(1, 25):
        if not own[start]:
            continue
        end = start - die
        if end >= 1:
            if theirs[25 - end] < 2:
                yield start, end, die
        elif not any(own[7:]) and (end == 0 or not any(own[start + 1 :])):
            yield start, 0, die


def apply(board, step):
    own, theirs = map(list, board)
    start, end, _ = step
    own[start] -= 1
    own[end] += 1
    if end and theirs[25 - end]:
        theirs[25 - end] = 0
        theirs[25] += 1
    return tuple(own), tuple(theirs)


def sequences(board, dice):
    """Every sequence of steps that can be made, complete or not, with the board it leaves."""
    found = {(): board}

    def extend(steps, now, left):
        for step in single_steps(now, left[0]) if left else ():
            found[*steps, step] = after = apply(now, step)
            extend((*steps, step), after, left[1:])

    for order in {(dice[0],) * 4} if dice[0] == dice[1] else permutations(dice):
        extend((), board, order)
    return found


def legal_sequences(board, dice):
    """Every legal way to play the roll; the empty sequence alone if the turn is forfeited."""
    found = sequences(board, dice)
    most = max(map(len, found))
    full = {steps: after for steps, after in found.items() if len(steps) == most}
    if most == 1:
        highest = max(steps[0][2] for steps in full)
        full = {steps: after for steps, after in full.items() if steps[0][2] == highest}
    results = set(full.values())
    winning = {s: after for s, after in found.items() if after in results and not any(after[0][1:])}
    return full | winning
