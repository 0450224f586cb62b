"""Play a list of steps in the order given, and say exactly why one cannot be played."""

from collections.abc import Iterable, Iterator, Sequence

from bgrules.rules.board import OFF, place_name, rearmost
from bgrules.rules.claims import StepClaim
from bgrules.rules.errors import IllegalAction
from bgrules.rules.plays import Play
from bgrules.rules.steps import FACES, Obstacle, landing, obstacle, step_from
from bgrules.rules.turn import Progress, TurnToPlay, without


def judge_steps(turn: TurnToPlay, claims: Sequence[StepClaim]) -> Play:
    """The play that the steps make. Raises `IllegalAction` if it is not legal."""
    for way in follow(turn, claims):
        if turn.is_complete(way):
            return way.play
    raise turn.shortfall(len(claims))


def follow(turn: TurnToPlay, claims: Iterable[StepClaim]) -> list[Progress]:
    """Every way to play the steps, smallest dice first; they need not make a whole play.

    There is more than one way only where either die could bear a checker off.
    Raises `IllegalAction` for the first step that no way allows.
    """
    ways = [turn.start]
    for index, claim in enumerate(claims):
        further, refusals = [], []
        for way in ways:
            for die in _dice_meant(way, claim):
                try:
                    further.append(_advance(way, claim, die))
                except IllegalAction as refusal:
                    refusals.append((refusal.code, refusal.message))
        if not further:
            raise IllegalAction(*refusals[0], step=index)
        ways = further
    return ways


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
        message = f"Checkers move from higher points to lower ones, not from {start} to {end}."
        raise IllegalAction("wrong_direction", message)


def no_blot(place: int) -> IllegalAction:
    where = "when bearing off" if place == OFF else f"on {place_name(place)}"
    return IllegalAction("false_hit", f"There is no blot to hit {where}.")


def _dice_meant(way: Progress, claim: StepClaim) -> list[int]:
    if claim.die is not None:
        return [claim.die]
    distance = claim.start - claim.end
    if claim.end == OFF:
        return sorted({die for die in way.dice_left if die >= distance}) or [distance]
    return [distance]


def _advance(way: Progress, claim: StepClaim, die: int) -> Progress:
    start, end = claim.start, claim.end
    mover, opponent = way.play.mover, way.play.opponent
    check_direction(start, end)
    if not mover[start]:
        raise IllegalAction("no_checker", f"There is no checker to move on {place_name(start)}.")
    if landing(start, die) != end:
        message = f"A {die} does not move a checker from {place_name(start)} to {place_name(end)}."
        raise IllegalAction("die_not_rolled", message)

    rear = rearmost(mover)
    hindrance = obstacle(opponent, rear, start, die)
    if die not in way.dice_left and hindrance != "must_enter_from_bar":
        raise IllegalAction("die_not_rolled", _why_no_die(way, claim, die))
    if hindrance:
        raise IllegalAction(hindrance, _explain(hindrance, claim, die, rear))

    step = step_from(opponent, start, die)
    if claim.hit and not step.hit:
        raise no_blot(end)
    if claim.hit is False and step.hit:
        raise IllegalAction("false_hit", f"The step to point {end} hits, but is marked as no hit.")
    return way.then(step)


def _why_no_die(way: Progress, claim: StepClaim, die: int) -> str:
    start, end = place_name(claim.start), place_name(claim.end)
    left = " and ".join(map(str, dict.fromkeys(way.dice_left))) or "no die"
    routes = [] if claim.die else _routes(claim.start, claim.end, way.dice_left)
    if not routes and die in FACES:
        return f"The step from {start} needs a {die}, with {left} left to play."
    fact = f"A step is one die, and from {start} to {end} is {die} pips."
    refusals = []
    for route in routes:
        try:
            further = way
            for each in route:
                further = _advance(further, each, each.die or 0)
        except IllegalAction as refusal:
            refusals.append(refusal.message)
        else:
            stops = ", then ".join(f"{each.start} to {each.end}" for each in route)
            return f"{fact} The checker can get there in {len(route)} steps: {stops}."
    if refusals:
        return f"{fact} Nor can the checker get there in several steps. {refusals[-1]}"
    return f"{fact} Nor can the checker get there in several steps, with {left} left to play."


def _routes(start: int, end: int, dice: tuple[int, ...]) -> list[tuple[StepClaim, ...]]:
    return [route for route in splits([(start, end)], dice) if len(route) > 1]


def _explain(hindrance: Obstacle, claim: StepClaim, die: int, rear: int) -> str:
    match hindrance:
        case "must_enter_from_bar":
            return "A checker on the bar must enter before any other moves."
        case "point_blocked":
            return f"Point {claim.end} is blocked: the opponent has two or more checkers there."
        case "not_all_home":
            return f"Bearing off needs every checker at home, and one is on point {rear}."
        case "higher_checker_remains":
            return (
                f"A {die} cannot bear off from point {claim.start} "
                f"while a checker remains on point {rear}."
            )
