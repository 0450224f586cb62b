"""Short runs of legal turns, each built around something that an engine might wrongly remember.

A story is a board, a wish for each turn that is played on it, and a way to build the last turn.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Final, NamedTuple

from bgrules.grading import near_misses
from bgrules.grading.boards import RECIPES, Recipe, exposed, melee, race, roll
from bgrules.grading.near_misses import Builder, Tried, extra_die, legal, passes, past, stops_early
from bgrules.rules.board import BAR, HOME, OFF, Board, has_finished, rearmost
from bgrules.rules.plays import Dice, Play
from bgrules.rules.position import Position
from bgrules.rules.steps import Step, legal_steps
from bgrules.rules.turn import TurnToPlay

_TRIES_FOR_A_TURN: Final = 12
_TRIES_FOR_AN_ENDING: Final = 8


class Played(NamedTuple):
    position: Position
    dice: Dice
    steps: Tried


class Wish(NamedTuple):
    likes: Callable[[Board, Step], object]
    """The steps to prefer."""
    holds: Callable[[Board], object] | None = None
    """What must be true of the board afterwards. Without it, a step that it likes is enough."""
    doublets: float = 1 / 6


Finale = Callable[[Random, TurnToPlay, Sequence[Played]], Tried | None]


class Story(NamedTuple):
    start: Recipe
    plot: tuple[Wish | None, ...]
    """None stands for any play of the roll that the board was built for."""
    rule: str
    ending: Finale
    is_near_miss: bool


def _is_home(board: Board) -> bool:
    return rearmost(board.mover) <= HOME


_ANY: Final = Wish(lambda board, step: False, lambda board: True)
_QUIET: Final = Wish(lambda board, step: not step.hit, lambda board: not board.opponent[BAR])
_DOUBLET: Final = Wish(lambda board, step: True, doublets=1)
_HIT: Final = Wish(lambda board, step: step.hit)
_ENTER: Final = Wish(lambda board, step: False, lambda board: not board.mover[BAR])
_MAKE: Final = Wish(lambda board, step: step.end != OFF and board.mover[step.end] == 1)
_BREAK: Final = Wish(lambda board, step: board.mover[step.start] <= 2)
_CLEAR_THE_REAR: Final = Wish(lambda board, step: step.start == rearmost(board.mover))
_STAY_HOME: Final = Wish(lambda board, step: step.end != OFF, _is_home)
_BEAR_OFF: Final = Wish(lambda board, step: step.end == OFF)
_RUN_HOME: Final = Wish(lambda board, step: step.start > HOME, _is_home, doublets=1)


def tell(rng: Random, story: Story, start: Position, dealt: Dice) -> Iterator[list[Played]]:
    """Attempts at the story's ending, each with the turns before it. There may be none."""
    position, before = start, []
    for wish in story.plot:
        found = _wished(rng, position, wish or _ANY, None if wish else dealt)
        if not found:
            return
        dice, play = found
        before.append(Played(position, dice, play.steps))
        position = position.after_move(play.board)
    for attempt in range(_TRIES_FOR_AN_ENDING):
        # An engine may keep its list of moves for as long as the roll is the same.
        dice = rng.choice([roll(rng), roll(rng), rng.choice(before).dice])
        dice = dealt if attempt == 0 and None not in story.plot else dice
        if (steps := story.ending(rng, TurnToPlay(position, dice), before)) is not None:
            yield [*before, Played(position, dice, steps)]


def _wished(
    rng: Random, position: Position, wish: Wish, dealt: Dice | None
) -> tuple[Dice, Play] | None:
    for _ in range(_TRIES_FOR_A_TURN):
        turn = TurnToPlay(position, dice := dealt or roll(rng, wish.doublets))
        progress, is_liked = turn.start, False
        while steps := progress.open_steps():
            liked = [step for step in steps if wish.likes(progress.play.board, step)]
            progress, is_liked = progress.then(rng.choice(liked or steps)), is_liked or bool(liked)
        play = progress.play
        is_as_wished = wish.holds(play.board) if wish.holds else is_liked
        is_fair = turn.is_complete(progress) and near_misses.is_plainly_legal(turn, play)
        if is_as_wished and is_fair and not has_finished(play.mover):
            return dice, play
    return None


def _as_it_was(rng: Random, turn: TurnToPlay, before: Sequence[Played]) -> TurnToPlay:
    """The same player's turn, with the same roll, on an earlier board."""
    earlier = rng.choice(before).position
    is_own = earlier.turn == turn.position.turn
    return TurnToPlay(earlier if is_own else earlier.after_move(earlier.board), turn.dice)


def _stale(rng: Random, turn: TurnToPlay, before: Sequence[Played]) -> Tried | None:
    """A play that was legal, and is so no longer."""
    return legal(rng, _as_it_was(rng, turn, before))


def _fresh(rng: Random, turn: TurnToPlay, before: Sequence[Played]) -> Tried | None:
    """A play that was not legal, and now is."""
    steps = legal(rng, turn)
    is_new = steps and near_misses.is_plainly_illegal(_as_it_was(rng, turn, before), steps)
    return steps if is_new else None


def _old_die(rng: Random, turn: TurnToPlay, before: Sequence[Played]) -> Tried | None:
    """A whole play, and one more step with a die of an earlier roll."""
    done = near_misses.wander(rng, turn.start, len(turn.start.dice_left))
    more = legal_steps(*done.play.board, rng.choice(rng.choice(before).dice))
    return (*done.play.steps, rng.choice(more)) if more and not done.dice_left else None


_Way = tuple[str, Finale, bool]


def _way(rule: str, builder: Builder) -> _Way:
    return rule, lambda rng, turn, _: builder(rng, turn), builder is not legal


def _any_of(*rules: str) -> Recipe:
    return lambda rng: rng.choice(RECIPES[rng.choice(rules)])(rng)


def _with_the_opponent_first(recipe: Recipe) -> Recipe:
    def build(rng: Random) -> tuple[Board, Dice]:
        board, dice = recipe(rng)
        return board.flipped(), dice

    return build


_LEGAL: Final = _way("movement", legal)
_FRESH: Final[_Way] = ("movement", _fresh, False)
_STALE: Final[_Way] = ("movement", _stale, True)
_DICE_WAYS: Final[tuple[_Way, ...]] = (
    *(_LEGAL, ("movement", _old_die, True), _way("movement", extra_die)),
    *(_way("both_dice", stops_early), _way("no_move", passes)),
)
_POINT_WAYS: Final[tuple[_Way, ...]] = (_FRESH, _STALE, _way("blocks", past("point_blocked")))
_BAR_WAYS: Final = (_way("entry", legal), _way("entry", past("must_enter_from_bar")))
_TOO_SOON: Final = _way("bear_off", past("not_all_home"))
_HOME_WAYS: Final[tuple[_Way, ...]] = (
    *(_way("bear_off", legal), ("bear_off_high_die", _fresh, False)),
    _way("bear_off_gaps", past("higher_checker_remains")),
)
_UNPLAYED_DICE: Final = _any_of("no_move", "partial_doublets", "higher_die")

_PLOTS: Final[list[tuple[Recipe, tuple[Wish | None, ...], Sequence[_Way]]]] = [
    # Being at home, after a hit has undone it and after coming round again.
    (exposed, (_STAY_HOME, _HIT, _ENTER, _ANY), (_TOO_SOON, _TOO_SOON, _LEGAL)),
    (exposed, (_BEAR_OFF, _HIT, _ENTER, _ANY), (_TOO_SOON, _TOO_SOON, _LEGAL)),
    (_with_the_opponent_first(exposed), (_HIT, _ENTER, _ANY), (_TOO_SOON,)),
    (exposed, (_BEAR_OFF, _HIT), _BAR_WAYS),
    (exposed, (_BEAR_OFF, _HIT, _RUN_HOME, _QUIET), _HOME_WAYS),
    # Having come home, the highest point, the checkers that are off, and whose all that is.
    (race, (_STAY_HOME, _ANY), _HOME_WAYS),
    (race, (_CLEAR_THE_REAR, _ANY), _HOME_WAYS),
    (race, (_BEAR_OFF,), (_TOO_SOON, _LEGAL)),
    (race, (_BEAR_OFF, _ANY), (_way("last_checker", legal), _way("last_checker", stops_early))),
    # The bar.
    (melee, (_HIT,), (*_BAR_WAYS, _STALE)),
    (melee, (_HIT, _ENTER, _QUIET), (_LEGAL, _FRESH, _STALE)),
    (melee, (_HIT, _ENTER, _HIT), _BAR_WAYS),
    (melee, (_ANY, _HIT), (*_BAR_WAYS, _STALE)),
    (_any_of("entry"), (None, _ANY), (*_BAR_WAYS, _FRESH)),
    # Points that are made, broken, left and taken over.
    (melee, (_MAKE,), (("blocks", _stale, True),)),
    (melee, (_BREAK,), (_FRESH, ("hits", _fresh, False))),
    (melee, (_ANY, _MAKE), (("blocks", _stale, True), _FRESH)),
    (melee, (_MAKE, _ANY, _BREAK), _POINT_WAYS),
    (melee, (_BREAK, _ANY), _POINT_WAYS),
    (melee, (_ANY, _ANY, _ANY, _ANY, _ANY, _ANY), _POINT_WAYS),
    # Dice that were not played, a doublet, and a turn that was forced or passed.
    (_UNPLAYED_DICE, (None,), _DICE_WAYS),
    (_UNPLAYED_DICE, (None, _ANY), _DICE_WAYS),
    (_any_of("higher_die", "both_dice"), (None, _ANY), (_way("either_order", legal),)),
    (melee, (_DOUBLET,), _DICE_WAYS),
    (melee, (_DOUBLET, _ANY), (*_DICE_WAYS, _way("doublets", legal))),
    (melee, (_ANY, _ANY), (_way("doublets", legal), _way("doublets", stops_early))),
]
STORIES: Final = [Story(start, plot, *way) for start, plot, ways in _PLOTS for way in ways]


def after_one_turn(recipe: Recipe, rule: str, builder: Builder) -> Story:
    """A case of the topic `judge`, before which the opponent has played."""
    return Story(_with_the_opponent_first(recipe), (_ANY,), *_way(rule, builder))
