"""Dice that players can check."""

from dataclasses import asdict, dataclass, field

from bgrules.documents import Json
from bgrules.documents.game_operations import roll_dice
from bgrules.documents.schemas.games import DiceRequest
from bgrules.library.arguments import checked
from bgrules.rules import dice_stream
from bgrules.rules.plays import Dice


@dataclass(frozen=True, slots=True)
class Stream:
    """The server's secret `seed`, the players' `salt`, and the `index` of the roll now due."""

    seed: str = field(repr=False)
    salt: str = ""
    index: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "index", self._checked()["stream"].index)

    @property
    def commitment(self) -> str:
        """The seed's SHA-256 in hex, to publish before play."""
        return dice_stream.Stream(self.seed).commitment

    def rolls(self, count: int = 1) -> tuple[Dice, ...]:
        """So many rolls, from the one now due."""
        return tuple(roll_dice(**{"count": 1, **self._checked(count=count)})["rolls"])

    def _checked(self, **more: object) -> Json:
        loaded: Json = checked(DiceRequest, stream=asdict(self), **more)
        return loaded


def stream_as_json(stream: object) -> object:
    return asdict(stream) if isinstance(stream, Stream) else stream


def public_stream(stream: dice_stream.Stream | None) -> Stream | None:
    return Stream(**asdict(stream)) if stream else None
