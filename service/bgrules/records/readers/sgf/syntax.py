"""SGF's trees, nodes and properties, whatever the game."""

import re
from collections.abc import Container, Iterator
from string import ascii_lowercase
from typing import Final, NamedTuple

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import quoted

_VALUE: Final = r"\[((?:[^\\\]]++|\\.)*+)\]"
_TOKEN: Final = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE})++)|(.)|\Z)", re.DOTALL)
_VALUES: Final = re.compile(_VALUE, re.DOTALL)
_ESCAPE: Final = re.compile(r"\\(?:\r\n?|\n|(.))", re.DOTALL)
_NO_SMALL_LETTERS: Final = str.maketrans("", "", ascii_lowercase)
_DEEPEST: Final = 1_000
_MOST_TOKENS: Final = 500_000


class SgfNode(NamedTuple):
    line: int
    properties: dict[str, list[str]]
    """A property that is repeated has the values of both."""

    def values(self, name: str) -> list[str]:
        return self.properties.get(name, [])

    def value(self, name: str) -> str:
        """Empty if the node lacks the property. Raises `UnreadableRecord` if it has two values."""
        if len(set(self.values(name))) > 1:
            raise self.damaged(name, "given once, with one value")
        return self.properties.get(name, [""])[0]

    def damaged(self, name: str, expected: str) -> UnreadableRecord:
        written = quoted("][".join(self.values(name)))
        return UnreadableRecord(
            f"The property {name} is {written}, but must be {expected}.", self.line
        )


def main_lines(text: str, wanted: Container[str]) -> Iterator[list[SgfNode]]:
    """Each tree's nodes, with the `wanted` properties. Of variations, the first is followed."""
    nodes: list[SgfNode] = []
    depth, is_main = 0, True
    for line, name, written in _tokens(text):
        if name == "(":
            depth += 1
            if depth > _DEEPEST:
                raise _too_large(line)
        elif not depth or not (nodes or name in (";", ")")):
            raise _unexpected(name + written[:50], line)
        elif name == ")":
            depth, is_main = depth - 1, depth == 1
            if not depth:
                yield nodes
                nodes = []
        elif name == ";" and is_main:
            # Most nodes of a hostile file are empty, and need not be kept.
            if len(nodes) > 1 and not nodes[-1].properties:
                nodes.pop()
            nodes.append(SgfNode(line, {}))
        elif is_main and name in wanted:
            values = (_ESCAPE.sub(r"\1", value) for value in _VALUES.findall(written))
            nodes[-1].properties.setdefault(name, []).extend(values)
    if depth:
        raise UnreadableRecord('The file is cut off: a game has no closing ")".', line)


def _tokens(text: str) -> Iterator[tuple[int, str, str]]:
    """The line of each bracket, semicolon or property, its name, and its values as written."""
    line_ends = text.replace("\r\n", " \n").replace("\r", "\n")  # At the same offsets.
    line, counted_to, count, before = 1, 0, 0, ""
    for token in _TOKEN.finditer(text):
        if token.lastindex is None:
            break
        mark, name, written = token[1], token[2], token[3] or ""
        start = token.start(1 if mark else 2 if name else 5)
        line, counted_to = line + line_ends.count("\n", counted_to, start), start
        count += 1 if mark else written.count("[") + written.count("\\")
        if count > _MOST_TOKENS:
            raise _too_large(line)
        # Whatever stood after a variation would belong to no line of play.
        if not (mark or name) or (before == ")" and mark not in ("(", ")")):
            raise _unexpected(text[start : start + 50], line)
        before = mark
        yield line, mark or _capitals(name), written


def _capitals(name: str) -> str:
    """Older files spell names out, as in `AddWhite`."""
    return name if name.isupper() else name.translate(_NO_SMALL_LETTERS) or name.upper()


def _too_large(line: int) -> TooLarge:
    limits = f"{_MOST_TOKENS} nodes, values and escapes, nested {_DEEPEST} deep"
    return TooLarge(f"An SGF file holds at most {limits}.", line)


def _unexpected(rest: str, line: int) -> UnreadableRecord:
    if re.match(r"[A-Za-z]*\s*\[", rest):
        return UnreadableRecord(f"The file is cut off or damaged at {quoted(rest)}.", line)
    return UnreadableRecord(f"Cannot read {quoted(rest)} as SGF.", line)
