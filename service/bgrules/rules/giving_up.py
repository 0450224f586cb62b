"""Resigning, which needs the opponent's consent, and conceding, which does not (rules 16, 17)."""

from dataclasses import replace

from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.players import Player, other
from bgrules.rules.position import Cause, Ending, Kind, Position, ResignationOffer, Scope
from bgrules.rules.scoring import losable_kinds, worst_loss


def offer_resignation(position: Position, player: Player, kind: Kind) -> Position:
    _check_kind(position, player, kind)
    return replace(position, resignation=ResignationOffer(player, kind))


def answer_resignation(position: Position, player: Player, *, accepts: bool) -> Position:
    offer = position.resignation
    if offer is None:
        raise IllegalAction("no_resignation_pending", "Nobody has offered to resign.")
    if player == offer.player:
        message = (
            f"It is for {other(player).title()} to answer the offer, not for {player.title()}."
        )
        raise IllegalAction("wrong_player", message, Facts(player=other(player)))
    if accepts:
        return _ended(position, Ending(player, "resignation", offer.kind))
    return replace(position, resignation=None)


def resign(position: Position, player: Player, kind: Kind, accepted_by: Player | None) -> Position:
    """An offer and its acceptance in one."""
    if accepted_by != other(player):
        message = f"A resignation counts only once {other(player).title()} has accepted it."
        raise IllegalAction("resignation_not_accepted", message, Facts(player=other(player)))
    return answer_resignation(
        offer_resignation(position, player, kind), other(player), accepts=True
    )


def concede(
    position: Position, player: Player, cause: Cause | None, kind: Kind | None, scope: Scope
) -> Position:
    """Where it is a match that is lost, `kind` does not count. A game alone ends as resigned."""
    if position.match and scope == "match":
        return _ended(position, Ending(other(player), "concession", "single", cause))
    kind = kind or worst_loss(position, player)
    _check_kind(position, player, kind)
    if scope == "game":
        return _ended(position, Ending(other(player), "resignation", kind))
    return _ended(position, Ending(other(player), "concession", kind, cause))


def _check_kind(position: Position, player: Player, kind: Kind) -> None:
    if kind not in losable_kinds(position, player):
        message = f"{player.title()} has borne off a checker and can resign only a single game."
        raise IllegalAction("resignation_too_high", message)


def _ended(position: Position, ending: Ending) -> Position:
    cube = replace(position.cube, offer=None)
    return replace(position, cube=cube, opening=False, ended=ending, resignation=None, dice=None)
