"""The header tags that bear on the rules, such as `; [Crawford "On"]`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Final

from bgrules.formats.cube_limit import limit_for
from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import quoted
from bgrules.rules.options import (
    CUBE_VALUES,
    HIGHEST_CUBE,
    MONEY_ONLY,
    MOST_AUTOMATIC_DOUBLES,
    Rules,
    Variant,
)

VARIATIONS: Final[dict[Variant, str]] = {
    "standard": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}


def _squeezed(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


def _choice(choices: dict[str, Any]) -> Callable[[str], Any]:
    return lambda value: choices[_squeezed(value)]


_SWITCH: Final = dict.fromkeys(["on", "yes", "true", "1"], True) | dict.fromkeys(
    ["off", "no", "false", "0"], False
)
_switch = _choice(_SWITCH)
_doubles = _choice({"off": 0} | {str(count): count for count in range(MOST_AUTOMATIC_DOUBLES + 1)})
_variant = _choice(
    {_squeezed(word): variant for variant, name in VARIATIONS.items() for word in (variant, name)}
    | {"hypergammon3": "hypergammon"}
)


def _cube_limit(value: str) -> int:
    limit = int(value) if value.isascii() else -1
    if limit == 0 or limit > HIGHEST_CUBE:
        return HIGHEST_CUBE
    return CUBE_VALUES[CUBE_VALUES.index(limit)]


# The spellings of each tag, what it sets, and how its value is read. From `raccoon` on they are
# this project's own, for what no other producer can state.
_TAGS: Final[list[tuple[str, str, Callable[[str], Any]]]] = [
    ("cube.?limit|max.?cube", "max_cube", _cube_limit),
    ("crawford(?:.?rule)?", "crawford", _switch),
    ("jacoby(?:.?rule)?", "jacoby", _switch),
    ("beavers?", "beavers", _choice({word: int(on) for word, on in _SWITCH.items()} | {"2": 2})),
    ("variation|variant", "variant", _variant),
    ("raccoons?", "raccoon", _switch),
    ("automatic.?doubles", "automatic_doubles", _doubles),
    ("backgammon.?rule", "backgammon", _choice({"standard": "standard", "baronly": "bar_only"})),
    ("post.?crawford", "post_crawford", _switch),
    ("name.?encoding", "escaped_names", _choice({"percent": True})),
    ("opening.?doubles", "opening_doubles", _doubles),
]
_TAG: Final = re.compile(
    r";? ?(?P<bracket>\[)? ?(?:{})(?![a-z]) ?[:=]? ?(?P<value>[^\]]*)\]?".format(
        "|".join(f"(?P<{option}>{spelling})" for spelling, option, _ in _TAGS)
    ),
    re.IGNORECASE | re.ASCII,
)


@dataclass
class Tags:
    """What the tags of one record have said so far."""

    values: dict[str, Any] = field(default_factory=dict)

    def read(self, comment: str, line: int) -> None:
        """Note the tag in a comment, if it is one that matters. Its value must be readable."""
        found = _TAG.fullmatch(comment)
        value = found["value"].strip(" \"'\u201c\u201d") if found else ""
        if not found or not value:
            return
        _, option, parse = next(tag for tag in _TAGS if found[tag[1]])
        try:
            self.values[option] = parse(value)
        except (KeyError, ValueError):
            # Without brackets it may be free text, and `[Crawford Game "3"]` is another tag.
            if found["bracket"] and '"' not in value:
                message = f"The tag {found[option]} cannot have the value {quoted(value)}."
                raise UnreadableRecord(message, line) from None

    def rules(self, *, is_match: bool, cube_shown: int, beavers_shown: int) -> Rules:
        """The rules that the tags state, and where they are silent those that the play shows."""
        stated = {name: value for name, value in self.values.items() if name in Rules.__slots__}
        rules = replace(Rules(max_cube=limit_for(cube_shown), beavers=beavers_shown), **stated)
        if rules.beavers and self.values.get("raccoon", beavers_shown == 2):
            rules = replace(rules, beavers=2)
        if is_match:
            defaults = Rules()
            rules = replace(rules, **{option: getattr(defaults, option) for option in MONEY_ONLY})
        return rules
