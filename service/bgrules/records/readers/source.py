"""A record as it arrives: a file's bytes, or text."""

from functools import cached_property
from typing import Final

import webencodings
from bs4 import UnicodeDammit

# What is called Latin-1 is mostly Windows' superset of it, with dashes and quotes.
_UNDECLARED: Final = ["utf-8", "cp1252", "latin-1"]


class Source:
    def __init__(self, content: bytes | str, charset: str | None = None) -> None:
        self.content = content
        self._declared = webencodings.lookup(charset or "")

    @cached_property
    def text(self) -> str:
        """By its byte order mark, else the first that fits of its charset, UTF-8 and Latin-1."""
        if isinstance(self.content, str) or not self.content:
            return str(self.content or "")
        declared = [self._declared.codec_info.name] if self._declared else []
        decoded = UnicodeDammit(self.content, user_encodings=declared + _UNDECLARED)
        return decoded.unicode_markup or ""
