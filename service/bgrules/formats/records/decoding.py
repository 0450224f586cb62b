"""From a file's bytes to text, naming the files that are not text records at all."""

import codecs
import re
from typing import Final

from bgrules.formats.errors import UnreadableRecord

_XG_MAGIC: Final = "RGMH"
_SGF: Final = re.compile(r"\s*\(\s*;\s*[A-Za-z]{1,2}\[")


def decode(data: bytes) -> str:
    """UTF-16 if it has a byte order mark, else UTF-8 if it is valid, else Latin-1."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        try:
            return data.decode("utf-16")
        except UnicodeDecodeError as error:
            message = f"The file starts as UTF-16, but is damaged at byte {error.start}."
            raise UnreadableRecord(message) from None
    data = data.removeprefix(codecs.BOM_UTF8)
    # What is called Latin-1 is mostly Windows' superset of it, with dashes and quotes.
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def refuse_other_formats(text: str) -> None:
    if text.startswith(_XG_MAGIC):
        message = (
            "This is a binary eXtreme Gammon (.xg) file. "
            "In eXtreme Gammon, export the match as text or as a Jellyfish .mat file."
        )
    elif _SGF.match(text):
        message = "This is an SGF file. In GNU Backgammon, export the match as a .mat file."
    elif "\0" in text:
        message = (
            "This is a binary file, or UTF-16 without a byte order mark. "
            "Export the match as a .mat or .txt file in UTF-8."
        )
    else:
        return
    raise UnreadableRecord(message, line=1)
