"""Dice that players can check."""

from dataclasses import dataclass, field
from typing import Final

from bgrules.documents.schemas.stream import StreamSchema
from bgrules.documents.schemas.strict import Nested
from bgrules.library.arguments import COUNT, argument
from bgrules.operations.games import roll_dice
from bgrules.operations.requests import DiceRequest
from bgrules.rules import dice_stream
from bgrules.rules.plays import Dice

_STREAM: Final = Nested(StreamSchema)


@dataclass(frozen=True, slots=True)
class Stream:
    """The server's secret `seed`, the players' `salt`, and the `index` of the roll now due."""

    seed: str = field(repr=False)
    salt: str = ""
    index: int = 0

    def __post_init__(self) -> None:
        given = {"seed": self.seed, "salt": self.salt, "index": self.index}
        object.__setattr__(self, "index", argument(_STREAM, "stream", given).index)

    @property
    def commitment(self) -> str:
        """The seed's SHA-256 in hex, to publish before play."""
        return dice_stream.Stream(self.seed).commitment

    def rolls(self, count: int = 1) -> tuple[Dice, ...]:
        """So many rolls, from the one now due."""
        wanted = None if count is None else argument(COUNT, "count", count)
        return tuple(roll_dice(DiceRequest(stream_argument(self), wanted)))


def stream_argument(stream: object) -> dice_stream.Stream | None:
    """A `Stream` was checked when it was made."""
    if isinstance(stream, Stream):
        return dice_stream.Stream(stream.seed, stream.salt, stream.index)
    return None if stream is None else argument(_STREAM, "stream", stream)


def public_stream(stream: dice_stream.Stream | None) -> Stream | None:
    return Stream(stream.seed, stream.salt, stream.index) if stream else None
