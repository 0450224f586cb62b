"""Dice that players can check."""

from dataclasses import dataclass, field
from typing import Final, final

from bgrules.documents import Json
from bgrules.documents.schemas.base import invalid_input
from bgrules.documents.schemas.stream import GameStreamSchema, StreamSchema
from bgrules.documents.schemas.strict import Nested
from bgrules.library.arguments import COUNT, argument
from bgrules.operations.games import roll_dice
from bgrules.operations.requests import DiceRequest
from bgrules.rules import dice_stream
from bgrules.rules.plays import Dice

_STREAM: Final = Nested(StreamSchema)
_GAME_STREAM: Final = Nested(GameStreamSchema)


@final
@dataclass(frozen=True)
class Stream:
    """The server's secret `seed`, the players' `salt`, and the `index` of the roll now due.

    A game needs the `index` to be given. Anywhere else None counts as 0.
    """

    seed: str = field(repr=False)
    salt: str = ""
    index: int | None = None

    def __post_init__(self) -> None:
        index = argument(_STREAM, "stream", stream_as_json(self)).index
        object.__setattr__(self, "index", None if self.index is None else index)

    @property
    def commitment(self) -> str:
        """The seed's SHA-256 in hex, to publish before play."""
        return _core(self).commitment

    def rolls(self, count: int = 1) -> tuple[Dice, ...]:
        """So many rolls, from the one now due."""
        wanted = None if count is None else argument(COUNT, "count", count)
        return tuple(roll_dice(DiceRequest(_core(self), wanted)))


def stream_as_json(stream: Stream) -> Json:
    index = {} if stream.index is None else {"index": stream.index}
    return {"seed": stream.seed, "salt": stream.salt, **index}


def stream_argument(stream: object, *, in_game: bool = False) -> dice_stream.DiceStream | None:
    if stream is None:
        return None
    if not isinstance(stream, Stream):
        loaded: dice_stream.DiceStream = argument(
            _GAME_STREAM if in_game else _STREAM, "stream", stream
        )
        return loaded
    if in_game and stream.index is None:
        words = "Is required: 0 at first. After that, give the last outcome's `stream`."
        raise invalid_input({"stream": {"index": words}})
    return _core(stream)


def public_stream(stream: dice_stream.DiceStream | None) -> Stream | None:
    return Stream(stream.seed, stream.salt, stream.index) if stream else None


def _core(stream: Stream) -> dice_stream.DiceStream:
    return dice_stream.DiceStream(stream.seed, stream.salt, stream.index or 0)
