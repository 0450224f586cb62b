"""Write plays in backgammon notation."""

from typing import Final, Literal, final

from bgrules.errors import Error
from bgrules.rules.board import BAR, OFF, Board
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.errors import IllegalAction
from bgrules.rules.steps import Step
from bgrules.rules.turn import is_closed_out

Style = Literal["standard", "gnubg"]

NO_PLAY: Final = "0"

_STARTS: Final[dict[Style, tuple[str, ...]]] = {
    "standard": ("off", *map(str, range(OFF + 1, BAR)), "Bar"),
    "gnubg": ("off", *map(str, range(OFF + 1, BAR)), "bar"),
}
_LANDINGS: Final[tuple[str, ...]] = tuple("/" + name for name in _STARTS["standard"])
_MOVEMENTS: Final[dict[Style, list[list[str]]]] = {
    style: [[start + landing for landing in _LANDINGS] for start in starts]
    for style, starts in _STARTS.items()
}
"""By start and end, such as `13/8`."""


@final
class _Route:
    """The way of one checker, or of `count` alike. `stops` are the points named on the way."""

    __slots__ = ("count", "end", "start", "stops")

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.stops: tuple[int, ...] = ()
        self.end = end
        self.count = 1


def write_steps(steps: tuple[Step, ...], style: Style = "standard") -> str:
    """The notation of a play. It does not depend on the order of the steps."""
    hits = [step.end for step in steps if step.hit]
    routes: list[_Route] = []
    for step in steps if _is_descending(steps) else tuple(sorted(steps, reverse=True)):
        _join(routes, step.start, step.end, hits)
    if _has_shared_start(routes):
        routes = _grouped(routes)
        # GNU Backgammon leaves routes with one start in the order in which they were joined.
        if style == "standard" and _has_shared_start(routes):
            routes.sort(key=_rank)
    return _written(routes, hits, style)


def write_play(before: Board, steps: tuple[Step, ...], style: Style = "standard") -> str:
    """Like `write_steps`, and a forfeited turn too: `0`, or nothing against a closed board."""
    if steps:
        return write_steps(steps, style)
    return "" if is_closed_out(before) else NO_PLAY


def write_as_written(written: WrittenPlay) -> str:
    """Movements that need not be legal, in standard spelling but otherwise as they were given."""
    hits = list({place for movement in written.movements for place in movement.hits})
    routes = []
    for places, _ in written.movements:
        routes.append(_Route(places[0], places[-1]))
        routes[-1].stops = places[1:-1]
    return _written(_grouped(routes), hits, "standard") or NO_PLAY


def explain(error: Error, style: Style = "standard") -> str:
    """The error's message, with its example play written out."""
    if isinstance(error, IllegalAction) and error.example:
        example = _with_both_dice(error.example) or write_steps(error.example, style)
        return f"{error.message.removesuffix('.')}, for example {example}."
    return error.message


def _with_both_dice(steps: tuple[Step, ...]) -> str | None:
    """Such as `5/4/off` with a 6-1, where `5/off` would look like the 6 alone."""
    first, last = steps[0], steps[-1]
    if len(steps) == 2 and first.end == last.start and last.die >= first.start and not first.hit:
        return f"{first.start}/{last.start}/off"
    return None


def _is_descending(steps: tuple[Step, ...]) -> bool:
    """The search finds most plays in this order, and looking is quicker than sorting."""
    start, end = BAR, BAR
    for step in steps:
        if step.start > start or (step.start == start and step.end > end):
            return False
        start, end = step.start, step.end
    return True


def _join(routes: list[_Route], start: int, end: int, hits: list[int]) -> None:
    """Add a step to the route that it continues, naming the stop only if it is hit."""
    for route in routes:
        if route.end == start:
            if start in hits:
                route.stops += (start,)
            route.end = end
            return
    routes.append(_Route(start, end))


def _grouped(routes: list[_Route]) -> list[_Route]:
    groups: list[_Route] = []
    for route in routes:
        for group in groups:
            if group.start == route.start and group.end == route.end and group.stops == route.stops:
                group.count += 1
                break
        else:
            groups.append(route)
    return groups


def _has_shared_start(routes: list[_Route]) -> bool:
    return any(routes[at - 1].start == routes[at].start for at in range(1, len(routes)))


def _rank(route: _Route) -> int:
    """Highest start first, then highest end."""
    return -(route.start * BAR + route.end)


def _written(routes: list[_Route], unmarked_hits: list[int], style: Style) -> str:
    movements, separator, play = _MOVEMENTS[style], ", " if style == "standard" else " ", ""
    for route in routes:
        if route.stops:
            text = _STARTS[style][route.start]
            for place in (*route.stops, route.end):
                text += _marked(_LANDINGS[place], place, unmarked_hits)
        else:
            text = _marked(movements[route.start][route.end], route.end, unmarked_hits)
        if route.count > 1:
            text += f"({route.count})"
        play = f"{play}{separator}{text}" if play else text
    return play


def _marked(text: str, place: int, unmarked_hits: list[int]) -> str:
    """A blot is hit once, so only its first mention has the asterisk."""
    if unmarked_hits and place in unmarked_hits:
        unmarked_hits.remove(place)
        return text + "*"
    return text
