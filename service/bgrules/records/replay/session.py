"""Replay a transcript game by game, carrying the score and the Crawford game along."""

from dataclasses import replace
from typing import Final

from bgrules.records.record import Findings, Record, RecordedGame
from bgrules.records.replay.ending import settle
from bgrules.records.replay.entries import first_player, replay_entries
from bgrules.records.replay.umpire import Umpire
from bgrules.records.transcript import Finding, Transcript, Win, WrittenGame
from bgrules.rules.errors import BadRoll, ImpossiblePosition
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import due_to_open, starting_position
from bgrules.rules.phase import HALTS
from bgrules.rules.players import PLAYERS, Player
from bgrules.rules.position import Position
from bgrules.rules.scoring import game_result
from bgrules.rules.turn import check_roll
from bgrules.rules.validity import checked

_MOST_SCORES: Final = 4


class Session:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._rules = transcript.rules
        self._findings = Findings(warnings=list(transcript.warnings))
        self._match: Match | None = None
        self._scores: list[Score] = []
        """The score so far, and after a fault the others that the record may go on from."""
        self._opener: Player | None = None
        """Who must open the next game, if single dice do not decide that."""

    def run(self) -> Record:
        transcript, length = self._transcript, self._transcript.match_length
        following = [*(game.score for game in transcript.games[1:]), None]
        pairs = zip(transcript.games, following, strict=False)
        games = [self._replay_game(*pair) for pair in pairs]

        score = self._scores[0] if self._scores else transcript.score or Score()
        winner = Match(length, score).winner if length else None
        if self._scores and transcript.score and transcript.score not in self._scores:
            self._fault(None, "wrong_score", f"The games add up to {score.black}-{score.white}.")
            score = transcript.score
        elif transcript.winner not in (None, winner) and len(self._scores) < 2:
            message = f"{winner.title()} won the match." if winner else "No match has been won."
            self._fault(None, "wrong_winner", message)
            winner = transcript.winner
        self._findings.warnings.sort(key=lambda warning: warning.line or 0)
        dice = transcript.dice or (games[-1].unplayed_roll if games else None)
        about = transcript.format, transcript.tags, dice
        return Record(
            transcript.names, length, self._rules, score, winner, games, self._findings, *about
        )

    def _replay_game(self, written: WrittenGame, next_score: Score | None) -> RecordedGame:
        was_over = bool(self._match and self._match.winner)
        score = self._score_before(written)
        match = self._match = self._match_at(score, written)
        game = RecordedGame(
            written.number,
            written.score or score,
            self._crawford(written),
            written.automatic_doubles,
        )
        allowed = 0 if self._opener else self._rules.automatic_doubles
        if written.automatic_doubles > allowed:
            message = f"The rules allow {allowed} automatic doubles in this game."
            self._fault(written, "wrong_cube_value", message)
        if written.start:
            game.start = replace(written.start, match=match, rules=self._rules)

        start = None
        if not (match and match.winner):
            start = self._start(written, game.start)
        elif not was_over:
            self._fault(written, "match_over", "The match was won before this game.")

        umpire = Umpire(game, start, self._findings)
        win = written.win
        if win and not win.winner:
            win = win._replace(winner=_who_gained(score, next_score))
        if win and not win.winner:
            win = _replay_without_a_winner(umpire, written, win)
        else:
            replay_entries(umpire, written, None if win and win.is_settled else win)
        is_played_out = umpire.position and game_result(umpire.position)
        if next_score and not written.win and not is_played_out:
            win = self._infer_win(umpire, written, score, next_score)
        self._add_up(settle(umpire, win, match, self._rules))
        if next_score and not umpire.stake_is_known:
            # A fault has left the game's worth open, so the next score is not a second one.
            self._scores.append(next_score)
        self._opener = due_to_open(game.winner, self._rules)
        return game

    def _start(self, written: WrittenGame, set_up: Position | None) -> Position | None:
        if set_up is None:
            opener, ties = self._opener or first_player(written), written.automatic_doubles
            return starting_position(opener, self._match, self._rules, ties)
        try:
            set_up = checked(set_up)
            check_roll(set_up, set_up.dice)
        except ImpossiblePosition as defect:
            self._fault(written, defect.code, f"The set-up is impossible. {defect.message}")
            return None
        except BadRoll as error:
            self._fault(written, error.code, error.message)
            set_up = replace(set_up, opening=False)
        if not (offer := set_up.resignation):
            return set_up
        # The only answer that a record can hold is the resignation itself.
        first = written.entries[0] if written.entries else None
        is_accepted = first and (first.type, first.player) == ("resign", offer.player)
        if (first or written.win) and not is_accepted:
            self._fault(written, "resignation_pending", HALTS["resignation_pending"])
        return replace(set_up, resignation=None)

    def _add_up(self, wins: list[Win]) -> None:
        scores = [
            before.plus(win.winner, win.points)
            for before in self._scores
            for win in wins
            if win.winner
        ]
        self._scores = list(dict.fromkeys(scores))[:_MOST_SCORES] or self._scores

    def _infer_win(
        self, umpire: Umpire, written: WrittenGame, score: Score, next_score: Score
    ) -> Win | None:
        """A game without a `Wins` line, of which the next game's score may tell the end."""
        line = written.entries[-1].line if written.entries else written.score_line
        for player in PLAYERS:
            points = next_score.of(player) - score.of(player)
            if points > 0 and score.plus(player, points) == next_score:
                win = Win(line, player, "", points)
                umpire.warn(win, "missing_result", "The result is taken from the next score.")
                replay_entries(umpire, WrittenGame(written.number), win)
                return win
        if written.entries and umpire.position:
            umpire.warn(Win(line, None, "", 0), "missing_result", "The game is not finished.")
        return None

    def _score_before(self, written: WrittenGame) -> Score:
        stated, length = written.score, self._transcript.match_length
        if not self._scores:
            self._scores = [stated or Score()]
        elif stated in self._scores:
            self._scores = [stated]
        elif stated:
            earned = self._scores[0]
            message = (
                f"The score is {earned.black}-{earned.white} after the games before, "
                f"not {stated.black}-{stated.white}."
            )
            self._fault(written, "wrong_score", message)
            playable = not length or Match(length, stated).winner is None
            self._scores = [stated, earned] if playable else [earned, stated]
        return self._scores[0]

    def _match_at(self, score: Score, written: WrittenGame) -> Match | None:
        length, before = self._transcript.match_length, self._match
        match = None
        if before:
            match = before if score == before.score else before.moved_to(score, self._rules)
        elif length:
            match = Match(length, score)
            # A record that starts at match point: only a double shows the Crawford game past.
            has_double = any(entry.type == "double" for entry in written.entries)
            presumed = min(score) == 0 or not has_double
            stated = presumed if written.crawford is None else written.crawford
            match = replace(match, crawford=stated and match.may_be_crawford(self._rules))
        return match

    def _crawford(self, written: WrittenGame) -> bool:
        crawford = bool(self._match and self._match.crawford)
        of_set_up = written.start and written.start.match and written.start.match.crawford
        if {written.crawford, of_set_up} <= {None, crawford} or len(self._scores) > 1:
            return crawford
        message = f"This is {'' if crawford else 'not '}the Crawford game."
        self._fault(written, "wrong_crawford", message)
        return not crawford

    def _fault(self, game: WrittenGame | None, code: str, message: str) -> None:
        text = f"{game.score.black}-{game.score.white}" if game and game.score else ""
        line, number = (game.score_line, game.number) if game else (None, None)
        self._findings.faults.append(Finding(code, message, line, text, game=number))


def _who_gained(score: Score, after: Score | None) -> Player | None:
    gainers = [player for player in PLAYERS if after and after.of(player) > score.of(player)]
    return gainers[0] if len(gainers) == 1 else None


def _replay_without_a_winner(umpire: Umpire, written: WrittenGame, win: Win) -> Win | None:
    """The win, if the play shows whose it is."""
    played = [entry for entry in written.entries if entry.player]
    replay_entries(umpire, replace(written, entries=played), None)
    if umpire.position and (result := game_result(umpire.position)):
        win = win._replace(winner=result.winner)
        replay_entries(umpire, WrittenGame(written.number), win)
        return win
    message = (
        "No column vouches for this, and neither the play nor a later score says who won. The game "
        'counts for nobody until this stands under the winner\'s plays, and no "Resigns" does.'
    )
    umpire.warn(win, "unknown_winner", message)
    return None
