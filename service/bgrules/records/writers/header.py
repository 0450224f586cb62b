"""The tags and the length that stand above the games of a table or a .mat file."""

from collections.abc import Iterator

from bgrules.records.names import escape
from bgrules.records.readers.mat.tags import VARIATIONS
from bgrules.records.record import Record
from bgrules.records.transcript import Names
from bgrules.rules.match import Match
from bgrules.rules.options import Rules


def header(record: Record) -> Iterator[str]:
    length = record.match_length
    names = Names(*map(escape, record.names))
    yield tag("Player 1", names.black)
    yield tag("Player 2", names.white)
    if names != record.names:
        yield tag("NameEncoding", "percent")
    yield from _rule_tags(record.rules, is_match=bool(length))
    if length and record.games:
        first = record.games[0]
        if Match(length, first.score).may_be_crawford(record.rules) and not first.crawford:
            yield tag("PostCrawford", True)
    yield ""
    yield f" {length or 0} point match"


def tag(name: str, value: object) -> str:
    word = ("On" if value else "Off") if isinstance(value, bool) else value
    return f'; [{name} "{word}"]'


def _rule_tags(rules: Rules, *, is_match: bool) -> Iterator[str]:
    yield tag("Variation", VARIATIONS[rules.variant])
    if is_match or not rules.crawford:
        yield tag("Crawford", rules.crawford)
    yield tag("CubeLimit", rules.max_cube)
    if not is_match:
        yield tag("Jacoby", rules.jacoby)
        yield tag("Beaver", rules.beavers > 0)
    if rules.beavers:
        yield tag("Raccoon", rules.beavers == 2)
    if rules.automatic_doubles:
        yield tag("AutomaticDoubles", rules.automatic_doubles)
    if rules.backgammon != "standard":
        yield tag("BackgammonRule", rules.backgammon)
