"""What an SGF game says about itself: the match, the names, the rules and the result."""

import re
from typing import Final, get_args

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import shortened
from bgrules.records.readers.sgf.syntax import SgfNode
from bgrules.records.sgf_terms import OWN_PROPERTY, PLAYER_OF, TAG_PROPERTIES, VARIANT_WORDS
from bgrules.records.transcript import LONGEST_NAME, LONGEST_TAG, TAGS, Names, Win
from bgrules.rules.match import HIGHEST_SCORE
from bgrules.rules.options import Variant
from bgrules.rules.position import Cause

ABOUT_PROPERTIES: Final = (
    "GM",
    "MI",
    "PW",
    "PB",
    "RU",
    "RE",
    OWN_PROPERTY,
    *TAG_PROPERTIES.values(),
)

_RESULT: Final = re.compile(
    r"(?P<winner>[WB]) ?\+ ?(?:(?P<points>[0-9]{1,10})(?:\.0+)?)? ?"
    r"(?:R|Resign|(?P<time>T|Time)|(?P<absence>F|Forfeit))?",
    re.IGNORECASE | re.ASCII,
)
_RULE_WORD: Final = re.compile(
    r"\b(?:crawford(?:game)?|jacoby|nocube|nackgammon|hypergammon[123])\b", re.IGNORECASE | re.ASCII
)


class About:
    """These properties may stand in any of a game's nodes."""

    def __init__(self, nodes: list[SgfNode]) -> None:
        self.line = nodes[0].line if nodes else 1
        self._node = node = SgfNode(self.line, {})
        for each in nodes:
            for name, values in each.properties.items():
                if name in ABOUT_PROPERTIES:
                    node.properties.setdefault(name, []).extend(values)
        if node.value("GM").strip() != "6":
            message = "This SGF game is not backgammon: its first node lacks GM[6]."
            raise UnreadableRecord(message, self.line)
        self._match = self._pairs("MI")
        self.own = self._pairs(OWN_PROPERTY)
        self.has_rules = "RU" in node.properties
        self.rules = set(_RULE_WORD.findall(":".join(node.values("RU")).lower()))
        """In small letters."""
        self._result = self._read_result()

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        if (text := self._match.get(key)) is None:
            return None
        if re.fullmatch(r"-?[0-9]{1,10}", text := text.strip()) and lowest <= int(text) <= highest:
            return int(text)
        raise self._node.damaged("MI", f"a list with {key} from {max(lowest, 0)} to {highest}")

    def variant(self) -> Variant:
        if {"hypergammon1", "hypergammon2"} & self.rules:
            message = "Of the hypergammons, only that with three checkers is played here."
            raise UnreadableRecord(message, self.line)
        named = (name for name, word in VARIANT_WORDS.items() if word.lower() in self.rules)
        return next(named, "standard")

    def rules_of_the_record(self) -> set[str]:
        """The words that must be the same in every game. The others may be one game's alone."""
        return {word.removesuffix("game") for word in self.rules} - {"nocube"}

    def names(self, unless_stated: Names) -> Names:
        node, stated = self._node, zip(("PW", "PB"), unless_stated, strict=True)
        names = Names(*(node.value(key) if node.values(key) else name for key, name in stated))
        if max(map(len, names)) > LONGEST_NAME:
            raise UnreadableRecord(f"A name is at most {LONGEST_NAME} characters long.", self.line)
        return names

    def tags(self) -> dict[str, str]:
        values = {name: self._node.values(key) for name, key in TAG_PROPERTIES.items()}
        tags = {name: ", ".join(dict.fromkeys(texts)) for name, texts in values.items() if texts}
        tags |= {name: text for name, text in self.own.items() if name in TAGS}
        return {name: shortened(text, LONGEST_TAG) for name, text in tags.items()}

    def win(self) -> Win | None:
        if not (found := self._result):
            return None
        winner, points = PLAYER_OF[found["winner"].upper()], found["points"]
        return Win(self.line, winner, f"RE[{found[0]}]", int(points or 1), has_points=bool(points))

    def cause_of_forfeit(self) -> Cause | None:
        causes = get_args(Cause)
        return next((c for c in causes if self._result and self._result.groupdict().get(c)), None)

    def _read_result(self) -> re.Match[str] | None:
        if (text := self._node.value("RE").strip()).lower() in ("", "?", "void"):
            return None
        found = _RESULT.fullmatch(text)
        if not found or int(found["points"] or 0) > HIGHEST_SCORE:
            raise self._node.damaged("RE", "a winner and points, such as W+2, B+4R or W+T")
        return found

    def _pairs(self, name: str) -> dict[str, str]:
        pairs: dict[str, str] = {}
        for key, colon, text in (value.partition(":") for value in self._node.values(name)):
            if (key.strip() and not colon) or pairs.setdefault(key.strip().lower(), text) != text:
                raise self._node.damaged(name, "a list of pairs such as length:7, each given once")
        return pairs
