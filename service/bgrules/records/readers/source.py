"""A record as it arrives: a file's bytes, or text."""

import codecs
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Final

import webencodings

from bgrules.formats.errors import Unreadable
from bgrules.formats.text import quoted
from bgrules.records.transcript import Finding

_SEPARATORS: Final = str.maketrans("", "", "-_ ")
_ENCODINGS: Final[dict[str, str | None]] = {
    **{
        label.translate(_SEPARATORS): name
        for label, name in webencodings.LABELS.items()
        if name not in ("replacement", "x-user-defined")
    },
    # What Windows and Python call some of them, and what `file --mime` says when it cannot tell.
    "cp874": "windows-874",
    "cp932": "shift_jis",
    "cp936": "gbk",
    "cp949": "euc-kr",
    "cp950": "big5",
    "utf8sig": "utf-8",
    "binary": None,
    "unknown8bit": None,
    "": None,
}
_SGF_CHARSET: Final = re.compile(rb"\s*+\(.*?[;\]]\s*+CA\s*+\[([^\]\\]{1,40})\]", re.DOTALL)


class UnknownCharset(Unreadable):
    def __init__(self, label: str) -> None:
        known = "utf-8, windows-1251 or shift_jis"
        message = f"The charset {quoted(label)} is not known. Give one such as {known}."
        super().__init__("unknown_charset", message)


def encoding_named(label: str | None) -> str | None:
    """The name by which browsers know it, or None for a label that says nothing."""
    try:
        return _ENCODINGS[(label or "").lower().translate(_SEPARATORS)]
    except KeyError:
        raise UnknownCharset(label or "") from None


class Source:
    """A byte order mark decides the encoding, else the sender, else the file, else a guess."""

    def __init__(self, content: bytes | str, charset: str | None = None) -> None:
        self.content = content
        self.charset = encoding_named(charset)
        self.encoding: str | None = None
        """The one in which the bytes were read, once `text` has been asked for."""
        self.warnings: list[Finding] = []

    @cached_property
    def text(self) -> str:
        if isinstance(self.content, str):
            return self.content
        declared = self.charset or self._declared_in(self.content)
        chosen = declared or _guess(self.content)
        text, used = webencodings.decode(self.content, _as_browsers_read(chosen or "utf-8"))
        self.encoding = used.name
        if not declared and not used.name.startswith("utf"):
            message = f"The file does not say its encoding, and is read as {used.name}."
            self.warnings.append(Finding("encoding_guessed", message, line=None))
        if (lost := text.find("\ufffd")) >= 0:
            message = f"A character here is no {used.name} text, and is read as \ufffd."
            self.warnings.append(Finding("lost_character", message, text.count("\n", 0, lost) + 1))
        return str(text)

    def _declared_in(self, content: bytes) -> str | None:
        """SGF's `CA`. GNU Backgammon claims UTF-8 whatever it writes, so that says nothing."""
        found = None if content.isascii() else _SGF_CHARSET.match(content)
        name = found and encoding_named(found[1].decode("ascii", "replace"))
        # Bytes in which `CA` can be read like this are not UTF-16 either.
        if not name or name.startswith("utf"):
            return None
        if _guess(content) != "utf-8":
            return name
        # An editor that saves it anew leaves `CA` as it is. Any bytes fit a charset that has one
        # for each character, so only another kind is still believed.
        text, _ = webencodings.decode(content, _as_browsers_read(name))
        chosen = name if len(text) < len(content) and "\ufffd" not in text else "utf-8"
        message = f"The file says {name}, but its bytes are UTF-8 too. It is read as {chosen}."
        self.warnings.append(Finding("encoding_ambiguous", message, line=None))
        return chosen


def load_detector() -> Callable[[bytes], Any]:
    """turbohtml would take a tenth of a command's start, and an ASCII file needs none of it."""
    from turbohtml.detect import detect

    return detect


def _as_browsers_read(name: str) -> webencodings.Encoding:
    """turbohtml registers these codecs. Python's own lack characters, such as GB18030's in GBK."""
    if name == "utf-8":
        return webencodings.UTF8
    load_detector()
    return webencodings.Encoding(name, codecs.lookup(f"whatwg-{name}"))


def _guess(content: bytes) -> str | None:
    """The detector calls ASCII windows-1252, as a browser does."""
    return "utf-8" if content.isascii() else encoding_named(load_detector()(content).encoding)
