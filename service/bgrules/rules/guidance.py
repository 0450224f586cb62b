"""Lead a player through a move one step at a time, never into a dead end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bgrules.rules.claims import StepClaim
from bgrules.rules.judge_steps import follow
from bgrules.rules.steps import Step
from bgrules.rules.turn import Progress, Turn


class Guidance(NamedTuple):
    progress: Progress
    complete: bool
    steps: list[Step]
    """What may come next: rearmost checker first, then higher die first."""
    paths: list[tuple[Step, ...]]
    """What one checker may do next with two or more dice."""


def guide(turn: Turn, claims: Sequence[StepClaim]) -> Guidance:
    """Where the steps so far leave the player.

    Raises `IllegalAction`, with the offending step, unless they can end in a legal play.
    """
    for count in range(len(claims) + 1):
        ways = follow(turn, claims[:count])
        progress = next((way for way in ways if _can_complete(turn, way)), None)
        if progress is None:
            raise turn.shortfall(count, step=count - 1)
        reached = progress
    steps = _sound_steps(turn, reached)
    paths = [path for step in steps for path in _paths(turn, reached.then(step), (step,))]
    return Guidance(reached, turn.is_complete(reached), steps, paths)


def _can_complete(turn: Turn, progress: Progress) -> bool:
    # Looking ahead first spares the search for all plays wherever every die can be played.
    if steps := progress.open_steps():
        return any(_can_complete(turn, progress.then(step)) for step in steps)
    return turn.is_complete(progress)


def _sound_steps(turn: Turn, progress: Progress) -> list[Step]:
    steps = [step for step in progress.open_steps() if _can_complete(turn, progress.then(step))]
    return sorted(steps, key=lambda step: (-step.start, -step.die))


def _paths(turn: Turn, progress: Progress, path: tuple[Step, ...]) -> Iterator[tuple[Step, ...]]:
    """Every sound continuation of `path` by the same checker."""
    for step in progress.open_steps():
        if step.start == path[-1].end and _can_complete(turn, further := progress.then(step)):
            yield (*path, step)
            yield from _paths(turn, further, (*path, step))
