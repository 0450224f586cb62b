"""Players' names on a score line, where a name must not be able to pass for anything else."""

import re
from typing import Final
from urllib.parse import quote, unquote

_SPECIAL: Final = '%:;,#"[]()\uff1a'
_RATING: Final = re.compile(r", ?[0-9]{1,5}(?:\.[0-9]+)?$")


def escape(name: str, special: str = _SPECIAL) -> str:
    """Percent-encode what could forge a line, a tag or a score, or would be trimmed."""

    def is_safe(index: int, char: str) -> bool:
        if char == " ":
            return 0 < index < len(name) - 1 and name[index - 1] != " "
        return char.isprintable() and char not in special

    return "".join(
        char if is_safe(index, char) else quote(char, safe="") for index, char in enumerate(name)
    )


def read_name(written: str, *, escaped: bool) -> str:
    """The name, without the rating that some sites append (`ann,1782`)."""
    return unquote(written) if escaped else _RATING.sub("", written)
