"""Follow one game's entries through `act`, and carry on past a fault so that it counts once."""

from dataclasses import replace

from bgrules.formats.changes import describe_difference
from bgrules.formats.notation.recorded import write_unjudged
from bgrules.formats.notation.writer import explain, write_play
from bgrules.records.record import Findings, RecordedGame, RecordedTurn
from bgrules.records.replay.as_written import after_illegal_play, as_if_allowed, on_time
from bgrules.records.replay.dead_cube import real_effect, true_worth
from bgrules.records.transcript import Entry, Finding, Win
from bgrules.rules.actions import MoveAction, act
from bgrules.rules.board import Board, with_rest_off
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.cube import OFFERS, CubeAction, after_cube_action
from bgrules.rules.errors import NO_FACTS, Facts, RulesError
from bgrules.rules.players import Player
from bgrules.rules.position import Cube, Position
from bgrules.rules.steps import Step
from bgrules.rules.turn import is_closed_out


class Umpire:
    """Appends the turns to `game` and what it finds to `findings`."""

    def __init__(self, game: RecordedGame, start: Position | None, findings: Findings) -> None:
        self.game = game
        self.counts_dead_double = False
        self._position = start
        self._stake_is_known = True
        self._findings = findings
        self._earlier_faults = len(findings.faults)
        self._refused_offer: CubeAction | None = None
        self._has_doubted_position = False
        self._dead_double: tuple[Finding, int] | None = None
        """The warning of the first one, and how many faults came before it."""
        self._counted_cube: Cube | None = None
        """After it, the cube as the players have it."""

    @property
    def position(self) -> Position | None:
        """None once a fault has left the board unknown: later turns are kept, unjudged."""
        return self._position

    @property
    def stake_is_known(self) -> bool:
        """False after a fault of the stake, which makes the stated points the best guide."""
        return self._stake_is_known

    def fault(self, about: Entry | Win, code: str, message: str, facts: Facts = NO_FACTS) -> None:
        self._findings.faults.append(self._finding(about, code, message, facts))

    def fault_of_stake(
        self, about: Entry | Win, code: str, message: str, facts: Facts = NO_FACTS
    ) -> None:
        """A fault that leaves open what the game is worth."""
        self.fault(about, code, message, facts)
        self._stake_is_known = False

    def warn(self, about: Entry | Win, code: str, message: str) -> None:
        self._findings.warnings.append(self._finding(about, code, message, NO_FACTS))

    def add_unjudged(self, entry: Entry) -> None:
        notation = write_unjudged(entry.move)
        self.game.turns.append(_turn(entry, entry.player or "black", None, notation))

    def add(
        self,
        entry: Entry,
        player: Player,
        position: Position | None,
        notation: str | None = None,
        steps: tuple[Step, ...] | None = None,
    ) -> None:
        """Record a turn that led to `position`."""
        if position and entry.position not in (None, position) and not self._has_doubted_position:
            message = "The position given with this turn is not the one that the play leads to."
            self.warn(entry, "position_differs", message)
            self._has_doubted_position = True
        self._position = position
        self.game.turns.append(_turn(entry, player, position, notation, steps))

    def catch_up(self, position: Position, entry: Entry, player: Player) -> Position:
        """Play the turns that go without saying before `entry`."""
        if entry.type == "move" and position.cube.offer in ("beaver", "raccoon"):
            taker = position.decider
            position = act(position, taker, "take").position
            self.add(Entry(entry.line, taker, "", "take"), taker, position)
        if (
            entry.type in ("move", "double")
            and player != position.turn
            and not position.cube.offer
            and is_closed_out(position.board)
        ):
            closed_out = position.turn
            position = act(position, closed_out, MoveAction([])).position
            self.add(Entry(entry.line, closed_out, "", "move"), closed_out, position, "", ())
        return position

    def move(
        self,
        position: Position,
        entry: Entry,
        player: Player,
        written: WrittenPlay | Board,
        *,
        gives_up: bool,
    ) -> None:
        """A player who `gives_up` next need not finish the play."""
        self._refused_offer = None
        if self._counted_cube:
            self._counted_cube = replace(self._counted_cube, offer=None)
        left_by_play = _left_by(position, written) if entry.board else None
        if entry.board and left_by_play != _with_rest_off(entry.board, position):
            written = entry.board
        move = _with_rest_off(written, position) if isinstance(written, Board) else written
        while True:
            try:
                after, play = act(position, player, MoveAction(move), entry.dice)
                break
            except RulesError as error:
                message = explain(error)
                if isinstance(move, Board) and error.code == "unreachable_board":
                    message = f"{_how_it_differs(move, position.board, left_by_play)} {message}"
                is_begun = isinstance(move, WrittenPlay) and bool(move.movements)
                if gives_up and is_begun and error.code == "must_play_more_dice":
                    self.warn(entry, "unfinished_play", "The game is given up in mid-play.")
                else:
                    self.fault(entry, error.code, message, error.facts)
                mended = on_time(position, error.code)
                if mended is None:
                    is_clear = error.code != "ambiguous_move"
                    left = after_illegal_play(position, move) if is_clear else None
                    self.add(entry, player, left, write_unjudged(written, entry.dice))
                    return
                position = mended
        steps = play.steps if play else ()
        self.add(entry, player, after, write_play(position.board, steps), steps)

    def cube_action(
        self, position: Position, entry: Entry, player: Player, action: CubeAction
    ) -> None:
        refused, self._refused_offer = self._refused_offer, None
        seen = replace(position, cube=self._counted_cube) if self._counted_cube else position
        try:
            after = act(seen, player, action, entry.dice).position
        except RulesError as error:
            if error.code == "dead_cube":
                self.warn(entry, error.code, f"{error.message} The double is void.")
                first = self._findings.warnings[-1], len(self._findings.faults)
                self._dead_double = self._dead_double or first
                after = after_cube_action(seen, action)
            else:
                # The answer to an offer that was a fault is not a second one.
                if not refused or action == "double":
                    self.fault_of_stake(entry, error.code, error.message, error.facts)
                self._refused_offer = action if action in OFFERS else None
                after = as_if_allowed(seen, player, action, refused)

        offered = after.cube.doubled
        right = [None, offered]
        if self._dead_double:
            self._counted_cube, after = after.cube, real_effect(position, player, action)
            right.append(after.cube.doubled)
        is_wrong = self._stake_is_known and action in OFFERS and entry.cube not in right
        if is_wrong:
            message = f"This {action} turns the cube to {offered}, not to {entry.cube}."
            self.fault_of_stake(entry, "wrong_cube_value", message)
        self.add(entry, player, after)
        if is_wrong:
            self.game.turns[-1] = self.game.turns[-1]._replace(wrong_cube=entry.cube)

    def check_dead_doubles(self, position: Position, win: Win, resignation: Entry | None) -> None:
        """A void double is a fault after all, if the game's stated points rest on it."""
        if not (self._dead_double and self._counted_cube and self._stake_is_known):
            return
        if worth := true_worth(position, self._counted_cube.value, win, resignation):
            warning, place = self._dead_double
            message = f"{warning.message} Without it the game is worth {worth}, not {win.points}."
            self._findings.warnings.remove(warning)
            self._findings.faults.insert(place, warning._replace(message=message))
            self._stake_is_known, self.counts_dead_double = False, True

    def _finding(self, about: Entry | Win, code: str, message: str, facts: Facts) -> Finding:
        after_fault = len(self._findings.faults) > self._earlier_faults
        player = about.winner if isinstance(about, Win) else about.player
        turn = None if isinstance(about, Win) else len(self.game.turns)
        return Finding(
            code,
            message,
            about.line,
            about.text,
            player,
            self.game.number,
            turn,
            after_fault,
            facts,
        )


def _turn(
    entry: Entry,
    player: Player,
    position: Position | None,
    notation: str | None,
    steps: tuple[Step, ...] | None = None,
) -> RecordedTurn:
    gives_up = entry.type in ("resign", "concede")
    kind, cause = entry.kind if gives_up else None, entry.cause if entry.type == "concede" else None
    return RecordedTurn(
        entry.line, player, entry.type, position, entry.dice, notation, steps, kind, cause
    )


def _with_rest_off(board: Board, position: Position) -> Board:
    return Board(*(with_rest_off(side, position.rules.checkers) for side in board))


def _left_by(position: Position, written: WrittenPlay | Board) -> Board | None:
    after = after_illegal_play(position, written)
    return after.board.flipped() if after else None


def _how_it_differs(board: Board, before: Board, left_by_play: Board | None) -> str:
    if left_by_play and left_by_play != before:
        difference = describe_difference(board, left_by_play)
        return f"The record's board differs from what this play would leave: {difference}."
    return f"The record's board differs from the one before: {describe_difference(board, before)}."
