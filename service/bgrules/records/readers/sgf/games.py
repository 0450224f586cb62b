"""Read an SGF file into a transcript: the first node of each game, and its result."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, Final, get_args

from bgrules.formats.errors import UnreadableRecord
from bgrules.formats.text import shortened
from bgrules.records.readers.sgf.plays import PLAY_PROPERTIES, PLAYER_OF, Plays, cube_value
from bgrules.records.readers.sgf.syntax import Node, main_lines
from bgrules.records.readers.shown_rules import for_a_match, shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.sgf_terms import OWN_PROPERTY, TAG_PROPERTIES, VARIANT_WORDS
from bgrules.records.transcript import (
    HIGHEST_GAME_NUMBER,
    LONGEST_NAME,
    LONGEST_TAG,
    TAGS,
    Entry,
    Finding,
    Names,
    Transcript,
    Win,
    WrittenGame,
    check_size,
)
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH, Score
from bgrules.rules.options import (
    CUBE_VALUES,
    MOST_AUTOMATIC_DOUBLES,
    BackgammonRule,
    Rules,
    Variant,
)
from bgrules.rules.players import other
from bgrules.rules.position import Cause

_WANTED: Final = frozenset(
    {"GM", "MI", "PW", "PB", "RU", "RE", OWN_PROPERTY, *TAG_PROPERTIES.values(), *PLAY_PROPERTIES}
)
_RESULT: Final = re.compile(r"([WB])\+([0-9]{1,10})(?:R|Resign)?", re.IGNORECASE)
_OWN_OPTIONS: Final = {
    "max_cube": CUBE_VALUES,
    "crawford": (True, False),
    "beavers": (0, 1, 2),
    "automatic_doubles": range(MOST_AUTOMATIC_DOUBLES + 1),
    "backgammon": get_args(BackgammonRule),
}


def read_sgf(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, with the line and the cause."""
    transcript, first, turns = Transcript(format="sgf"), None, 0
    for nodes in main_lines(source.text.removesuffix("\x1a"), _WANTED):
        if not nodes or nodes[0].value("GM").strip() != "6":
            message = "This SGF game is not backgammon: its first node lacks GM[6]."
            raise UnreadableRecord(message, nodes[0].line if nodes else 1)
        root, first = nodes[0], first or nodes[0]
        length = _number(root, "length", 0, LONGEST_MATCH) or None
        if transcript.games and length != transcript.match_length:
            raise UnreadableRecord("A second match starts here. Send one at a time.", root.line)
        transcript.match_length = length
        game = _game(root, len(transcript.games), length)
        transcript.dice = Plays(game, Rules(variant=_variant(first))).read(nodes)
        if (conceded := _pairs(root, OWN_PROPERTY).get("conceded")) and (win := game.win):
            cause = next((each for each in get_args(Cause) if each == conceded), None)
            loser = other(win.winner or "white")
            game.entries.append(Entry(win.line, loser, win.text, "concede", cause=cause))
        transcript.games.append(game)
        turns += len(game.entries)
        check_size(len(transcript.games), turns, root.line)
    assert first is not None  # A file is taken for SGF only if it opens a tree.
    transcript.warnings.extend(_drop_uncounted_doubles(transcript.games))
    transcript.rules = _rules(first, transcript)
    transcript.names, transcript.tags = _names(first), _tags(first)
    return transcript


def _game(root: Node, index: int, length: int | None) -> WrittenGame:
    stated = _number(root, "game", -1, HIGHEST_GAME_NUMBER - 1)
    scores = [_number(root, name, 0, HIGHEST_SCORE) for name in ("ws", "bs")]
    game = WrittenGame((index if stated is None else stated) + 1, score_line=root.line)
    if scores != [None, None]:
        game.score = Score(scores[0] or 0, scores[1] or 0)
    if length and length > 1 and "RU" in root.properties:
        game.crawford = "CrawfordGame" in _words(root)
    if "CV" in root.properties and "AE" not in root.properties:
        game.automatic_doubles = CUBE_VALUES.index(cube_value(root))
    if root.value("RE").strip() not in ("", "?", "Void"):
        found = _RESULT.fullmatch(root.value("RE").strip())
        if not found or int(found[2]) > HIGHEST_SCORE:
            raise root.damaged("RE", "a winner and points, such as W+2 or B+4R")
        winner, points = PLAYER_OF[found[1].upper()], int(found[2])
        ends_match = bool(length and game.score and game.score.of(winner) + points >= length)
        game.win = Win(root.line, winner, f"RE[{found[0]}]", points, ends_match)
    return game


def _drop_uncounted_doubles(games: list[WrittenGame]) -> Iterator[Finding]:
    """GNU Backgammon counts automatic doubles in a game's result, but not in the next score."""
    for game, following in pairwise(games):
        win, before, after = game.win, game.score, following.score
        if game.automatic_doubles and win and win.winner and before and after:
            gain = after.of(win.winner) - before.of(win.winner)
            if gain << game.automatic_doubles == win.points:
                game.automatic_doubles, game.win = 0, win._replace(points=gain)
                message = "The next score leaves out the automatic doubles, so they do not count."
                yield Finding("unreliable_points", message, win.line, win.text, game=game.number)


def _rules(root: Node, transcript: Transcript) -> Rules:
    words, own = _words(root), _pairs(root, OWN_PROPERTY)
    rules = replace(
        shown_rules(transcript.games),
        variant=_variant(root),
        jacoby="Jacoby" in words,
        crawford=not transcript.match_length or not {"Crawford", "CrawfordGame"}.isdisjoint(words),
        automatic_doubles=max(game.automatic_doubles for game in transcript.games),
    )
    stated: dict[str, Any] = {"max_cube": 1} if "NoCube" in words else {}
    stated |= {
        name: choice
        for name, choices in _OWN_OPTIONS.items()
        for choice in choices
        if str(choice) == own.get(name)
    }
    rules = replace(rules, **stated)
    return for_a_match(rules) if transcript.match_length else rules


def _variant(root: Node) -> Variant:
    words = _words(root)
    if {"Hypergammon1", "Hypergammon2"} & words:
        raise UnreadableRecord(
            "Of the hypergammons, only that with three checkers is played here.", root.line
        )
    return next((variant for variant, word in VARIANT_WORDS.items() if word in words), "standard")


def _names(root: Node) -> Names:
    stated = zip(("PW", "PB"), Names(), strict=True)
    names = Names(*(root.value(key) if key in root.properties else name for key, name in stated))
    if max(map(len, names)) > LONGEST_NAME:
        raise UnreadableRecord(f"A name is at most {LONGEST_NAME} characters long.", root.line)
    return names


def _tags(root: Node) -> dict[str, str]:
    tags = {name: root.value(key) for name, key in TAG_PROPERTIES.items() if key in root.properties}
    tags |= {name: text for name, text in _pairs(root, OWN_PROPERTY).items() if name in TAGS}
    return {name: shortened(text, LONGEST_TAG) for name, text in tags.items()}


def _words(root: Node) -> set[str]:
    return {word.strip() for word in root.value("RU").split(":")}


def _pairs(root: Node, name: str) -> dict[str, str]:
    parts = (value.partition(":") for value in root.properties.get(name, ()))
    return {key.strip(): text for key, _, text in parts}


def _number(root: Node, key: str, lowest: int, highest: int) -> int | None:
    text = _pairs(root, "MI").get(key)
    if text is None:
        return None
    if re.fullmatch(r"\s*-?[0-9]{1,10}\s*", text) and lowest <= int(text) <= highest:
        return int(text)
    raise root.damaged("MI", f"a list with {key} from {max(lowest, 0)} to {highest}")
