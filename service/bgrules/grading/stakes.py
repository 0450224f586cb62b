"""Seeded positions for the cube and for scoring."""

from dataclasses import replace
from random import Random

from bgrules.grading.boards import melee, with_checkers
from bgrules.rules.actions import Resignation, act
from bgrules.rules.board import BAR, HOME, OFF, Board, make_side
from bgrules.rules.errors import IllegalAction
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import starting_position
from bgrules.rules.options import MONEY_ONLY, MOST_CHECKERS, Rules
from bgrules.rules.players import PLAYERS, other
from bgrules.rules.position import Cube, Position
from bgrules.rules.scoring import game_result, losable_kinds


def cube_position(rng: Random, rules: Rules) -> Position:
    match = _match(rng, rules)
    turn = rng.choice(PLAYERS)
    if rng.random() < 0.05:
        return starting_position(turn, match, rules)
    board, _ = melee(rng)
    if rng.random() < 0.15:
        closed = make_side({**dict.fromkeys(range(1, HOME + 1), 2), 13: 3})
        board = Board(make_side({BAR: 1, HOME: MOST_CHECKERS - 1}), closed)
    return Position(board, turn, _cube(rng, match, rules), match, rules)


def finished_position(rng: Random, rules: Rules) -> Position:
    match = _match(rng, rules)
    rear = rng.choice((BAR, BAR, 24, 24, 23, 22, 21, 20, 19, 19, 18, 18, 17, 13, 12, 7, 6, 1))
    loser = bytearray(make_side({rear: 1, OFF: rng.choice((0, 0, 0, 0, 1, 1, 2, 9, 14))}))
    reach = rng.choice((HOME, min(rear, BAR - 1)))
    while sum(loser) < MOST_CHECKERS:
        loser[rng.randint(1, min(rear, reach))] += 1
    sides = rng.sample([bytes(loser), make_side({OFF: MOST_CHECKERS})], 2)
    return Position(Board(*sides), rng.choice(PLAYERS), _cube(rng, match, rules), match, rules)


def before_another_game(rng: Random, finished: Position) -> Position | None:
    """A game of a match that goes on: `finished`, or one ended by a pass or a resignation."""
    position, reason = finished, rng.choice(("bear_off", "pass", "resignation"))
    if reason != "bear_off":
        position = replace(finished, board=melee(rng)[0])
        position = replace(position, board=with_checkers(rng, position))
        player, opponent = position.turn, other(position.turn)
        resigns = Resignation(rng.choice(losable_kinds(position, player)), accepted_by=opponent)
        try:
            if reason == "pass":
                position = act(act(position, player, "double").position, opponent, "pass").position
            else:
                position = act(position, player, resigns).position
        except IllegalAction:
            return None
    result = game_result(position)
    return position if result and result.match and not result.match_winner else None


def _match(rng: Random, rules: Rules) -> Match | None:
    if any(getattr(rules, name) for name in MONEY_ONLY) or rng.random() < 0.45:
        return None
    length = rng.choice((1, 2, 3, 5, 7, 11, 25))
    needs = (min(length, rng.choice((1, 1, 2, 2, 3, 4, 5, 8, 9, length))) for _ in PLAYERS)
    match = Match(length, Score(*(length - each for each in needs)))
    is_crawford = match.may_be_crawford(rules) and rng.random() < 0.5
    return replace(match, crawford=is_crawford)


def _cube(rng: Random, match: Match | None, rules: Rules) -> Cube:
    value = min(rng.choice((1, 1, 1, 2, 2, 4, 8, 32, 64, rules.max_cube)), rules.max_cube)
    if value == 1 or (match and match.crawford):
        return Cube()
    # For money, automatic doubles can leave a higher cube in the centre.
    is_owned = match or value > 2**rules.automatic_doubles
    return Cube(value, rng.choice(PLAYERS if is_owned else (*PLAYERS, *PLAYERS, None)))
