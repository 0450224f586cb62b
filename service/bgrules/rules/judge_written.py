"""Find the legal play that written movements stand for."""

from collections.abc import Sequence

from bgrules.rules.board import OFF
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.judge_steps import check_direction, follow, meant, no_blot, splits
from bgrules.rules.plays import Play
from bgrules.rules.steps import has_blot
from bgrules.rules.turn import Progress, TurnToPlay
from bgrules.rules.wording import named

_Leg = tuple[int, int]


def judge_written(turn: TurnToPlay, written: WrittenPlay) -> Play:
    """The play that is meant. Raises `IllegalAction` if no legal one is, or several are.

    A movement over several dice takes a path that hits nothing on the way if a legal one
    exists, and failing that the only legal result.
    """
    if written.roll and turn.dice and sorted(written.roll) != sorted(turn.dice):
        message = "The move is written for {}-{}, but the roll is {}-{}."
        raise IllegalAction("die_not_rolled", message.format(*written.roll, *turn.dice))
    legs = written.legs
    readings = _playable_readings(turn, legs)
    for movement in written.movements:
        for place in movement.hits:
            if not has_blot(turn.position.board.opponent, place):
                raise no_blot(place)

    if complete := [reading for reading in readings if turn.is_complete(reading)]:
        return meant(complete, [end for _, end in legs]).play
    raise turn.shortfall(len(readings[0].play.steps))


def _playable_readings(turn: TurnToPlay, legs: Sequence[_Leg]) -> list[Progress]:
    """The ways to cover the legs with legal steps, longest first; never none."""
    for leg in legs:
        check_direction(*leg)
    readings: list[Progress] = []
    refusals: list[tuple[int, str, str, Facts]] = []
    for claims in splits(legs, turn.start.dice_left):
        try:
            # If any order of these steps can be played, rearmost first can.
            readings += follow(turn, sorted(claims, key=lambda claim: -claim.start))
        except IllegalAction as refusal:
            refusals.append((refusal.step or 0, refusal.code, refusal.wording, refusal.facts))
    if readings:
        return sorted(readings, key=lambda reading: len(reading.dice_left))
    if refusals:
        _, code, wording, facts = max(refusals, key=lambda refusal: refusal[0])
        raise IllegalAction(code, wording, facts)
    raise IllegalAction("die_not_rolled", *_why_no_split(turn, legs))


def _why_no_split(turn: TurnToPlay, legs: Sequence[_Leg]) -> tuple[str, Facts]:
    if turn.dice is None:
        return "No dice were rolled: nothing can enter a closed board.", Facts()
    roll = f"{max(turn.dice)}-{min(turn.dice)}"
    for start, end in legs:
        if not any(splits([(start, end)], turn.start.dice_left)):
            goal = "off" if end == OFF else f"to {named(end)}"
            message = f"A roll of {roll} cannot move a checker from {named(start)} {goal}."
            return message, Facts(start)
    return f"These movements need more dice than a roll of {roll} gives.", Facts()
