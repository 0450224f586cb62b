"""Which of the rulebook's rules a position puts to the test."""

from dataclasses import replace

from bgrules.rules.board import BAR, HOME, OFF, has_finished, rearmost
from bgrules.rules.cube import why_no_double
from bgrules.rules.players import other
from bgrules.rules.plays import Play
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result, game_result
from bgrules.rules.steps import Step, legal_steps, obstacle
from bgrules.rules.turn import TurnToPlay


def move_tags(turn: TurnToPlay) -> list[str]:
    (mover, opponent), plays, dice = turn.position.board, turn.plays, turn.start.dice_left
    rear, length = rearmost(mover), len(plays[0].steps) if plays else 0
    is_doublet, first_steps = len(dice) == 4, turn.start.open_steps()
    steps = {step for play in plays for step in play.steps}
    bears_off = any(step.end == OFF for step in steps)
    is_last = any(has_finished(play.mover) for play in plays)
    # What stands in the way at the start, and after each possible first step.
    obstacles = {
        obstacle(opponent, rearmost(progress.play.mover), start, die)
        for progress in (turn.start, *map(turn.start.then, first_steps))
        for start, count in enumerate(progress.play.mover)
        if count and start != OFF
        for die in set(progress.dice_left)
    }
    tests = {
        "movement": True,
        "entry": rear == BAR,
        "blocks": "point_blocked" in obstacles or (is_doublet and _has_a_block_ahead(turn)),
        "hits": any(step.hit for step in steps),
        "hits_on_the_way": any(map(_hits_on_the_way, plays)),
        "either_order": not is_doublet and length == 2 and _order_matters(turn),
        "both_dice": not is_doublet and length == 2 and _has_dead_ends(turn, first_steps),
        "higher_die": not is_doublet and length == 1 and not is_last,
        "doublets": is_doublet and length > 1,
        "partial_doublets": is_doublet and 0 < length < 4 and not is_last,
        "no_move": not plays,
        "bear_off": bears_off or ("not_all_home" in obstacles and sum(mover[HOME + 1 :]) <= 4),
        "bear_off_same_turn": bears_off and rear > HOME,
        "bear_off_high_die": any(step.die > step.start for step in steps),
        "bear_off_gaps": "higher_checker_remains" in obstacles,
        "bear_off_contact": (bears_off or rear <= HOME) and any(opponent[BAR - HOME :]),
        "last_checker": is_last,
    }
    return [rule for rule, applies in tests.items() if applies]


def _has_a_block_ahead(turn: TurnToPlay) -> bool:
    """Whether a checker would meet one within the four steps of a doublet."""
    (mover, opponent), die = turn.position.board, turn.start.dice_left[0]
    starts = [start for start, count in enumerate(mover) if count]
    return any(
        opponent[BAR - end] > 1 for start in starts for end in range(start - die, OFF, -die)[:4]
    )


def _hits_on_the_way(play: Play) -> bool:
    starts = [step.start for step in play.steps]
    return any(step.hit and step.end in starts for step in play.steps)


def _has_dead_ends(turn: TurnToPlay, first_steps: list[Step]) -> bool:
    """Whether a die is playable only after the other, or a step would strand the other."""
    is_stranding = any(not turn.start.then(step).open_steps() for step in first_steps)
    return is_stranding or len({step.die for step in first_steps}) == 1


def _order_matters(turn: TurnToPlay) -> bool:
    """Whether some play can be made with only one of the dice first."""
    for die in turn.start.dice_left:
        firsts = [turn.start.then(step) for step in legal_steps(*turn.position.board, die)]
        boards = {first.play.then(step).board for first in firsts for step in first.open_steps()}
        if len(boards) < len(turn.plays):
            return True
    return False


def cube_tags(position: Position) -> list[str]:
    cube, match, reason = position.cube, position.match, why_no_double(position)
    needs = sorted(map(match.needs, (position.turn, other(position.turn)))) if match else []
    tests = {
        "cube_rights": reason in (None, "not_cube_owner"),
        "cube_closed_out": not reason and position.board.mover[BAR] > 0,
        "cube_opening": reason == "opening_move",
        "cube_limit": reason in (None, "cube_at_limit")
        and cube.value >= min(32, position.rules.max_cube // 2),
        "crawford": reason == "crawford_game",
        "post_crawford": not reason and needs[:1] == [1],
        "dead_cube": reason == "dead_cube"
        or (not reason and any(n <= cube.doubled for n in needs)),
    }
    return [rule for rule, applies in tests.items() if applies]


def result_tags(position: Position) -> list[str]:
    result = game_result(position)
    assert result is not None
    loser, match = position.side(other(result.winner)), position.match
    tests = {
        "winner": True,
        "gammon": True,
        "backgammon": rearmost(loser) >= BAR - HOME - 2,
        "cube_value": position.cube.value > 1,
        "jacoby": position.rules.jacoby,
        "match_points": bool(match and result.points > match.needs(result.winner)),
    }
    return [rule for rule, applies in tests.items() if applies]


def decides(position: Position, rule: str) -> bool:
    """A case of the cube or a result may test a rule by staying just clear of it."""
    if not (result := game_result(position)):
        bar = {"cube_limit": "cube_at_limit", "dead_cube": "dead_cube"}.get(rule)
        return bar in (None, why_no_double(position))
    kinds = {"gammon": result.kind != "single", "backgammon": result.kind == "backgammon"}
    return result != without_jacoby(position) if rule == "jacoby" else kinds.get(rule, True)


def without_jacoby(position: Position) -> Result | None:
    return game_result(replace(position, rules=replace(position.rules, jacoby=False)))
