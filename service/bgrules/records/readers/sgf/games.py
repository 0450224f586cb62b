"""Read an SGF file into a transcript: a game for each tree, and the rules of them all."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, Final, get_args

from bgrules.formats.errors import UnreadableRecord
from bgrules.records.names import check_sides
from bgrules.records.readers.sgf.about import ABOUT_PROPERTIES, About
from bgrules.records.readers.sgf.plays import PLAY_PROPERTIES, Plays
from bgrules.records.readers.sgf.set_up import cube_after_node, has_no_cube
from bgrules.records.readers.sgf.syntax import SgfNode, main_lines
from bgrules.records.readers.shown_rules import for_a_match, shown_rules
from bgrules.records.readers.source import Source
from bgrules.records.transcript import (
    HIGHEST_GAME_NUMBER,
    Finding,
    Transcript,
    WrittenGame,
    check_size,
)
from bgrules.rules.match import HIGHEST_SCORE, LONGEST_MATCH, Score
from bgrules.rules.options import CUBE_VALUES, OPTIONS, Rules
from bgrules.rules.position import Cause, Cube

_WANTED: Final = frozenset({*ABOUT_PROPERTIES, *PLAY_PROPERTIES})


def read_sgf(source: Source) -> Transcript:
    """Raises `UnreadableRecord`, with the line and the cause."""
    transcript, first, last, turns = Transcript(format="sgf"), None, None, 0
    cubeless: list[WrittenGame] = []
    for nodes in main_lines(source.text.removesuffix("\x1a"), _WANTED):
        last = About(nodes)
        first = first or last
        game = _game(last, nodes[0], transcript)
        transcript.dice = Plays(game, Rules(variant=first.variant())).read(nodes)
        if last.has_rules and last.rules_of_the_record() != first.rules_of_the_record():
            message = "The rules in RU differ from the first game's, which hold for every game."
            transcript.warnings.append(
                Finding("rules_changed", message, last.line, game=game.number)
            )
        if "conceded" in last.own:
            game.concede(next((c for c in get_args(Cause) if c == last.own["conceded"]), None))
        if "nocube" in first.rules | last.rules or any(map(has_no_cube, nodes)):
            cubeless.append(game)
        transcript.games.append(game)
        turns += len(game.entries)
        check_size(len(transcript.games), turns, last.line)
    assert first is not None  # A file is taken for SGF only if it opens a tree.
    assert last is not None
    _settle_results(transcript, last.cause_of_forfeit())
    transcript.rules = _rules(first, transcript, has_cube=_has_cube(transcript.games, cubeless))
    transcript.tags = first.tags()
    return transcript


def _game(about: About, root: SgfNode, transcript: Transcript) -> WrittenGame:
    index, length = len(transcript.games), about.number("length", 0, LONGEST_MATCH)
    names = about.names(transcript.names)
    if not index:
        transcript.match_length, transcript.names = length or None, names
    elif length not in (None, transcript.match_length or 0):
        raise UnreadableRecord("A second match starts here. Send one at a time.", about.line)
    stated = about.number("game", -1, HIGHEST_GAME_NUMBER - 1)
    game = WrittenGame((index if stated is None else stated) + 1, score_line=about.line)
    if names != transcript.names:
        check_sides(transcript.names, names, about.line)
        message = "The names differ from the first game's. W is still Black."
        transcript.warnings.append(Finding("names_changed", message, about.line, game=game.number))
    scores = [about.number(name, 0, HIGHEST_SCORE) for name in ("ws", "bs")]
    if scores != [None, None]:
        game.score = Score(scores[0] or 0, scores[1] or 0)
    if (transcript.match_length or 0) > 1 and about.has_rules:
        game.crawford = "crawfordgame" in about.rules
    if "AE" not in root.properties and not (cube := cube_after_node(root, Cube())).owner:
        game.automatic_doubles = CUBE_VALUES.index(cube.value)
    game.win = about.win()
    return game


def _settle_results(transcript: Transcript, cause_of_forfeit: Cause | None) -> None:
    games, length = transcript.games, transcript.match_length
    for game, following in pairwise(games):
        transcript.warnings.extend(_fit_to_next_score(game, following.score))
    for game in games:
        if length and game.score and (win := game.win) and win.winner and win.has_points:
            game.win = win._replace(and_match=game.score.of(win.winner) + win.points >= length)
    if cause_of_forfeit and (win := games[-1].win) and (win.and_match or not win.has_points):
        games[-1].concede(cause_of_forfeit)


def _fit_to_next_score(game: WrittenGame, after: Score | None) -> Iterator[Finding]:
    win, before = game.win, game.score
    if not (win and win.winner and before and after):
        return
    gain = after.of(win.winner) - before.of(win.winner)
    if not win.has_points and gain > 0:
        game.win = win._replace(points=gain, has_points=True)
    elif game.automatic_doubles and gain << game.automatic_doubles == win.points:
        # GNU Backgammon counts automatic doubles in a game's result, but not in the next score.
        game.automatic_doubles, game.win = 0, win._replace(points=gain)
        message = "The next score leaves out the automatic doubles, so they do not count."
        yield Finding("unreliable_points", message, win.line, win.text, game=game.number)


def _has_cube(games: list[WrittenGame], cubeless: list[WrittenGame]) -> bool:
    """A record has one set of rules, so a single game without a cube cannot be given a fault."""
    if len(cubeless) == len(games):
        return False
    for game in cubeless:
        doubles = (entry for entry in game.entries if entry.type == "double")
        if not game.crawford and (double := next(doubles, None)):
            message = "This game is said to be played without a cube, and yet it has a double."
            raise UnreadableRecord(message, double.line)
    return True


def _rules(first: About, transcript: Transcript, *, has_cube: bool) -> Rules:
    rules = replace(
        shown_rules(transcript.games),
        variant=first.variant(),
        jacoby="jacoby" in first.rules,
        crawford=not transcript.match_length or "crawford" in first.rules_of_the_record(),
        automatic_doubles=max(game.automatic_doubles for game in transcript.games),
    )
    stated: dict[str, Any] = {} if has_cube else {"max_cube": 1}
    stated |= {
        name: choice
        for name, choices in OPTIONS.items()
        for choice in choices
        if str(choice) == first.own.get(name)
    }
    rules = replace(rules, **stated)
    return for_a_match(rules) if transcript.match_length else rules
