"""Plays that break one rule of movement, and are otherwise as legal as they can be.

Each builder makes a random attempt, and gives None if the position does not lend itself to it.
`broken_by` has the last word on what an attempt breaks.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final

from bgrules.grading.traits import Trait
from bgrules.rules.board import BAR, HOME, OFF, POINTS, has_finished, rearmost
from bgrules.rules.claims import StepClaim
from bgrules.rules.errors import IllegalAction
from bgrules.rules.judge_steps import follow, judge_steps
from bgrules.rules.plays import Play
from bgrules.rules.steps import FACES, Obstacle, Step, legal_steps, obstacle, step_from
from bgrules.rules.turn import Progress, TurnToPlay, without

Tried = tuple[Step, ...]
Builder = Callable[[Random, TurnToPlay], Tried | None]
_BadSteps = Callable[[Progress, int], list[Step]]
"""The steps of one kind that the rules forbid, for a die that is still to play."""


def legal(rng: Random, turn: TurnToPlay) -> Tried | None:
    """Any legal play, in any order, also one that wins with a die to spare."""
    progress = wander(rng, turn.start, len(turn.start.dice_left))
    is_fair = turn.is_complete(progress) and is_plainly_legal(turn, progress.play)
    return progress.play.steps if is_fair else None


def stops_early(rng: Random, turn: TurnToPlay) -> Tried:
    return wander(rng, turn.start, rng.randrange(1, len(turn.start.dice_left))).play.steps


def _dead_end(rng: Random, turn: TurnToPlay) -> Tried | None:
    """One die is played so that the other cannot be, or only the lower one is played."""
    stuck = [step for step in turn.start.open_steps() if not turn.start.then(step).open_steps()]
    return (rng.choice(stuck),) if stuck else None


def extra_die(rng: Random, turn: TurnToPlay) -> Tried | None:
    dice = turn.start.dice_left
    done = wander(rng, turn.start, len(dice))
    more = legal_steps(*done.play.board, rng.choice(dice))
    return (*done.play.steps, rng.choice(more)) if more and not done.dice_left else None


def _with_a_bad_step(bad_steps: _BadSteps, rng: Random, turn: TurnToPlay) -> Tried | None:
    """Every die is used, so that an engine which accepts the steps lets the turn end."""
    progress = wander(rng, turn.start, rng.randrange(len(turn.start.dice_left)))
    is_broken = False
    while dice := progress.dice_left:
        if is_broken and (sound := progress.open_steps()):
            progress = progress.then(rng.choice(sound))
            continue
        if not (steps := bad_steps(progress, die := rng.choice(dice))):
            return None
        step, play, is_broken = rng.choice(steps), progress.play, True
        is_real = play.mover[step.start] > 0
        after = play.then(step) if is_real else Play(*play.board, (*play.steps, step))
        progress = Progress(after, without(dice, die))
    return progress.play.steps


def wander(rng: Random, progress: Progress, most_steps: int) -> Progress:
    while len(progress.play.steps) < most_steps and (steps := progress.open_steps()):
        progress = progress.then(rng.choice(steps))
    return progress


def _with_another_die(progress: Progress, die: int) -> list[Step]:
    used = {step.die for step in progress.play.steps}
    others = [face for face in FACES if face not in progress.dice_left and face not in used]
    return [step for face in others for step in legal_steps(*progress.play.board, face)]


def _with_a_used_die(progress: Progress, die: int) -> list[Step]:
    used = [step.die for step in progress.play.steps if step.die != die]
    return legal_steps(*progress.play.board, used[0]) if used else []


def _without_a_checker(progress: Progress, die: int, *, is_opposing: bool) -> list[Step]:
    mover, opponent = progress.play.board
    return [
        step_from(opponent, start, die)
        for start in range(1, BAR + (not is_opposing))
        if not mover[start]
        and (start < BAR and opponent[BAR - start] > 0) == is_opposing
        and obstacle(opponent, rearmost(mover), start, die) is None
    ]


def _backwards(progress: Progress, die: int) -> list[Step]:
    """Only where the die cannot go forwards, so that an engine that reads no `to` refuses too."""
    mover, opponent = progress.play.board
    return [
        Step(start, start + die, die, False)
        for start in POINTS[:-die]
        if mover[start]
        and not mover[BAR]
        and not opponent[BAR - start - die]
        and obstacle(opponent, rearmost(mover), start, die)
    ]


def _past(hindrance: Obstacle, progress: Progress, die: int) -> list[Step]:
    """Steps that have this obstacle and no other."""
    mover, opponent = progress.play.board
    rear, rear_on_the_board = rearmost(mover), rearmost(mover[:BAR] + b"\0")
    at_home = rearmost(mover[: HOME + 1].ljust(BAR + 1, b"\0"))
    without_it = {"must_enter_from_bar": rear_on_the_board, "not_all_home": at_home}.get(hindrance)
    return [
        step_from(opponent, start, die)
        for start in range(1, BAR + 1)
        if mover[start]
        and obstacle(opponent, rear, start, die) == hindrance
        and not (without_it and obstacle(opponent, without_it, start, die))
    ]


def _bad(bad_steps: _BadSteps) -> Builder:
    return partial(_with_a_bad_step, bad_steps)


def past(hindrance: Obstacle) -> Builder:
    return _bad(partial(_past, hindrance))


def passes(rng: Random, turn: TurnToPlay) -> Tried:
    return ()


NEAR_MISSES: Final[list[tuple[str, Builder]]] = [
    ("movement", _bad(_with_another_die)),
    ("movement", _bad(_with_a_used_die)),
    ("movement", extra_die),
    ("movement", _bad(partial(_without_a_checker, is_opposing=False))),
    ("movement", _bad(partial(_without_a_checker, is_opposing=True))),
    ("movement", _bad(_backwards)),
    ("entry", past("must_enter_from_bar")),
    ("entry", past("point_blocked")),
    ("entry", _bad(_with_another_die)),
    ("blocks", past("point_blocked")),
    ("both_dice", stops_early),
    ("both_dice", _dead_end),
    ("higher_die", _dead_end),
    ("doublets", stops_early),
    ("doublets", extra_die),
    ("partial_doublets", stops_early),
    ("no_move", passes),
    ("bear_off", past("not_all_home")),
    ("bear_off_gaps", past("higher_checker_remains")),
    ("bear_off_contact", past("point_blocked")),
    ("last_checker", stops_early),
    ("last_checker", _dead_end),
]
"""Each with the rule that it is built to test."""

OFFENCES: Final = {
    "wrong_direction": Trait("moves backwards", "movement"),
    "must_enter_from_bar": Trait("moves on with a checker on the bar", "entry"),
    "point_blocked": Trait("lands on a blocked point", "blocks"),
    "not_all_home": Trait("bears off before all are home", "bear_off"),
    "higher_checker_remains": Trait("bears off from below a higher checker", "bear_off_gaps"),
    "must_play_higher_die": Trait("plays the lower die where only one can be played", "higher_die"),
}
"""Those that a refusal's code tells by itself."""


def verdict_on(turn: TurnToPlay, steps: Sequence[Step | StepClaim]) -> Play | IllegalAction:
    try:
        return judge_steps(turn, [StepClaim(*step[:3]) for step in steps])
    except IllegalAction as refusal:
        return refusal.with_traceback(None)


def is_plainly_legal(turn: TurnToPlay, play: Play) -> bool:
    """Also to an engine that picks a bear-off's die, or wants the higher or both for the last."""
    dice, steps = turn.start.dice_left, play.steps
    if len(dice) == len(steps) == 2:
        return not all(step.end == OFF and step.start <= min(dice) for step in steps)
    if len(dice) != 2 or len(steps) != 1 or not has_finished(play.mover):
        return True
    (used,), (spare,) = play.steps, without(dice, play.steps[0].die)
    others = legal_steps(*turn.position.board, spare)
    return not others or (others[0].end == OFF and used.die > spare)


def is_plainly_illegal(turn: TurnToPlay, steps: Sequence[Step]) -> bool:
    """Also to an engine that works each die out for itself, or ends a turn by its board."""
    try:
        ways = follow(turn, [StepClaim(step.start, step.end) for step in steps])
    except IllegalAction:
        return True
    boards = {play.board for play in turn.plays} or {turn.position.board}
    return boards.isdisjoint(way.play.board for way in ways)


def broken_by(turn: TurnToPlay, steps: Sequence[Step], refusal: IllegalAction) -> list[Trait]:
    """What a near miss does wrong comes first, and then its circumstances."""
    made = follow(turn, [StepClaim(*step[:3]) for step in steps[: refusal.step]])[0]
    if refusal.step is None:
        return _left_undone(turn, made, refusal.code)
    step, (mover, opponent) = steps[refusal.step], made.play.board
    circumstances = {
        Trait("comes from the bar", "entry"): step.start == BAR,
        Trait("is in the bear-off", "bear_off_contact"): refusal.code == "point_blocked"
        and rearmost(mover) <= HOME,
        Trait("meets three or more checkers"): step.end > OFF and opponent[BAR - step.end] > 2,
        Trait("bears off"): step.end == OFF,
        Trait("is of a doublet"): len(turn.start.dice_left) == 4,
        Trait("goes wrong after its first step"): refusal.step > 0,
    }
    offence = _offence(turn, made, step, refusal.code)
    return [offence, *(trait for trait, applies in circumstances.items() if applies)]


def _offence(turn: TurnToPlay, made: Progress, step: Step, code: str) -> Trait:
    if code == "no_checker":
        is_opposing = step.start < BAR and made.play.opponent[BAR - step.start]
        words = "moves an opposing checker" if is_opposing else "moves from an empty place"
        return Trait(words, "movement")
    if code == "die_not_rolled" and not made.dice_left:
        rule = "doublets" if len(turn.start.dice_left) == 4 else "movement"
        return Trait("has a step more than the dice allow", rule)
    if code == "die_not_rolled":
        is_used = step.die in turn.start.dice_left
        return Trait(
            "plays one die twice" if is_used else "plays a die that was not rolled", "movement"
        )
    return OFFENCES[code]


def too_few_dice(turn: TurnToPlay, has_moved: bool, left: int) -> list[Trait]:
    """The offence of a play that stops with so many checkers `left`, and then its circumstances."""
    is_doublet = len(turn.start.dice_left) == 4
    if not has_moved:
        return [Trait("passes where there is a play", "no_move")]
    if not left:
        return [Trait("bears the last checker off too soon", "last_checker")]
    offence = Trait("plays one die where both can be played", "both_dice")
    circumstances = {
        Trait("is of a doublet that is partly playable", "partial_doublets"): is_doublet
        and len(turn.example()) < 4,
        Trait("leaves one checker on the board", "last_checker"): left == 1,
    }
    return [
        Trait("stops a doublet early", "doublets") if is_doublet else offence,
        *(trait for trait, applies in circumstances.items() if applies),
    ]


def _left_undone(turn: TurnToPlay, made: Progress, code: str) -> list[Trait]:
    play = made.play
    circumstances = {
        Trait("leaves a die that another first step would free"): not made.open_steps(),
        Trait("leaves a checker on the bar"): play.mover[BAR] > 0,
    }
    left = sum(play.mover[OFF + 1 :])
    traits = [OFFENCES[code]] if code in OFFENCES else too_few_dice(turn, bool(play.steps), left)
    return [*traits, *(trait for trait, applies in circumstances.items() if applies)]
