"""Sentences that name places, so that they can be given in any numbering."""

import re
from collections.abc import Callable
from typing import Final

from bgrules.rules.board import BAR, OFF

_PLACE: Final = re.compile("<([0-9]+)>")


def named(place: int) -> str:
    """A place as it stands in a sentence. A point's number is left open, for `numbered`."""
    return {BAR: "the bar", OFF: "off"}.get(place, f"point <{place}>")


def numbered(wording: str, number: Callable[[int], int] = int) -> str:
    """The finished sentence, by default in the mover's own numbers."""
    return _PLACE.sub(lambda found: str(number(int(found[1]))), wording)
