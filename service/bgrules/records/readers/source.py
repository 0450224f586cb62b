"""A record as it arrives: a file's bytes, or text."""

from functools import cached_property
from typing import Final

import webencodings
from bs4 import UnicodeDammit

# What is called Latin-1 is mostly Windows' superset of it, with dashes and quotes.
_LATIN_1: Final = ["cp1252", "latin-1"]


class Source:
    def __init__(self, content: bytes | str, charset: str | None = None) -> None:
        self.content = content
        self._declared = webencodings.lookup(charset or "")

    @cached_property
    def text(self) -> str:
        return self.text_in("")

    def text_in(self, charset: str) -> str:
        """By its byte order mark, else the first that fits of the sender's charset, UTF-8, the
        `charset` that the file names, and Latin-1. Saving a file anew does not change that name.
        """
        if isinstance(self.content, str) or not self.content:
            return str(self.content or "")
        known = self._declared, webencodings.UTF8, webencodings.lookup(charset)
        names = [each.codec_info.name for each in known if each]
        return UnicodeDammit(self.content, user_encodings=names + _LATIN_1).unicode_markup or ""
