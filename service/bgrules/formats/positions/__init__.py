"""Positions as text. The bottom player of every format is Black."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple
from urllib.parse import unquote

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions.decoded import Decoded
from bgrules.formats.positions.gnubg import read_gnubg_id, write_gnubg_id
from bgrules.formats.positions.pasted import find_gnubg_id, find_xgid
from bgrules.formats.positions.xgid import read_xgid, write_xgid
from bgrules.formats.text import plain
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position

LONGEST_ID: Final = 256


class IdFormat(NamedTuple):
    detect: Callable[[str], str | None]
    """The ID without its labels, if the text looks like this format."""
    read: Callable[[str, Mapping[str, Any]], Decoded]
    write: Callable[[Position, Dice | None], str | None]
    """Gives None for a state that the format cannot express."""


# In the order of detection. The last takes any text, and says what is wrong with it.
ID_FORMATS: Final = {
    "xgid": IdFormat(find_xgid, read_xgid, write_xgid),
    "gnubg_id": IdFormat(find_gnubg_id, read_gnubg_id, write_gnubg_id),
}


def read_id(text: str, options: Mapping[str, Any]) -> Decoded:
    """Read an ID in any format, with `options` overriding its rules.

    Raises `UnreadableId`. The position that comes back is not yet checked.
    """
    text = plain(unquote(text))
    for detect, read, _ in ID_FORMATS.values():
        if (found := detect(text)) is not None:
            return read(found, options)
    raise UnreadableId("The ID is empty.")
