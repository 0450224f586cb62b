"""Hard cases, seeded so that a run repeats. The rules take turns, so any few cover them all."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Final

from bgrules.errors import Error
from bgrules.grading import near_misses, stakes, tags
from bgrules.grading.boards import RECIPES, with_checkers
from bgrules.grading.near_misses import NEAR_MISSES, Builder, Steps
from bgrules.grading.rulebook import RULES, Topic
from bgrules.grading.traits import Trait, rules_of, traits_of
from bgrules.rules.errors import IllegalAction
from bgrules.rules.options import DEFAULT_RULES, Rules
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import TurnToPlay

_MOST_TRIES: Final = 2_000
"""Ten tries make a case of the rarest kind. After this many, the selection must rule it out."""


@dataclass(frozen=True)
class Case:
    topic: Topic
    position: Position
    dice: Dice | None = None
    steps: Steps = ()
    """For the topic `judge`."""

    @cached_property
    def turn(self) -> TurnToPlay:
        """For the topics `moves` and `judge`."""
        return TurnToPlay(self.position, self.dice)

    @cached_property
    def verdict(self) -> Play | IllegalAction:
        """On the `steps`."""
        return near_misses.verdict_on(self.turn, self.steps)

    @property
    def is_near_miss(self) -> bool:
        return self.topic == "judge" and isinstance(self.verdict, IllegalAction)

    @property
    def offence(self) -> Trait | None:
        """What a near miss does wrong."""
        return self.traits[0] if self.is_near_miss else None

    @property
    def leaves_a_die(self) -> bool:
        """Whether the engine must decide if a turn may end with dice left."""
        return self.topic == "judge" and len(self.steps) < len(self.turn.start.dice_left)

    @cached_property
    def traits(self) -> list[Trait]:
        """Of the `steps`."""
        if isinstance(self.verdict, Play):
            return traits_of(self.turn, self.verdict)
        return near_misses.broken_by(self.turn, self.steps, self.verdict)

    @cached_property
    def rules(self) -> list[str]:
        """The names of the rules that it tests."""
        if self.topic == "judge":
            return (
                rules_of(self.traits) if self.is_near_miss else ["movement", *rules_of(self.traits)]
            )
        if self.topic == "moves":
            return tags.move_tags(self.turn)
        return (tags.cube_tags if self.topic == "cube" else tags.result_tags)(self.position)

    def needs(self, rule: str) -> bool:
        """Every finished game tests `gammon`, but an engine without gammons can score the rest."""
        result = game_result(self.position) if rule == "gammon" else None
        return rule in self.rules and not (result and result.kind == "single")


@dataclass(frozen=True)
class Selection:
    """Which cases are wanted. `rules` and `skip` are names of the topic's rules."""

    topic: Topic
    seed: int = 0
    rules: Sequence[str] = ()
    """Only cases that test one of these, if there are any."""
    skip: Sequence[str] = ()
    options: Rules | None = None
    """Those that the engine plays by. Without them, each case has options of its own."""
    both_colours: bool = False


def hard_cases(selection: Selection) -> Iterator[Case]:
    """Without end. Raises an `Error` if the selection leaves no case at all."""
    rng, wanted = Random(selection.seed), deque(_kinds_wanted(selection))
    while wanted:
        rule, builder = wanted.popleft()
        for _ in range(_MOST_TRIES):
            case = _candidate(rng, selection, rule, builder)
            if case and rule in case.rules and not any(map(case.needs, selection.skip)):
                wanted.append((rule, builder))
                yield case
                break
    raise Error("no_cases", "No case is left by these rules, skipped rules and options.")


def _kinds_wanted(selection: Selection) -> list[tuple[str, Builder | None]]:
    """A rule to test, and for `judge` how to build the steps: a legal play, or each near miss."""
    kinds: list[tuple[str, Builder | None]] = []
    for rule in dict.fromkeys(selection.rules or RULES[selection.topic]):
        kinds.append((rule, near_misses.legal if selection.topic == "judge" else None))
        kinds += [kind for kind in NEAR_MISSES if kind[0] == rule and selection.topic == "judge"]
    return [kind for kind in kinds if kind[0] not in selection.skip]


def _candidate(
    rng: Random, selection: Selection, rule: str, builder: Builder | None
) -> Case | None:
    topic, options = selection.topic, selection.options
    if topic in ("cube", "result"):
        build = stakes.cube_position if topic == "cube" else stakes.finished_position
        position = build(rng, options)
        return Case(topic, replace(position, board=with_checkers(rng, position)))

    is_near_miss = builder not in (None, near_misses.legal)
    # A pass is wrong where there is a play, and one checker's wrong step needs no crowd around it.
    recipes = RECIPES["blocks" if is_near_miss and rule in ("movement", "no_move") else rule]
    board, dice = rng.choice(recipes)(rng)
    turn = rng.choice(PLAYERS) if selection.both_colours else "black"
    position = Position(board, turn, rules=options or DEFAULT_RULES)
    case = Case(topic, replace(position, board=with_checkers(rng, position)), dice)
    if builder is None:
        return case
    steps = builder(rng, case.turn)
    if steps is None or (is_near_miss and not near_misses.is_plainly_illegal(case.turn, steps)):
        return None
    return replace(case, steps=steps)
