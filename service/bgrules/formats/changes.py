"""How one board differs from another, in words that assume no move."""

from bgrules.rules.board import BAR, OFF, Board, Side


def describe_difference(board: Board, from_: Board) -> str:
    """Such as "1 fewer on point 6, 1 more off". Each side is in its own numbering."""
    own, others = (_changes(*sides) for sides in zip(board, from_, strict=True))
    if others:
        return f"{own}; " * bool(own) + f"for the opponent, {others}"
    return own or "no checker moved"


def _changes(side: Side, before: Side) -> str:
    places = {BAR: "on the bar", OFF: "off"}
    return ", ".join(
        f"{abs(gain)} {'more' if gain > 0 else 'fewer'} {places.get(place, f'on point {place}')}"
        for place in range(BAR, OFF - 1, -1)
        if (gain := side[place] - before[place])
    )
