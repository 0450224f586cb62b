"""Dice that follow from a secret seed, so that players can check them once it is revealed."""

import hashlib
import hmac
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from bgrules.rules.errors import BadRoll
from bgrules.rules.plays import Dice


@dataclass(frozen=True)
class Stream:
    """`index` is the number of the roll now due."""

    seed: str = field(repr=False)
    salt: str = ""
    index: int = 0

    @property
    def commitment(self) -> str:
        """The seed's SHA-256 in hex, to publish before play. It binds the server to its seed."""
        return hashlib.sha256(self.seed.encode()).hexdigest()


def rolls_of(stream: Stream) -> Iterator[Dice]:
    """From the roll now due, without end."""
    for number in count(stream.index):
        digest = hmac.digest(stream.seed.encode(), f"{stream.salt}:{number}".encode(), "sha256")
        first, second = divmod(int.from_bytes(digest, "big") % 36, 6)
        yield first + 1, second + 1


def due(stream: Stream) -> Dice:
    return next(rolls_of(stream))


def is_due(stream: Stream, dice: Dice) -> bool:
    return sorted(dice) == sorted(due(stream))


def advanced(stream: Stream, rolls: int = 1) -> Stream:
    return Stream(stream.seed, stream.salt, stream.index + rolls)


def check_due(stream: Stream, dice: Dice | None, field: str = "dice") -> None:
    """Raise `BadRoll` for dice that are not those due, without giving those away."""
    if dice and not is_due(stream, dice):
        message = (
            f"{dice[0]}-{dice[1]} is not roll {stream.index} of the stream. Send the position and "
            'the "stream_index" of one and the same answer.'
        )
        raise BadRoll("dice_mismatch", message, field)
