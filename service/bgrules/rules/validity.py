"""The one gate through which a position from outside enters the rules.

Valid does not mean reachable: nothing here asks whether play could have led to the position.
"""

from dataclasses import replace

from bgrules.rules.board import BAR, OFF, POINTS, has_finished
from bgrules.rules.cube import EXPLANATIONS, OFFERS, option_lacking, why_no_double
from bgrules.rules.errors import CrawfordRequired, ImpossiblePosition
from bgrules.rules.match import Match
from bgrules.rules.options import MONEY_ONLY, Rules
from bgrules.rules.players import PLAYERS, other
from bgrules.rules.position import Ending, Offer, Position, ResignationOffer
from bgrules.rules.scoring import losable_kinds


def checked(position: Position) -> Position:
    """Return the position, or raise `ImpossiblePosition` for its first defect."""
    _check_board(position)
    if position.match:
        _check_match(position.match, position.rules)
    _check_cube(position)
    if position.cube.offer:
        _check_offer(position, position.cube.offer)
    if position.ended:
        _check_ending(position, position.ended)
    if position.resignation:
        _check_resignation(position, position.resignation)
    if position.dice and position.is_over:
        message = "No roll can be waiting to be played in a game that is over."
        raise ImpossiblePosition("impossible_roll", message, "dice")
    match = position.match
    if match and match.crawford is None and not position.rules.crawford:
        return replace(position, match=replace(match, crawford=False))  # It has one spelling.
    return position


def _check_board(position: Position) -> None:
    expected = position.rules.checkers
    black, white = position.side("black"), position.side("white")
    for player, side in (("black", black), ("white", white)):
        if (count := sum(side)) != expected:
            gap = f"{abs(expected - count)} {'missing' if count < expected else 'too many'}"
            message = f"{player.title()} has {count} checkers instead of {expected}: {gap}."
            if count < expected or side[OFF]:
                message += ' Checkers that are borne off count too, under "off".'
            raise ImpossiblePosition("checker_count", message, "board", player)

    for point in POINTS:
        if black[point] and white[BAR - point]:
            message = (
                f"Both sides stand on one point: Black's {point} is White's {BAR - point}. "
                "Each side is given in its own numbering."
            )
            raise ImpossiblePosition("shared_point", message, "board", "black", str(point))

    if black[OFF] == white[OFF] == expected:
        message = "Both sides have borne off every checker, but a game ends when one has."
        raise ImpossiblePosition("both_finished", message, "board")


def _check_match(match: Match, rules: Rules) -> None:
    for option in MONEY_ONLY:
        if getattr(rules, option):
            message = f'The option "{option}" is for money play and cannot stand beside a match.'
            raise ImpossiblePosition("money_option_in_match", message, "rules", option)
    if winner := match.winner:
        message = (
            f"The match is over: {winner.title()} has {match.score.of(winner)} "
            f"of {match.length} points."
        )
        raise ImpossiblePosition("match_over", message, "match", "score", winner)
    if match.crawford is None and match.may_be_crawford(rules):
        raise CrawfordRequired(min(PLAYERS, key=match.needs))
    if match.crawford and not match.may_be_crawford(rules):
        cause = (
            f"at {match.score.black}-{match.score.white} in a {match.length}-point match: "
            "exactly one player must be one point from winning"
            if rules.crawford
            else 'with the option "crawford" off'
        )
        message = f"This cannot be the Crawford game {cause}."
        raise ImpossiblePosition("crawford_mismatch", message, "match", "crawford")


def _check_cube(position: Position) -> None:
    cube, limit = position.cube, position.rules.max_cube
    if cube.value > limit:
        message = f'The cube is at {cube.value}, above the limit of {limit} (option "max_cube").'
        raise ImpossiblePosition("cube_above_limit", message, "cube", "value")
    if cube.owner and cube.value == 1:
        message = "A cube at 1 has not been turned, so it cannot have an owner."
        raise ImpossiblePosition("owned_cube_of_one", message, "cube", "owner")


def _check_offer(position: Position, offer: Offer) -> None:
    """An offer must be one that could have been made, so that every answer to it is valid."""
    cube, depth = position.cube, OFFERS.index(offer)
    before = replace(cube, offer=None, owner=None if depth else cube.owner)
    reason = why_no_double(replace(position, cube=before, resignation=None))
    # Real IDs hold doubles of a dead cube, from sites that allow them.
    if reason and reason != "dead_cube":
        cause = EXPLANATIONS[reason]
    elif option := option_lacking(position.rules, offer):
        cause = f"It needs {option}."
    elif depth and (cube.owner != other(position.turn) or cube.value < 2**depth):
        cause = f"The player who is not on turn would own the cube, at {2**depth} or more."
    else:
        return
    message = f"No {offer} can be pending here. {cause}"
    raise ImpossiblePosition("impossible_offer", message, "cube", "offer")


def _check_ending(position: Position, ended: Ending) -> None:
    if any(map(has_finished, position.board)):
        message = f"A game with a side borne off cannot also have ended by {ended.reason}."
    elif ended.reason == "pass" and ended.kind != "single":
        message = f"A pass loses a single game, not a {ended.kind}."
    elif ended.cause and ended.reason != "concession":
        message = f"Only a concession has a cause, and this is a {ended.reason}."
    elif ended.kind not in losable_kinds(position, other(ended.winner)):
        message = f"A player who has borne off a checker cannot have resigned a {ended.kind}."
    else:
        return
    raise ImpossiblePosition("impossible_ending", message, "ended")


def _check_resignation(position: Position, offer: ResignationOffer) -> None:
    if position.is_over:
        message = "No offer to resign can be pending in a game that is over."
    elif offer.kind not in losable_kinds(position, offer.player):
        message = f"A player who has borne off a checker cannot offer to resign a {offer.kind}."
    else:
        return
    raise ImpossiblePosition("impossible_resignation", message, "resignation")
