"""The tags and the length that stand above the games of a table or a .mat file."""

from collections.abc import Iterator
from typing import Final

from bgrules.records.names import escape
from bgrules.records.readers.mat.tags import OWN_OPTION_TAGS, VARIATIONS
from bgrules.records.record import Record, RecordedGame
from bgrules.records.transcript import Names
from bgrules.rules.match import Match
from bgrules.rules.options import Rules

_TAG_NAMES: Final = {"date": "EventDate", "time": "EventTime", "match_id": "Match ID"}


def header(record: Record) -> Iterator[str]:
    length, faults = record.match_length, record.findings.faults
    names = Names(*map(escape, record.names))
    tags = {name: escape(text, special='%"]') for name, text in record.tags.items()}
    yield from (tag(_TAG_NAMES.get(name, name.title()), text) for name, text in tags.items())
    yield tag("Player 1", names.black)
    yield tag("Player 2", names.white)
    if (names, tags) != (record.names, record.tags) or not all(names):
        yield tag("NameEncoding", "percent")
    yield from _rule_tags(record.rules, is_match=bool(length))
    if length and record.games:
        first = record.games[0]
        if Match(length, first.score).may_be_crawford(record.rules) and not first.crawford:
            yield tag("PostCrawford", True)

    # Whatever lets a reader excuse a fault, or leaves it no place to stand, is ruled out here.
    if faults:
        yield tag("Literal", True)
    overall = {fault.code for fault in faults if fault.game is None}
    if "wrong_score" in overall or (not record.games and any(record.score)):
        yield tag("FinalScore", "{}-{}".format(*record.score))
    if "wrong_winner" in overall:
        yield tag("MatchWinner", record.winner)
    yield ""
    yield f" {length or 0} point match"


def game_tags(game: RecordedGame, fault_codes: set[str]) -> Iterator[str]:
    if game.automatic_doubles:
        yield tag("OpeningDoubles", game.automatic_doubles)
    if "wrong_crawford" in fault_codes:
        yield tag("StatedCrawford", game.crawford)
    if game.turns and game.turns[-1].type == "concede":
        yield tag("Conceded", game.turns[-1].cause or "unknown")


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
    for option, value in rules.changes().items():
        if option in OWN_OPTION_TAGS:
            yield tag(OWN_OPTION_TAGS[option].title().replace("_", ""), value)
