"""Positions for tests, as the API's JSON. Nothing here uses the code under test."""

BAR, OFF = 25, 0
START = {24: 2, 13: 5, 8: 3, 6: 5}
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
# Fifteen checkers with room to move: a 1-1 has about two thousand plays.
SPREAD = dict.fromkeys([24, 22, 21, 19, 18, 16, 15, 13, 12, 10, 9, 7, 6, 4, 3], 1)


def other(colour):
    return "white" if colour == "black" else "black"


def side(checkers, total=15):
    """A side from its occupied places; the checkers not named are borne off."""
    in_play = {place: count for place, count in checkers.items() if place != OFF}
    places = {**in_play, OFF: total - sum(in_play.values())}
    names = {BAR: "bar", OFF: "off"}
    return {names.get(place, str(place)): count for place, count in places.items() if count}


def position(mover=START, opponent=START, turn="black", total=15, **fields):
    board = {turn: side(mover, total), other(turn): side(opponent, total)}
    return {"board": board, "turn": turn, **fields}


def from_letters(letters, turn):
    """A position from the board field of an XGID, in which the capitals are to move."""
    mover = {at: ord(char) - 64 for at, char in enumerate(letters) if char.isupper()}
    opponent = {25 - at: ord(char) - 96 for at, char in enumerate(letters) if char.islower()}
    return position(mover, opponent, turn)


def match(length, colour, own, opponents, crawford=False):
    score = {colour: own, other(colour): opponents}
    return {"length": length, "score": score, "crawford": crawford}


def steps(*pairs):
    return [dict(zip(("from", "to", "die", "hit"), pair, strict=False)) for pair in pairs]


def counts(side_json):
    """A side as 26 counts: off, the points, the bar."""
    return tuple(side_json.get(name, 0) for name in ("off", *map(str, range(1, 25)), "bar"))


def sides_of(position_json, mover):
    return tuple(counts(position_json["board"][each]) for each in (mover, other(mover)))


def from_counts(board, turn="black", **fields):
    mover, opponent = (dict(enumerate(each)) for each in board)
    return position(mover, opponent, turn, **fields)
