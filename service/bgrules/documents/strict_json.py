"""Parse a caller's JSON, leaving nothing to a guess."""

import re
from typing import Any, Final

import jiter

from bgrules.documents.errors import MalformedJson
from bgrules.formats.errors import TooLarge
from bgrules.formats.text import printable, shortened

_CAUSE_AND_PLACE: Final = re.compile(r"(.*) at line ([0-9]+) column ([0-9]+)", re.DOTALL)
_MOST_CONTAINERS: Final = 2**19
"""Far more than the longest record has. Empty ones take 30 times their size in memory."""


def loads(text: str) -> Any:
    """Raises `MalformedJson`, also for a key that stands twice in one object.

    Parsers differ on which of the two counts, so a game server that relays such text could see
    one move while the referee judges another. orjson cannot report it.
    """
    if len(text) > _MOST_CONTAINERS and text.count("{") + text.count("[") > _MOST_CONTAINERS:
        raise TooLarge(f"JSON holds at most {_MOST_CONTAINERS} objects and lists.")
    try:
        return jiter.from_json(text.encode(), allow_inf_nan=False, catch_duplicate_keys=True)
    except ValueError as error:
        found = _CAUSE_AND_PLACE.fullmatch(str(error))
        # The cause quotes a repeated key, which is the caller's text.
        cause = printable(shortened(found[1] if found else str(error), 100))
        if not found:
            raise MalformedJson(cause) from None
        raise MalformedJson(
            f"{cause} at line {found[2]}, column {found[3]}", int(found[2])
        ) from None
