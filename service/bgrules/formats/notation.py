"""Write plays in backgammon notation (rules 17 to 19)."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, Literal

from bgrules.rules.board import BAR, OFF
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.errors import IllegalAction, RulesError
from bgrules.rules.steps import Step
from bgrules.rules.turn import Turn

Style = Literal["standard", "gnubg"]

NO_PLAY: Final = "0"

_NAMES: Final[dict[Style, tuple[str, ...]]] = {
    "standard": ("off", *map(str, range(OFF + 1, BAR)), "Bar"),
    "gnubg": ("off", *map(str, range(OFF + 1, BAR)), "bar"),
}


@lru_cache(maxsize=2**15)
def write_steps(steps: tuple[Step, ...], style: Style = "standard") -> str:
    """The notation of a play. It does not depend on the order of the steps."""
    hits = {step.end for step in steps if step.hit}
    routes = _routes(steps, hits)
    if style == "standard":
        routes.sort(reverse=True)
    return _write_routes(routes, hits, style)


def write_play(turn: Turn, steps: tuple[Step, ...], style: Style = "standard") -> str:
    """Like `write_steps`, and a forfeited turn too: `0`, or nothing against a closed board."""
    if steps:
        return write_steps(steps, style)
    return "" if turn.forfeit_reason == "closed_board" else NO_PLAY


def write_as_written(written: WrittenPlay) -> str:
    """Movements that need not be legal, in standard spelling but otherwise as they were given."""
    hits = {place for movement in written.movements for place in movement.hits}
    routes = [movement.places for movement in written.movements]
    return _write_routes(routes, hits, "standard") or NO_PLAY


def explain(error: RulesError, style: Style = "standard") -> str:
    """The error's message, with its example play written out."""
    if isinstance(error, IllegalAction) and error.example:
        example = write_steps(error.example, style)
        return f"{error.message.removesuffix('.')}, for example {example}."
    return error.message


def _routes(steps: Iterable[Step], hits: set[int]) -> list[tuple[int, ...]]:
    """Join steps into one route for each checker, naming a stop on the way only if it is hit."""
    routes: list[tuple[int, ...]] = []
    for start, end, _, _ in sorted(steps, reverse=True):
        for index, route in enumerate(routes):
            if route[-1] == start:
                routes[index] = (*route, end) if start in hits else (*route[:-1], end)
                break
        else:
            routes.append((start, end))
    return routes


def _write_routes(routes: Iterable[tuple[int, ...]], hits: set[int], style: Style) -> str:
    names, unmarked, movements = _NAMES[style], set(hits), []
    for route, count in Counter(routes).items():
        text = names[route[0]]
        for place in route[1:]:
            text += f"/{names[place]}*" if place in unmarked else f"/{names[place]}"
            unmarked.discard(place)
        movements.append(f"{text}({count})" if count > 1 else text)
    return (", " if style == "standard" else " ").join(movements)
