"""The engines' array layouts a second time, from a board as `reference` holds it."""


def gnubg(board):
    own, theirs = board
    return [*theirs[1:], *own[1:]]


def wildbg(board):
    own, theirs = board
    return [-theirs[25], *(own[point] - theirs[25 - point] for point in range(1, 25)), own[25]]


def pgx(board):
    own, theirs = board
    points = (own[24 - index] - theirs[index + 1] for index in range(24))
    return [*points, own[25], -theirs[25], own[0], -theirs[0]]


LAYOUTS = {"gnubg": gnubg, "wildbg": wildbg, "pgx": pgx}


def from_wildbg(array):
    own = [0, *(max(count, 0) for count in array[1:])]
    theirs = [0, *(max(-count, 0) for count in array[24::-1])]
    return (15 - sum(own), *own[1:]), (15 - sum(theirs), *theirs[1:])
