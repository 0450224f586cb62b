"""A Jacoby rule that a record does not mention, and that its points or scores demand."""

from dataclasses import replace
from itertools import zip_longest

from bgrules.records.record import Record, RecordedGame
from bgrules.records.transcript import Finding, Transcript, WrittenGame
from bgrules.rules.scoring import Result, game_result


def under_jacoby(transcript: Transcript, record: Record) -> Transcript | None:
    """The transcript as a money session with the rule, if `record`, its replay, shows the need."""
    games, demands = list(transcript.games), []
    scores = [game.score for game in games[1:]]
    for index, (written, game, next_score) in enumerate(zip_longest(games, record.games, scores)):
        gammon = _undoubled_gammon(game)
        if not gammon or not written.win:
            continue
        by_score = written.score and next_score == written.score.plus(gammon.winner, gammon.cube)
        counts_single = by_score or written.win.points == gammon.cube
        if gammon.reason == "resignation" and not counts_single:
            continue  # GNU Backgammon counts this in full under either rule.
        if written.score and next_score == written.score.plus(gammon.winner, gammon.points):
            return None  # This gammon counted in full.
        if counts_single:
            demands.append(written)
        # Some programs state the gammon's points, and then add a single game's to the score.
        if written.win.points == gammon.points and (by_score or not next_score):
            games[index] = replace(written, win=written.win._replace(points=gammon.cube))
    if not demands:
        return None
    return replace(
        transcript,
        games=games,
        match_length=None,
        rules=replace(transcript.rules, jacoby=True),
        warnings=[*transcript.warnings, _warning(demands[0])],
    )


def _undoubled_gammon(game: RecordedGame) -> Result | None:
    last = game.turns[-1].position if game.turns else None
    result = game_result(last) if last and not last.cube.owner else None
    return result if result and result.kind != "single" else None


def _warning(game: WrittenGame) -> Finding:
    message = "An undoubled gammon counts single here, so this is money play under the Jacoby rule."
    line, text = (game.win.line, game.win.text) if game.win else (None, "")
    return Finding("jacoby_inferred", message, line, text, game=game.number)
