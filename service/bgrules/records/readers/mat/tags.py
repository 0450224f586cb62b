"""The header tags, such as `; [Crawford "On"]`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal, get_args
from urllib.parse import unquote

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import quoted, shortened
from bgrules.records.readers.shown_rules import for_a_match
from bgrules.records.transcript import LONGEST_TAG, TAGS, Finding
from bgrules.rules.match import HIGHEST_SCORE, Score
from bgrules.rules.options import (
    CUBE_VALUES,
    HIGHEST_CUBE,
    OPTIONS,
    Rules,
    Variant,
)
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.position import Cause

VARIATIONS: Final[dict[Variant, str]] = {
    "standard": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}
OWN_OPTION_TAGS: Final = {
    option: "backgammon_rule" if option == "backgammon" else option
    for option in OPTIONS
    if option not in ("variant", "max_cube", "crawford", "jacoby", "beavers")
}
"""The options for which other programs have no tag, and the words of the tag that they get here."""


def _squeezed(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


def _choice(choices: dict[str, Any]) -> Callable[[str], Any]:
    return lambda value: choices[_squeezed(value)]


_SWITCH: Final = dict.fromkeys(["on", "yes", "true", "1"], True) | dict.fromkeys(
    ["off", "no", "false", "0"], False
)
_switch = _choice(_SWITCH)
_variant = _choice(
    {_squeezed(word): variant for variant, name in VARIATIONS.items() for word in (variant, name)}
    | {"hypergammon3": "hypergammon"}
)


def _value_of(values: Sequence[object]) -> Callable[[str], Any]:
    if isinstance(values[0], bool):
        return _switch
    words = {_squeezed(str(value)): value for value in values}
    return _choice(words | {"off": 0} if 0 in values else words)


def _cube_limit(value: str) -> int:
    limit = int(value) if value.isascii() else -1
    if limit == 0 or limit > HIGHEST_CUBE:
        return HIGHEST_CUBE
    return CUBE_VALUES[CUBE_VALUES.index(limit)]


def _score(value: str) -> Score:
    black, white = map(int, value.split("-"))
    return Score(min(black, HIGHEST_SCORE), min(white, HIGHEST_SCORE))


# The spellings of each tag, what it sets, and how its value is read. From `raccoon` on they are
# this project's own, for what no other producer can state.
_TAGS: Final[list[tuple[str, str, Callable[[str], Any]]]] = [
    ("cube.?limit|max.?cube", "max_cube", _cube_limit),
    ("crawford(?:.?rule)?", "crawford", _switch),
    ("jacob[yi](?:.?rule)?", "jacoby", _switch),
    ("beavers?", "beavers", _choice({word: int(on) for word, on in _SWITCH.items()} | {"2": 2})),
    ("variation|variant", "variant", _variant),
    ("raccoons?", "raccoon", _switch),
    *(
        (tag.replace("_", ".?"), option, _value_of(OPTIONS[option]))
        for option, tag in OWN_OPTION_TAGS.items()
    ),
    ("post.?crawford", "post_crawford", _switch),
    ("name.?encoding", "escaped_names", _choice({"percent": True})),
    ("opening.?doubles", "opening_doubles", _value_of(OPTIONS["automatic_doubles"])),
    ("conceded", "conceded", _choice({cause: cause for cause in (*get_args(Cause), "unknown")})),
    ("literal", "is_literal", _switch),
    ("stated.?crawford", "stated_crawford", _switch),
    ("final.?score", "final_score", _score),
    ("match.?winner", "match_winner", _choice({player: player for player in PLAYERS})),
]
# Another program may use these names in its own sense, so a strange value is passed over.
_COMMON_WORDS: Final = ("conceded", "is_literal", "opener", "final_score", "match_winner")
_TAG: Final = re.compile(
    r";? ?(?P<bracket>\[)? ?(?:{})(?![a-z]) ?[:=]? ?(?P<value>[^\]]*)\]?".format(
        "|".join(f"(?P<{option}>{spelling})" for spelling, option, _ in _TAGS)
    ),
    re.IGNORECASE | re.ASCII,
)
_TEXT_TAG: Final = re.compile(r';? ?\[ ?([A-Za-z][A-Za-z0-9 ]{0,30}?) ?["\u201c](.*)["\u201d] ?\]')
_TEXT_TAGS: Final = {_squeezed(name): name for name in (*TAGS, "player_1", "player_2")} | {
    "eventdate": "date",
    "eventtime": "time",
    "place": "site",
}
_LONGEST_RULE_TAG: Final = 200


@dataclass
class MatchFacts:
    """What tags say of a whole record. None stands for what they do not say."""

    options: dict[str, Any] = field(default_factory=dict)
    """Those fields of `Rules` that are stated."""
    raccoon: bool | None = None
    post_crawford: bool = False
    escaped_names: bool = False
    is_literal: bool = False
    """Whether the file says that it has none of the habits of other programs."""
    final_score: Score | None = None
    match_winner: Player | None = None


@dataclass
class GameFacts:
    """What tags say of the game in which they stand."""

    opening_doubles: int = 0
    stated_crawford: bool | None = None
    conceded: Cause | Literal["unknown"] | None = None


@dataclass
class Tags:
    """What the tags of one record have said so far."""

    match: MatchFacts = field(default_factory=MatchFacts)
    game: GameFacts = field(default_factory=GameFacts)
    changed_rules: dict[str, Finding] = field(default_factory=dict)
    """A warning for each option that has been given two values."""
    _texts: dict[str, str] = field(default_factory=dict)

    def texts(self) -> dict[str, str]:
        """The event, the date and the like, and the names as `player_1` and `player_2`."""
        read = unquote if self.match.escaped_names else str
        return {name: shortened(read(text), LONGEST_TAG) for name, text in self._texts.items()}

    def read(self, comment: str, as_written: str, line: int) -> None:
        """Note the tag in a comment, if it is one that matters. A rule's value must be readable."""
        if (text := _TEXT_TAG.fullmatch(as_written)) and _squeezed(text[1]) in _TEXT_TAGS:
            self._texts.setdefault(_TEXT_TAGS[_squeezed(text[1])], text[2])
            return
        found = _TAG.fullmatch(comment) if len(comment) <= _LONGEST_RULE_TAG else None
        value = found["value"].strip(" \"'\u201c\u201d") if found else ""
        if not found or not value:
            return
        _, option, parse = next(tag for tag in _TAGS if found[tag[1]])
        try:
            stated = parse(value)
        except (KeyError, ValueError):
            # Without brackets it may be free text, and `[Crawford Game "3"]` is another tag.
            if found["bracket"] and '"' not in value and option not in _COMMON_WORDS:
                message = f"The tag {found[option]} cannot have the value {quoted(value)}."
                raise UnreadableRecord(message, line) from None
            return
        earlier = self.match.raccoon if option == "raccoon" else self.match.options.get(option)
        if earlier not in (None, stated):
            message = (
                f"An earlier {found[option]} tag says otherwise. This one holds for every game."
            )
            self.changed_rules[option] = Finding("rules_changed", message, line, comment)
        if option in OPTIONS:
            self.match.options[option] = stated
        else:
            setattr(self.game if hasattr(self.game, option) else self.match, option, stated)

    def rules(self, shown: Rules, *, is_match: bool) -> Rules:
        """The rules that the tags state, and where they are silent those that the play shows."""
        rules, raccoon = replace(shown, **self.match.options), self.match.raccoon
        if rules.beavers and (shown.beavers == 2 if raccoon is None else raccoon):
            rules = replace(rules, beavers=2)
        return for_a_match(rules) if is_match else rules
