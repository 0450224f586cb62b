"""Dice that follow from a secret seed, so that players can check them once it is revealed."""

import hashlib
import hmac
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from bgrules.rules.errors import BadRoll
from bgrules.rules.plays import Dice


@dataclass(frozen=True, slots=True)
class Stream:
    """`index` is the number of the roll now due."""

    seed: str = field(repr=False)
    salt: str = ""
    index: int = 0

    @property
    def commitment(self) -> str:
        """To be published before play: it binds the server to its seed without showing it."""
        return hashlib.sha256(self.seed.encode()).hexdigest()

    @property
    def dice(self) -> Dice:
        digest = hmac.digest(self.seed.encode(), f"{self.salt}:{self.index}".encode(), "sha256")
        first, second = divmod(int.from_bytes(digest, "big") % 36, 6)
        return first + 1, second + 1

    def advanced(self, rolls: int = 1) -> "Stream":
        return replace(self, index=self.index + rolls)

    def rolls(self) -> Iterator[Dice]:
        """From the roll now due, without end."""
        return (self.advanced(ahead).dice for ahead in count())

    def allows(self, dice: Dice) -> bool:
        """Whether these are the dice now due, in either order."""
        return sorted(dice) == sorted(self.dice)

    def check(self, dice: Dice | None, field: str = "dice") -> None:
        """Raise `BadRoll` for dice that are not those due, without giving those away."""
        if dice and not self.allows(dice):
            message = f"{dice[0]}-{dice[1]} is not roll {self.index} of the stream."
            raise BadRoll("dice_mismatch", message, field)
