"""Play a list of steps in the order given, and say exactly why one cannot be played."""

from collections.abc import Container, Iterable, Iterator, Sequence

from bgrules.rules.board import OFF, Board, rearmost
from bgrules.rules.claims import StepClaim
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.plays import Play
from bgrules.rules.steps import FACES, Obstacle, landing, obstacle, step_from
from bgrules.rules.turn import Progress, TurnToPlay, without
from bgrules.rules.wording import named

Route = tuple[StepClaim, ...]


def judge_steps(turn: TurnToPlay, claims: Sequence[StepClaim]) -> Play:
    """The play that the steps make. Raises `IllegalAction` if it is not legal."""
    ways = follow(turn, claims)
    if complete := [way for way in ways if turn.is_complete(way)]:
        return meant(complete, [claim.end for claim in claims]).play
    raise turn.shortfall(len(ways[0].play.steps))


def follow(turn: TurnToPlay, claims: Iterable[StepClaim]) -> list[Progress]:
    """Every way to play the steps, smallest dice first; they need not make a whole play.

    There is more than one way only where either die could bear a checker off, and for a drag.
    Raises `IllegalAction` for the first step that no way allows.
    """
    ways = [turn.start]
    for index, claim in enumerate(claims):
        further, refusals = [], []
        for way in ways:
            for route in _routes_meant(way, claim):
                try:
                    further.append(_travel(way, route))
                except IllegalAction as refusal:
                    refusals.append((refusal.code, refusal.wording, refusal.facts))
        if not further:
            raise IllegalAction(*refusals[0], step=index)
        ways = further
    return ways


def meant(ways: list[Progress], stops: Container[int]) -> Progress:
    """Of the ways to read a move, the one that hits only at the `stops` that it names.

    Failing that, the only result. Raises `IllegalAction` if several remain.
    """
    if len(ways) == 1:
        return ways[0]
    results: dict[Board, Progress] = {}
    for way in ways:
        results.setdefault(way.play.board, way)
    unnamed_hits = []
    for way in results.values():
        hits = [step.end for step in way.play.steps if step.hit and step.end not in stops]
        if len(results) == 1 or not hits:
            return way
        unnamed_hits.append(max(hits))
    choices = " or ".join([named(place) for place in unnamed_hits])
    message = f"This move can hit on {choices} on its way: say which."
    facts = Facts(point=unnamed_hits[0])
    raise IllegalAction("ambiguous_move", message, facts, example=ways[0].play.steps)


def splits(
    legs: Sequence[tuple[int, int]], dice: tuple[int, ...]
) -> Iterator[tuple[StepClaim, ...]]:
    """Every way to share out dice so that they cover the legs, whatever is on the board."""
    if not legs:
        yield ()
    elif len(legs) <= len(dice):
        (start, end), *others = legs
        for die in dict.fromkeys(dice):
            stop = landing(start, die)
            if stop >= end:
                rest = others if stop == end else [(stop, end), *others]
                for tail in splits(rest, without(dice, die)):
                    yield (StepClaim(start, stop, die), *tail)


def check_direction(start: int, end: int) -> None:
    if end >= start:
        message = f"A checker moves only forwards, and not from {named(start)} to {named(end)}."
        raise IllegalAction("wrong_direction", message, Facts(point=start))


def no_blot(place: int) -> IllegalAction:
    where = "when bearing off" if place == OFF else f"on {named(place)}"
    return IllegalAction("false_hit", f"There is no blot to hit {where}.", Facts(point=place))


def _routes_meant(way: Progress, claim: StepClaim) -> list[Route]:
    """The steps that a claim may stand for, fewest first and then smallest die first."""
    if claim.die is not None:
        return [(claim,)]
    distance = claim.start - claim.end
    dice = sorted({d for d in way.dice_left if landing(claim.start, d) == claim.end})
    routes: list[Route] = [(StepClaim(claim.start, claim.end, die, claim.hit),) for die in dice]
    if claim.may_drag and distance > 0:
        routes += [(*r[:-1], r[-1]._replace(hit=claim.hit)) for r in _longer_routes(way, claim)]
    return routes or [(claim,)]


def _longer_routes(way: Progress, claim: StepClaim) -> list[Route]:
    routes = splits([(claim.start, claim.end)], way.dice_left)
    return [route for route in routes if len(route) > 1]


def _travel(way: Progress, route: Route) -> Progress:
    for claim in route:
        way = _advance(way, claim)
    return way


def _advance(way: Progress, claim: StepClaim) -> Progress:
    start, end = claim.start, claim.end
    mover, opponent, die = way.play.mover, way.play.opponent, claim.die or start - end
    check_direction(start, end)
    if not mover[start]:
        message = f"There is no checker to move on {named(start)}."
        raise IllegalAction("no_checker", message, Facts(point=start))
    if landing(start, die) != end:
        message = f"A {die} does not move a checker from {named(start)} to {named(end)}."
        raise IllegalAction("die_not_rolled", message, Facts(start, die))

    rear = rearmost(mover)
    hindrance = obstacle(opponent, rear, start, die)
    if die not in way.dice_left and hindrance != "must_enter_from_bar":
        facts = Facts(start, die if die in FACES else None)
        raise IllegalAction("die_not_rolled", _why_no_die(way, claim, die), facts)
    if hindrance:
        raise _hindered(hindrance, claim, die, rear)

    step = step_from(opponent, start, die)
    if claim.hit and not step.hit:
        raise no_blot(end)
    if claim.hit is False and step.hit:
        message = f"The step to {named(end)} hits, but is marked as no hit."
        raise IllegalAction("false_hit", message, Facts(point=end))
    return way.then(step)


def _why_no_die(way: Progress, claim: StepClaim, die: int) -> str:
    start, end = named(claim.start), named(claim.end)
    left = " and ".join(map(str, dict.fromkeys(way.dice_left))) or "no die"
    routes = [] if claim.die else _longer_routes(way, claim)
    if not routes and die in FACES:
        return f"The step from {start} needs a {die}, with {left} left to play."
    if claim.may_drag:
        return f"From {start} to {end} is {die} pips, with {left} left to play."
    fact = f"A step is one die, and from {start} to {end} is {die} pips."
    refusals = []
    for route in routes:
        try:
            _travel(way, route)
        except IllegalAction as refusal:
            refusals.append(refusal.wording)
        else:
            stops = ", then ".join(f"{each.start} to {each.end}" for each in route)
            return f"{fact} The checker can get there in {len(route)} steps: {stops}."
    if refusals:
        return f"{fact} Nor can the checker get there in several steps. {refusals[-1]}"
    return f"{fact} Nor can the checker get there in several steps, with {left} left to play."


def _hindered(hindrance: Obstacle, claim: StepClaim, die: int, rear: int) -> IllegalAction:
    match hindrance:
        case "must_enter_from_bar":
            message, facts = "A checker on the bar must enter before any other moves.", Facts()
        case "point_blocked":
            point = named(claim.end).capitalize()
            message = f"{point} is blocked: the opponent has two or more checkers there."
            facts = Facts(claim.end, die)
        case "not_all_home":
            message = f"Bearing off needs every checker at home, and one is on {named(rear)}."
            facts = Facts(point=rear)
        case "higher_checker_remains":
            start = named(claim.start)
            message = (
                f"A {die} cannot bear off from {start} while a checker remains on {named(rear)}."
            )
            facts = Facts(rear, die)
    return IllegalAction(hindrance, message, facts)
