"""What a server may decide, and a player whose action is relayed unchecked may not."""

from bgrules.rules.actions import Action, Concession, MoveAction
from bgrules.rules.cube import why_no_double
from bgrules.rules.errors import BadRoll, IllegalAction
from bgrules.rules.players import Player
from bgrules.rules.position import Position
from bgrules.rules.scoring import MULTIPLIERS, worst_loss


def check_relayed(
    position: Position, player: Player, action: Action, *, is_hidden: bool = False
) -> None:
    """Raises `IllegalAction` or `BadRoll` for an action by which the player could gain.

    `is_hidden` says that the roll to come is settled already, and that nobody has seen it.
    """
    if isinstance(action, Concession) and not position.is_over:
        least = (
            "single" if position.match and action.scope == "match" else worst_loss(position, player)
        )
        if action.cause != "choice":
            message = "A player concedes only by choice."
            raise IllegalAction("not_players_choice", message).helped_by("server_decides")
        if MULTIPLIERS[action.kind or least] < MULTIPLIERS[least]:
            message = f"Conceding here costs a {least}. To lose less, offer to resign."
            raise IllegalAction("not_players_choice", message)
    # Any verdict on a move would tell of a stream's roll, to a player who could then still double.
    is_blind = isinstance(action, MoveAction) and is_hidden and player == position.turn
    if is_blind and why_no_double(position) is None:
        raise BadRoll(
            "dice_required", "A player who may double must roll before moving."
        ).helped_by("roll")
