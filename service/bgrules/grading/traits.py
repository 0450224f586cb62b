"""What can be said of one play or position: the rules that it tests, each with its words."""

from collections.abc import Sequence
from typing import NamedTuple

from bgrules.rules.board import BAR, HOME, OFF, has_finished, rearmost
from bgrules.rules.players import other
from bgrules.rules.plays import Play
from bgrules.rules.position import Position
from bgrules.rules.steps import legal_steps
from bgrules.rules.turn import TurnToPlay


class Trait(NamedTuple):
    words: str
    """To follow "Each one"."""
    rule: str | None = None


def traits_of(turn: TurnToPlay, play: Play) -> list[Trait]:
    """Of a legal play, in the order of its steps."""
    (mover, opponent), steps, dice = turn.position.board, play.steps, turn.start.dice_left
    is_doublet, is_last = len(dice) == 4, has_finished(play.mover)
    is_short = len(steps) < len(dice) and not is_last
    off, starts = [step for step in steps if step.end == OFF], [step.start for step in steps]
    is_home = rearmost(mover) <= HOME
    tests = {
        Trait("enters from the bar", "entry"): BAR in starts,
        Trait("has a die that cannot be played", "blocks"): is_short and not is_home,
        Trait("hits", "hits"): any(step.hit for step in steps),
        Trait("hits and moves on", "hits_on_the_way"): any(
            s.hit and s.end in starts for s in steps
        ),
        Trait("plays the lower die first", "either_order"): len(steps) == 2
        and steps[0].die < steps[1].die,
        Trait("plays the second die first", "either_order"): len(steps) == 2
        and turn.dice == (steps[1].die, steps[0].die)
        and not is_doublet,
        Trait("has a die that is playable only after the other", "both_dice"): len(steps) == 2
        and not legal_steps(mover, opponent, steps[1].die),
        Trait("plays only one of two dice", "higher_die"): is_short
        and len(steps) == 1
        and not is_doublet,
        Trait("is four steps of a doublet", "doublets"): len(steps) == 4,
        Trait("is part of a doublet", "partial_doublets"): is_short and is_doublet and bool(steps),
        Trait("moves nothing", "no_move"): not steps,
        Trait("bears off", "bear_off"): bool(off),
        Trait("moves inside the home board", "bear_off"): is_home and len(off) < len(steps),
        Trait("comes home and bears off", "bear_off_same_turn"): bool(off) and not is_home,
        Trait("bears off with a higher die", "bear_off_high_die"): any(
            s.die > s.start for s in off
        ),
        Trait("bears off from below another checker", "bear_off_gaps"): any(
            step.end == OFF and step.start < max(rearmost(play.mover), *starts[at:])
            for at, step in enumerate(steps)
        ),
        Trait("has the opponent in the home board", "bear_off_contact"): (is_home or bool(off))
        and any(opponent[BAR - HOME :]),
        Trait("bears off the last checker", "last_checker"): is_last,
        Trait("leaves a die unused"): len(steps) < len(dice),
        Trait("is of a doublet"): is_doublet,
        Trait("moves one checker more than once"): any(step.end in starts for step in steps),
        Trait("makes a stack of six or more"): any(s.end and play.mover[s.end] > 5 for s in steps),
        Trait("has an opposing checker on the bar"): opponent[BAR] > 0,
        Trait("is one of over a hundred plays"): is_doublet and len(turn.plays) > 100,
    }
    return [trait for trait, applies in tests.items() if applies]


def traits_of_stakes(position: Position) -> list[Trait]:
    owner, ended = position.cube.owner, position.ended
    tests = {
        Trait("is a money game"): not position.match,
        Trait("is a game of a match"): position.match,
        Trait("has the cube in the centre"): not owner,
        Trait("has the cube with the player on turn"): owner == position.turn,
        Trait("has the cube with the opponent"): owner == other(position.turn),
        Trait("ends with a pass"): ended and ended.reason == "pass",
        Trait("ends with a resignation"): ended and ended.reason == "resignation",
    }
    return [trait for trait, applies in tests.items() if applies]


def rules_of(traits: Sequence[Trait]) -> list[str]:
    return list(dict.fromkeys(trait.rule for trait in traits if trait.rule))
