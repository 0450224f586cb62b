"""Hard cases, seeded so that a run repeats. The rules take turns, so any few cover them all."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from random import Random

from bgrules.grading import stakes, tags
from bgrules.grading.boards import RECIPES
from bgrules.grading.rulebook import RULES, Topic
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position
from bgrules.rules.turn import TurnToPlay


@dataclass(frozen=True)
class Case:
    topic: Topic
    position: Position
    dice: Dice | None = None

    @cached_property
    def turn(self) -> TurnToPlay:
        """For the topic `moves`."""
        return TurnToPlay(self.position, self.dice)

    @cached_property
    def rules(self) -> list[str]:
        """The names of the rules that it tests."""
        if self.topic == "moves":
            return tags.move_tags(self.turn)
        return (tags.cube_tags if self.topic == "cube" else tags.result_tags)(self.position)


def hard_cases(topic: Topic, seed: int, rule: str | None = None) -> Iterator[Case]:
    """Without end. With a `rule`, which must be of the topic, only cases that test it."""
    rng = Random(seed)
    for wanted in cycle([rule] if rule else RULES[topic]):
        case = _candidate(rng, topic, wanted)
        while wanted not in case.rules:
            case = _candidate(rng, topic, wanted)
        yield case


def _candidate(rng: Random, topic: Topic, rule: str) -> Case:
    if topic == "moves":
        board, dice = rng.choice(RECIPES[rule])(rng)
        return Case(topic, Position(board, "black"), dice)
    return Case(topic, (stakes.cube_position if topic == "cube" else stakes.finished_position)(rng))
