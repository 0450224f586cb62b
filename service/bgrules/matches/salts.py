"""Before the first game: each player gives a salt, at once or after committing to its hash."""

from dataclasses import replace

from bgrules.errors import Error
from bgrules.matches.phase import Revealing, Starting
from bgrules.matches.requests import Message
from bgrules.matches.state import MatchState
from bgrules.rules.dice_stream import hash_of
from bgrules.rules.players import PLAYERS, Player


def check_commit(state: MatchState, player: Player) -> None:
    if not isinstance(state.phase, Starting) or (player, state.phase.player) == PLAYERS:
        words = 'A player may commit only once, in place of their first "ready".'
        raise Error("commit_too_late", words, "/action/type")


def with_salt(state: MatchState, phase: Starting | Revealing, message: Message) -> MatchState:
    """After the awaited player's message. It is `Revealing` nothing once the dice are settled."""
    player, hashes, salts = (
        phase.player,
        dict(phase.hashes),
        dict(zip(PLAYERS, state.salts, strict=False)),
    )
    salts[player] = message.salt or ""
    if message.hash:
        hashes[player] = message.hash.lower()
    elif player in hashes and hashes.pop(player) != hash_of(salts[player]):
        words = "The salt's SHA-256 is not the hash that this player has committed to."
        raise Error("salt_mismatch", words, "/action/salt")
    is_first = isinstance(phase, Starting) and player == "black"
    after = Starting("white", hashes) if is_first else Revealing(hashes)
    return replace(state, salts=tuple(salts.values()), phase=after)
