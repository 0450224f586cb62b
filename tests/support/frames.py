"""An app's own numbers, worked out without the code under test."""

from tests.support.boards import START, other


class App:
    """`rising` is the colour that moves from the start of the list towards its end."""

    def __init__(self, rising, first_point, bar=None, off=None):
        self.rising, self.first = rising, first_point
        ends = {rising: first_point - 1, other(rising): first_point + 24}
        self.bar = bar or ends
        self.off = off or {colour: ends[other(colour)] for colour in ends}
        start = tuple(START.get(place, 0) for place in range(26))
        self.frame = {
            "start": self.board((start, start), "black")["points"],
            "first_point": first_point,
            **({"bar": bar} if bar else {}),
            **({"off": off} if off else {}),
        }

    def __repr__(self):
        return f"App({self.frame})"

    def number(self, colour, place):
        if place in (0, 25):
            return (self.bar if place else self.off)[colour]
        return self.first + (24 - place if colour == self.rising else place - 1)

    def board(self, board, turn):
        sides, points = dict(zip((turn, other(turn)), board, strict=True)), [0] * 24
        for colour, sign in (("black", 1), ("white", -1)):
            for place in range(1, 25):
                points[self.number(colour, place) - self.first] += sign * sides[colour][place]
        bar, off = ({colour: side[at] for colour, side in sides.items()} for at in (25, 0))
        return {"points": points, "bar": bar, "off": off}

    def steps(self, steps, turn, *, with_dice=True):
        return [
            {"from": self.number(turn, start), "to": self.number(turn, end)}
            | ({"die": die} if with_dice else {})
            for start, end, die in steps
        ]
