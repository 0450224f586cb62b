"""Positions as text. The bottom player of every format is Black."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Final, Literal, NamedTuple
from urllib.parse import unquote

from bgrules.formats.errors import UnreadableId
from bgrules.formats.positions import pasted
from bgrules.formats.positions.decoded import Decoded
from bgrules.formats.positions.fibs import read_fibs, write_fibs
from bgrules.formats.positions.gnubg import POSITION_ID_LENGTH, read_gnubg_id, write_gnubg_id
from bgrules.formats.positions.ogid import read_ogid, write_ogid
from bgrules.formats.positions.snowie import read_snowie, write_snowie
from bgrules.formats.positions.xgid import read_xgid, write_xgid
from bgrules.formats.text import plain, quoted
from bgrules.rules.options import DEFAULT_RULES, OPTIONS
from bgrules.rules.plays import Dice
from bgrules.rules.position import Position

IdFormat = Literal["xgid", "gnubg_id", "fibs", "ogid", "snowie"]

LONGEST_ID: Final = 16_384
"""Programs export a position as an ID, a board and analysis, which all may be pasted."""


class IdCodec(NamedTuple):
    detect: Callable[[str], str | None]
    find: Callable[[str], Iterator[str]]
    read: Callable[[str, Mapping[str, Any]], Decoded]
    write: Callable[[Position, Dice | None], str | None]
    """Gives None for a state that the format cannot express."""


# In the order of detection. The last takes any text, and says what is wrong with it.
ID_FORMATS: Final[dict[IdFormat, IdCodec]] = {
    "fibs": IdCodec(pasted.detect_fibs, pasted.find_fibs, read_fibs, write_fibs),
    "snowie": IdCodec(pasted.detect_snowie, pasted.find_snowie, read_snowie, write_snowie),
    "ogid": IdCodec(pasted.detect_ogid, pasted.find_ogids, read_ogid, write_ogid),
    "xgid": IdCodec(pasted.detect_xgid, pasted.find_xgids, read_xgid, write_xgid),
    "gnubg_id": IdCodec(
        pasted.detect_gnubg_id, pasted.find_gnubg_ids, read_gnubg_id, write_gnubg_id
    ),
}
_FULLEST_FIRST: Final[tuple[IdFormat, ...]] = ("xgid", "gnubg_id", "ogid", "snowie", "fibs")


def read_id(text: str, options: Mapping[str, Any]) -> Decoded:
    """Read an ID in any format, alone or inside other text, with `options` overriding its rules.

    Raises `UnreadableId`. The position that comes back is not yet checked.
    """
    pasted_text = unquote(text)
    text = plain(pasted_text)
    try:
        return _read_alone(text, options)
    except UnreadableId:
        if found := _read_inside(text, options):
            return found
        pasted.refuse_dashes(pasted_text)
        pasted.refuse_words(text)
        raise


def _read_alone(text: str, options: Mapping[str, Any]) -> Decoded:
    for form in ID_FORMATS.values():
        if (found := form.detect(text)) is not None:
            return form.read(found, options)
    raise UnreadableId("The ID is empty.")


def _read_inside(text: str, options: Mapping[str, Any]) -> Decoded | None:
    """A text may give one position in several formats, which need not agree on the colours."""
    first: tuple[str, str, Decoded] | None = None
    every = {(name, each): None for name in _FULLEST_FIRST for each in ID_FORMATS[name].find(text)}
    # A Position ID by itself says least of all.
    for name, found in sorted(every, key=lambda each: len(each[1]) == POSITION_ID_LENGTH):
        decoded = ID_FORMATS[name].read(found, options)
        first = first or (name, found, decoded)
        is_same_board = decoded.position.board == first[2].position.board
        if not is_same_board or (name == first[0] and decoded != first[2]):
            ids = f"{quoted(first[1])} and {quoted(found)}"
            raise UnreadableId(f"The text holds two different positions, {ids}. Send one.")
    return first[2] if first else None


class Omission(NamedTuple):
    """What would be different if an ID were read back."""

    id: IdFormat
    fields: dict[str, object]
    """Each option, or `opening`, with the value that is lost."""

    @property
    def message(self) -> str:
        lost = ", ".join(f"{name}={str(value).lower()}" for name, value in self.fields.items())
        return f"The {self.id} leaves out {lost}. Read without that, it is another position."


def left_out(names: Iterable[IdFormat], position: Position) -> Iterator[Omission]:
    """For each of these IDs of the position that does not hold all of it."""
    if position.rules == DEFAULT_RULES and not position.opening:
        return
    for name in names:
        if written := ID_FORMATS[name].write(position, None):
            read = read_id(written, {}).position.rules
            own = {option: getattr(position.rules, option) for option in OPTIONS}
            lost = {option: it for option, it in own.items() if it != getattr(read, option)}
            if position.opening:
                lost["opening"] = True
            if lost:
                yield Omission(name, lost)
