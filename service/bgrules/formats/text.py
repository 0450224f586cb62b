"""Text as people paste it, and as it is safe to show back to them."""

from typing import Final

_DASHES: Final = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2500\u30fc\ufe58\ufe63"
_SPACES: Final = "\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE: Final = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_TO_ASCII: Final[dict[int, str]] = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, _DASHES), "-"),
    **dict.fromkeys(map(ord, _SPACES), " "),
    **dict.fromkeys(map(ord, _INVISIBLE), ""),
    **dict.fromkeys(map(ord, "\u2044\u2215"), "/"),
    **dict.fromkeys(map(ord, "\u2217\u204e"), "*"),
    ord("\u3001"): ",",
    ord("\u2026"): "...",
}


def plain(text: str) -> str:
    """Replace typographic and full-width forms by the ASCII that they stand for."""
    return text if text.isascii() else text.translate(_TO_ASCII)


def printable(text: str) -> str:
    """Escape line breaks, terminal controls and whatever else does not print."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def quoted(text: str) -> str:
    """A caller's text, made short and harmless enough to stand in a message."""
    return f'"{printable(shortened(text, 40))}"'
