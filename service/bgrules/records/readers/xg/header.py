"""The first record of an .xg file: the length, the names, the tags and the rules."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from bgrules.formats.errors import UnreadableRecord
from bgrules.records.readers.shown_rules import for_a_match, shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.readers.xg.records import MatchRecord, wide_text, within
from bgrules.records.transcript import Names, Transcript
from bgrules.rules.match import LONGEST_MATCH
from bgrules.rules.options import CUBE_VALUES, MOST_AUTOMATIC_DOUBLES, Rules, Variant

_MONEY: Final = 99_999
_VARIANTS: Final[dict[int, Variant]] = {0: "standard", 1: "nackgammon", 2: "hypergammon"}
_DAY_ZERO: Final = date(1899, 12, 30)


def read_match(match: MatchRecord, transcript: Transcript, charset: str | None) -> None:
    if match.variant not in _VARIANTS:
        raise UnreadableRecord("This is LongGammon, or another variant that is not played here.")
    transcript.rules = Rules(variant=_VARIANTS[match.variant])
    if match.length != _MONEY:
        transcript.match_length = within(match.length, 0, LONGEST_MATCH, "a length") or None
    names = ["", ""]
    if match.version >= 24:
        names = [wide_text(match.left), wide_text(match.right)]
        tags = {"event": match.event, "round": match.round, "site": match.site}
        tags["transcriber"] = match.transcriber * (match.version >= 30)
        transcript.tags = {name: text for name, field in tags.items() if (text := wide_text(field))}
    if 1 <= match.days < (date.max - _DAY_ZERO).days:
        transcript.tags["date"] = (_DAY_ZERO + timedelta(int(match.days))).isoformat()
    # Older versions have the names only in the writer's code page. Two are a better clue than one.
    old = zip(names, (match.short_left, match.short_right), strict=True)
    source = Source(
        b"\0".join(b"" if new else name.replace(b"\0", b"") for new, name in old), charset
    )
    left, _, right = source.text.partition("\0")
    transcript.names = Names(names[0] or left, names[1] or right)
    transcript.warnings += [warning._replace(line=None) for warning in source.warnings]


def rules_of(match: MatchRecord, transcript: Transcript) -> Rules:
    shown = shown_rules(transcript.games)
    has_limit = match.version >= 8 and match.log2_of_limit > 0
    allowed = match.most_automatic_doubles if match.doubles_automatically else 0
    made = [game.automatic_doubles for game in transcript.games]
    rules = replace(
        transcript.rules,
        max_cube=CUBE_VALUES[min(match.log2_of_limit, len(CUBE_VALUES) - 1)]
        if has_limit
        else shown.max_cube,
        crawford=match.crawford or not transcript.match_length,
        jacoby=match.jacoby,
        beavers=max(shown.beavers, 1) if match.beavers else 0,
        automatic_doubles=min(max([0, allowed, *made]), MOST_AUTOMATIC_DOUBLES),
    )
    return for_a_match(rules) if transcript.match_length else rules
