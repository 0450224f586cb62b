"""Hard cases, seeded so that a run repeats. The rules take turns, so any few cover them all."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Final

from bgrules.errors import Error
from bgrules.grading import near_misses, stakes, tags
from bgrules.grading.boards import RECIPES, Recipe, with_checkers
from bgrules.grading.near_misses import NEAR_MISSES, Builder, Tried
from bgrules.grading.rulebook import RULES, Topic
from bgrules.grading.stories import STORIES, Story, after_one_turn, tell
from bgrules.grading.traits import Trait, rules_of, traits_of, traits_of_stakes
from bgrules.rules.cube import cube_status
from bgrules.rules.errors import IllegalAction
from bgrules.rules.options import DEFAULT_RULES, Rules
from bgrules.rules.players import PLAYERS
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import TurnToPlay

_MOST_TRIES: Final = 2_000
"""Ten tries make a case of the rarest kind. After this many, the selection must rule it out."""
_OPTIONS_NEEDED: Final = {"jacoby": Rules(jacoby=True)}
"""A rule that is off by default is tested only if it is asked for."""


@dataclass(frozen=True)
class Case:
    topic: Topic
    position: Position
    dice: Dice | None = None
    steps: Tried = ()
    """For the topics `judge` and `game`."""
    before: tuple["Case", ...] = ()
    """For the topic `game`: the legal turns that lead to `position`."""
    asks_what_follows: bool = False
    """For the topic `result`: whether the next game's score and Crawford flag are asked too."""

    @property
    def has_steps(self) -> bool:
        return self.topic in ("judge", "game")

    @property
    def first(self) -> "Case":
        """The turn whose board the engine is given."""
        return self.before[0] if self.before else self

    @property
    def is_fair(self) -> bool:
        """Whether every right engine must answer alike."""
        if not self.has_steps:
            return True
        if isinstance(self.verdict, Play):
            return near_misses.is_plainly_legal(self.turn, self.verdict)
        return near_misses.is_plainly_illegal(self.turn, self.steps)

    @cached_property
    def turn(self) -> TurnToPlay:
        """For the topics that have dice."""
        return TurnToPlay(self.position, self.dice)

    @cached_property
    def verdict(self) -> Play | IllegalAction:
        """On the `steps`."""
        return near_misses.verdict_on(self.turn, self.steps)

    @property
    def is_near_miss(self) -> bool:
        return self.has_steps and isinstance(self.verdict, IllegalAction)

    @property
    def offence(self) -> Trait | None:
        """What a near miss does wrong."""
        return self.traits[0] if self.is_near_miss else None

    @property
    def leaves_a_die(self) -> bool:
        """Whether the engine must decide if a turn may end with dice left."""
        return self.has_steps and len(self.steps) < len(self.turn.start.dice_left)

    @cached_property
    def traits(self) -> list[Trait]:
        """Of the `steps`, or for the cube and a result of the position."""
        if not self.dice:
            return traits_of_stakes(self.position)
        if isinstance(self.verdict, Play):
            return traits_of(self.turn, self.verdict)
        return near_misses.broken_by(self.turn, self.steps, self.verdict)

    @cached_property
    def rules(self) -> list[str]:
        """The names of the rules that it tests."""
        if self.has_steps:
            return (
                rules_of(self.traits) if self.is_near_miss else ["movement", *rules_of(self.traits)]
            )
        if self.topic == "moves":
            return tags.move_tags(self.turn)
        if self.topic == "cube":
            return tags.cube_tags(self.position)
        played_out = ["winner"] if self.position.ended else tags.result_tags(self.position)
        return played_out + ["next_game"] * self.asks_what_follows

    @property
    def stakes(self) -> dict[str, object]:
        """The right answer for the cube or a result."""
        if not (result := game_result(self.position)):
            return {"can_double": cube_status(self.position).can_double}
        answer: dict[str, object] = {"winner": result.winner, "points": result.points}
        if self.asks_what_follows and result.match:
            answer |= {
                "score": result.match.score._asdict(),
                "crawford": bool(result.match.crawford),
            }
        return answer

    def meets(self, rule: str) -> bool:
        """Whether an engine that has this rule wrong may go wrong here, in any of the turns."""
        refusal = self.verdict if self.has_steps and rule == "both_dice" else None
        if isinstance(refusal, IllegalAction) and refusal.code == "must_play_more_dice":
            return True
        is_met = self.needs(rule) if rule == "gammon" else rule in self.rules
        return is_met or any(turn.meets(rule) for turn in self.before)

    def needs(self, rule: str) -> bool:
        """Whether the right answer would be another without this rule."""
        return rule in self.rules and (bool(self.dice) or tags.decides(self.position, rule))


_Attempt = Callable[[], Iterator[Case]]


@dataclass(frozen=True)
class Selection:
    """Which cases are wanted. `rules` and `skip` are names of the topic's rules."""

    topic: Topic
    seed: int = 0
    rules: Sequence[str] = ()
    """Only cases that test one of these, if there are any."""
    skip: Sequence[str] = ()
    options: Rules | None = None
    """Those that the engine plays by. Without them, the defaults."""
    both_colours: bool = False


def hard_cases(selection: Selection) -> Iterator[Case]:
    """Without end. Raises an `Error` if the selection leaves no case at all."""
    wanted = deque(_kinds_wanted(Random(selection.seed), selection))
    while wanted:
        rule, attempt = kind = wanted.popleft()
        for _ in range(_MOST_TRIES):
            if case := next((each for each in attempt() if _fits(each, rule, selection)), None):
                wanted.append(kind)
                yield case
                break
    raise Error("no_cases", "No case is left by these rules, skipped rules and options.")


def _fits(case: Case, rule: str, selection: Selection) -> bool:
    return rule in case.rules and not any(map(case.meets, selection.skip))


def _kinds_wanted(rng: Random, selection: Selection) -> list[tuple[str, _Attempt]]:
    """Each is a rule to test, and a way to build a case that is likely to test it."""
    topic, kinds = selection.topic, list[tuple[str, _Attempt]]()
    rules = [
        rule
        for rule in dict.fromkeys(
            selection.rules or [it for it in RULES[topic] if it != "next_game"]
        )
        if rule not in selection.skip
    ]
    for rule in rules:
        builders = [near_misses.legal, *(each for broken, each in NEAR_MISSES if broken == rule)]
        if topic == "moves":
            kinds.append((rule, partial(_turn, rng, selection, rule, None)))
        elif topic == "judge":
            kinds += [(rule, partial(_turn, rng, selection, rule, each)) for each in builders]
        elif topic == "game":
            told = [after_one_turn(_recipe(rule, each), rule, each) for each in builders]
            kinds += [(rule, partial(_run, rng, selection, story)) for story in told]
        else:
            kinds.append((rule, partial(_stake, rng, selection, rule)))
    if topic == "game":
        kinds += [
            (it.rule, partial(_run, rng, selection, it)) for it in STORIES if it.rule in rules
        ]
        rng.shuffle(kinds)
    return kinds


def _recipe(rule: str, builder: Builder | None) -> Recipe:
    is_near_miss = builder not in (None, near_misses.legal)
    # A pass is wrong where there is a play, and one checker's wrong step needs no crowd around it.
    recipes = RECIPES["blocks" if is_near_miss and rule in ("movement", "no_move") else rule]
    return lambda rng: rng.choice(recipes)(rng)


def _dealt(rng: Random, selection: Selection, recipe: Recipe, turns: int) -> tuple[Position, Dice]:
    """Without colours, Black is to move once so many `turns` have been played."""
    board, dice = recipe(rng)
    turn = rng.choice(PLAYERS) if selection.both_colours else PLAYERS[turns % 2]
    position = Position(board, turn, rules=selection.options or DEFAULT_RULES)
    return replace(position, board=with_checkers(rng, position)), dice


def _stake(rng: Random, selection: Selection, rule: str) -> Iterator[Case]:
    build = stakes.cube_position if selection.topic == "cube" else stakes.finished_position
    needed = _OPTIONS_NEEDED if rule in selection.rules else {}
    position = build(rng, selection.options or needed.get(rule, DEFAULT_RULES))
    position = replace(position, board=with_checkers(rng, position))
    if rule != "next_game":
        yield Case(selection.topic, position)
    elif ended := stakes.before_another_game(rng, position):
        yield Case(selection.topic, ended, asks_what_follows=True)


def _turn(rng: Random, selection: Selection, rule: str, builder: Builder | None) -> Iterator[Case]:
    case = Case(selection.topic, *_dealt(rng, selection, _recipe(rule, builder), 0))
    if builder is None:
        yield case
    elif (steps := builder(rng, case.turn)) is not None and (
        builder is near_misses.legal or near_misses.is_plainly_illegal(case.turn, steps)
    ):
        yield replace(case, steps=steps)


def _run(rng: Random, selection: Selection, story: Story) -> Iterator[Case]:
    for *before, last in tell(rng, story, *_dealt(rng, selection, story.start, len(story.plot))):
        case = Case("game", *last, tuple(Case("judge", *turn) for turn in before))
        if not story.is_near_miss or near_misses.is_plainly_illegal(case.turn, case.steps):
            yield case
