"""Lead a player through a move one step at a time, never into a dead end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, final

from bgrules.rules.claims import StepClaim
from bgrules.rules.judge_steps import follow, meant
from bgrules.rules.steps import Step
from bgrules.rules.turn import Progress, TurnToPlay


class Guidance(NamedTuple):
    progress: Progress
    complete: bool
    steps: list[Step]
    """What may come next: rearmost checker first, then higher die first."""
    paths: list[tuple[Step, ...]]
    """What one checker may do next with two or more dice."""


@final
class GraphNode:
    """A board with the dice left. `steps[n]` leads to the node whose index is `targets[n]`."""

    __slots__ = ("progress", "steps", "targets")

    def __init__(self, turn: TurnToPlay, progress: Progress) -> None:
        self.progress = progress
        self.steps = _sound_steps(turn, progress)
        """None at all where the play is complete."""
        self.targets: list[int] = []


def step_graph(turn: TurnToPlay) -> list[GraphNode]:
    """The whole turn, in every order of steps. The start comes first, and steps lead forwards."""
    nodes = [GraphNode(turn, turn.start)]
    indexes: dict[tuple[bytes, bytes, tuple[int, ...]], int] = {}
    for node in nodes:
        for step in node.steps:
            after = node.progress.then(step)
            key = (after.play.mover, after.play.opponent, after.dice_left)
            index = indexes.setdefault(key, len(nodes))
            if index == len(nodes):
                nodes.append(GraphNode(turn, after))
            node.targets.append(index)
    return nodes


def is_forced(nodes: list[GraphNode]) -> bool:
    """Whether every way through the graph has the same result."""
    ends = [node.progress.play for node in nodes if not node.steps]
    return all(end.mover == ends[0].mover and end.opponent == ends[0].opponent for end in ends)


def guide(turn: TurnToPlay, claims: Sequence[StepClaim]) -> Guidance:
    """Where the steps so far leave the player.

    Raises `IllegalAction`, with the offending step, unless they can end in a legal play.
    """
    for count in range(len(claims) + 1):
        ways = follow(turn, claims[:count])
        sound = [way for way in ways if _can_complete(turn, way)]
        if not sound:
            raise turn.shortfall(len(ways[0].play.steps), step=count - 1)
    reached = meant(sound, [claim.end for claim in claims])
    steps = _sound_steps(turn, reached)
    paths = [path for step in steps for path in _paths(turn, reached.then(step), (step,))]
    return Guidance(reached, turn.is_complete(reached), steps, paths)


def _can_complete(turn: TurnToPlay, progress: Progress) -> bool:
    # Looking ahead first spares the search for all plays wherever every die can be played.
    if steps := progress.open_steps():
        return any(_can_complete(turn, progress.then(step)) for step in steps)
    return turn.is_complete(progress)


def _sound_steps(turn: TurnToPlay, progress: Progress) -> list[Step]:
    """Only the first of two different dice can lead into a dead end."""
    steps, dice = progress.open_steps(), progress.dice_left
    if len(dice) == 2 and dice[0] != dice[1]:
        return [step for step in steps if _can_complete(turn, progress.then(step))]
    return steps


def _paths(
    turn: TurnToPlay, progress: Progress, path: tuple[Step, ...]
) -> Iterator[tuple[Step, ...]]:
    """Every sound continuation of `path` by the same checker."""
    for step in _sound_steps(turn, progress):
        if step.start == path[-1].end:
            yield (*path, step)
            yield from _paths(turn, progress.then(step), (*path, step))
