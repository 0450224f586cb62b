"""Dice that follow from a secret seed, so that players can check them once it is revealed."""

import hashlib
import hmac
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Final

from bgrules.rules.errors import BadRoll, RulesError
from bgrules.rules.plays import Dice

_SHORTEST_SEED: Final = 32
_HMAC_BLOCK: Final = 64


@dataclass(frozen=True)
class DiceStream:
    """`index` is the number of the roll now due."""

    seed: str = field(repr=False)
    salt: str = ""
    index: int = 0
    published: str | None = None
    """The commitment that the players were shown, if the seed is to be held to it."""

    @property
    def commitment(self) -> str:
        """The seed's SHA-256 in hex, to publish before play. It binds the server to its seed."""
        return hash_of(self.seed)


def hash_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def rolls_of(stream: DiceStream) -> Iterator[Dice]:
    """From the roll now due, without end."""
    for number in count(stream.index):
        digest = hmac.digest(stream.seed.encode(), f"{stream.salt}:{number}".encode(), "sha256")
        first, second = divmod(int.from_bytes(digest, "big") % 36, 6)
        yield first + 1, second + 1


def due(stream: DiceStream) -> Dice:
    return next(rolls_of(stream))


def is_due(stream: DiceStream, dice: Dice) -> bool:
    return sorted(dice) == sorted(due(stream))


def advanced(stream: DiceStream, rolls: int = 1) -> DiceStream:
    return DiceStream(stream.seed, stream.salt, stream.index + rolls)


def check_due(stream: DiceStream, dice: Dice | None, field: str = "dice") -> None:
    """Raise `BadRoll` for dice that are not those due, without giving those away."""
    if dice and not is_due(stream, dice):
        message = f"{dice[0]}-{dice[1]} is not roll {stream.index} of the stream."
        raise BadRoll("dice_mismatch", message, field).helped_by("stream_in_step")


def check_commitment(stream: DiceStream | None) -> None:
    if stream and stream.published and stream.published.lower() != stream.commitment:
        message = "The seed's SHA-256 is not the commitment, so this is not the promised seed."
        raise RulesError("commitment_mismatch", message, "/stream/commitment")


def check_secret(stream: DiceStream) -> None:
    """Raise `RulesError` for a seed whose commitment would give the rolls away.

    A short seed is found by trying. HMAC replaces a long key by its SHA-256, the commitment itself.
    """
    if len(stream.seed) < _SHORTEST_SEED or len(stream.seed.encode()) > _HMAC_BLOCK:
        message = (
            f"A new seed must be random, with at least {_SHORTEST_SEED} characters and at most "
            f"{_HMAC_BLOCK} bytes. Otherwise its commitment gives every roll away."
        )
        raise RulesError("weak_seed", message, "/stream/seed")
