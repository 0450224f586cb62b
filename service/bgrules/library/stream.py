"""Dice that players can check."""

from typing import Final, final

from bgrules.documents import Json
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
class Stream(dice_stream.Stream):
    """The server's secret `seed`, the players' `salt`, and the `index` of the roll now due.

    A game needs the `index` to be given. Anywhere else it is 0 by default.
    """

    _has_index: bool

    def __init__(self, seed: str, salt: str = "", index: int | None = None) -> None:
        given = {"seed": seed, "salt": salt, "index": 0 if index is None else index}
        super().__init__(seed, salt, argument(_STREAM, "stream", given).index)
        object.__setattr__(self, "_has_index", index is not None)

    def rolls(self, count: int = 1) -> tuple[Dice, ...]:
        """So many rolls, from the one now due."""
        wanted = None if count is None else argument(COUNT, "count", count)
        return tuple(roll_dice(DiceRequest(self, wanted)))


def stream_as_json(stream: Stream) -> Json:
    index = {"index": stream.index} if stream._has_index else {}
    return {"seed": stream.seed, "salt": stream.salt, **index}


def stream_argument(stream: object, *, in_game: bool = False) -> dice_stream.Stream | None:
    """A `Stream` was checked when it was made."""
    if stream is None or (isinstance(stream, Stream) and stream._has_index):
        return stream
    given = stream_as_json(stream) if isinstance(stream, Stream) else stream
    loaded: dice_stream.Stream = argument(_GAME_STREAM if in_game else _STREAM, "stream", given)
    return loaded


def public_stream(stream: dice_stream.Stream | None) -> Stream | None:
    return Stream(stream.seed, stream.salt, stream.index) if stream else None
