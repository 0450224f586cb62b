"""SGF's trees, nodes and properties, whatever the game."""

import re
from collections.abc import Container, Iterator
from typing import Final, NamedTuple

from bgrules.formats.errors import TooLarge, UnreadableRecord
from bgrules.formats.text import quoted

_VALUE: Final = r"\[((?:[^\\\]]++|\\.)*+)\]"
_TOKEN: Final = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE})++)|(.)|\Z)", re.DOTALL)
_VALUES: Final = re.compile(_VALUE, re.DOTALL)
_ESCAPE: Final = re.compile(r"\\(?:\r\n?|\n|(.))", re.DOTALL)
_DEEPEST: Final = 1_000
_MOST_TOKENS: Final = 500_000
_LONGEST_PROPERTY: Final = 4_096


class Node(NamedTuple):
    line: int
    properties: dict[str, list[str]]

    def value(self, name: str) -> str:
        """The property's first value; empty if it has none."""
        return self.properties.get(name, [""])[0]

    def damaged(self, name: str, expected: str) -> UnreadableRecord:
        written = quoted("][".join(self.properties.get(name, ())))
        return UnreadableRecord(
            f"The property {name} is {written}, but must be {expected}.", self.line
        )


def main_lines(text: str, wanted: Container[str]) -> Iterator[list[Node]]:
    """Each tree's nodes, with the `wanted` properties. Of variations, the first is followed."""
    line_ends = text.replace("\r\n", " \n").replace("\r", "\n")  # At the same offsets.
    nodes: list[Node] = []
    depth, is_main, line, counted_to = 0, True, 1, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        mark, name = token[1], token[2]
        if token.lastindex is None:
            break
        start = token.start(1 if mark else 2 if name else 5)
        line, counted_to = line + line_ends.count("\n", counted_to, start), start
        if depth > _DEEPEST or count > _MOST_TOKENS:
            limits = f"{_MOST_TOKENS} nodes and properties, nested {_DEEPEST} deep"
            raise TooLarge(f"An SGF file holds at most {limits}.", line)
        if mark == "(":
            depth += 1
        elif not depth or not (mark or (name and nodes)):
            raise _unexpected(text[start : start + 50], line)
        elif mark == ")":
            depth, is_main = depth - 1, depth == 1
            if not depth:
                yield nodes
                nodes = []
        elif mark == ";" and is_main:
            # Most nodes of a hostile file are empty, and need not be kept.
            if len(nodes) > 1 and not nodes[-1].properties:
                nodes.pop()
            nodes.append(Node(line, {}))
        elif is_main and name in wanted:
            nodes[-1].properties[name] = _values(token[3])
    if depth:
        raise UnreadableRecord('The file is cut off: a game has no closing ")".', line)


def _values(written: str) -> list[str]:
    """Only a comment can be very long, and the start of that is enough."""
    if len(written) > _LONGEST_PROPERTY:
        written = written[:_LONGEST_PROPERTY] + " ]"
    return [_ESCAPE.sub(r"\1", value) for value in _VALUES.findall(written)] or [""]


def _unexpected(rest: str, line: int) -> UnreadableRecord:
    if re.match(r"[A-Za-z]*\s*\[", rest):
        return UnreadableRecord(f"The file is cut off or damaged at {quoted(rest)}.", line)
    return UnreadableRecord(f"Cannot read {quoted(rest)} as SGF.", line)
