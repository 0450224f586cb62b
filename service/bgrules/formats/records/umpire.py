"""Follow one game's entries through `act`, and carry on past a fault so that it counts once."""

from contextlib import suppress
from dataclasses import replace

from bgrules.formats.notation import explain, write_play
from bgrules.formats.records.plays import board_as_written, completed, write_unjudged
from bgrules.formats.records.record import Findings, Game, RecordedTurn
from bgrules.formats.records.transcript import Entry, Finding, Win
from bgrules.rules.actions import MoveAction, act
from bgrules.rules.board import Board
from bgrules.rules.claims import WrittenPlay
from bgrules.rules.cube import EXPLANATIONS, OFFERS, CubeAction, after_cube_action
from bgrules.rules.errors import IllegalAction, ImpossiblePosition, RulesError
from bgrules.rules.players import Player, other
from bgrules.rules.position import Cube, Ending, Kind, Position
from bgrules.rules.steps import Step
from bgrules.rules.turn import is_closed_out
from bgrules.rules.validity import checked


class Umpire:
    """Appends the turns to `game` and what it finds to `findings`."""

    def __init__(
        self, game: Game, start: Position | None, findings: Findings, *, is_last_game: bool
    ) -> None:
        self.game = game
        self.is_last_game = is_last_game
        self.position = start
        """None once a fault has left the board unknown: later turns are kept, unjudged."""
        self.stake_is_known = True
        """False after a fault with the cube, which makes the stated points the best guide."""
        self.points_are_unreliable = False
        """True where a record's last game is resigned for more than could still be lost."""
        self._findings = findings
        self._refused_offer: CubeAction | None = None
        self._has_doubted_position = False

    def fault(self, about: Entry | Win, code: str, message: str) -> None:
        self._findings.faults.append(self._finding(about, code, message))

    def warn(self, about: Entry | Win, code: str, message: str) -> None:
        self._findings.warnings.append(self._finding(about, code, message))

    def add_unjudged(self, entry: Entry) -> None:
        notation = write_unjudged(entry.move)
        player = entry.player or "black"
        turn = RecordedTurn(entry.line, player, entry.type, None, entry.dice, notation)
        self.game.turns.append(turn._replace(kind=entry.kind))

    def add(
        self,
        entry: Entry,
        player: Player,
        position: Position | None,
        *,
        notation: str | None = None,
        steps: tuple[Step, ...] | None = None,
        kind: Kind | None = None,
    ) -> None:
        """Record a turn that led to `position`."""
        if position and entry.position not in (None, position) and not self._has_doubted_position:
            message = "The position given with this turn is not the one that the play leads to."
            self.warn(entry, "position_differs", message)
            self._has_doubted_position = True
        self.position = position
        self.game.turns.append(
            RecordedTurn(
                entry.line, player, entry.type, position, entry.dice, notation, steps, kind
            )
        )

    def catch_up(self, position: Position, entry: Entry, player: Player) -> Position:
        """Play the turns that records leave out before `entry`."""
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
            blank = Entry(entry.line, closed_out, "", "move")
            self.add(blank, closed_out, position, notation="", steps=())
        return position

    def move(
        self, position: Position, entry: Entry, player: Player, written: WrittenPlay | Board
    ) -> None:
        self._refused_offer = None
        move = completed(written, position) if isinstance(written, Board) else written
        while True:
            try:
                after, play = act(position, player, MoveAction(move), entry.dice)
                break
            except RulesError as error:
                self.fault(entry, error.code, explain(error))
                mended = _mended(position, error.code)
                if mended is None:
                    board = (
                        None if error.code == "ambiguous_move" else board_as_written(position, move)
                    )
                    left = board and position.after_move(board)
                    self.add(entry, player, left, notation=write_unjudged(written))
                    return
                position = mended
        steps = play.steps if play else ()
        self.add(entry, player, after, notation=write_play(position.board, steps), steps=steps)

    def cube_action(
        self, position: Position, entry: Entry, player: Player, action: CubeAction
    ) -> None:
        refused, self._refused_offer = self._refused_offer, None
        try:
            after = act(position, player, action, entry.dice).position
        except IllegalAction as error:
            if error.code == "dead_cube":
                self.warn(entry, error.code, EXPLANATIONS["dead_cube"])
                after = after_cube_action(position, action)
            else:
                # The answer to an offer that was a fault is not a second one.
                if not refused or action == "double":
                    self.fault(entry, error.code, error.message)
                self.stake_is_known = False
                self._refused_offer = action if action in OFFERS else None
                after = _as_if_allowed(position, player, action, refused)

        offered = after.cube.value * 2
        if self.stake_is_known and action in OFFERS and entry.cube not in (None, offered):
            message = f"This {action} turns the cube to {offered}, not to {entry.cube}."
            self.fault(entry, "wrong_cube_value", message)
            self.stake_is_known = False
        self.add(entry, player, after)

    def _finding(self, about: Entry | Win, code: str, message: str) -> Finding:
        if isinstance(about, Win):
            return Finding(code, message, about.line, about.text, about.winner, self.game.number)
        turn = len(self.game.turns)
        return Finding(code, message, about.line, about.text, about.player, self.game.number, turn)


def _mended(position: Position, code: str) -> Position | None:
    """The position in which a move can still be judged, if the fault was only its timing."""
    if code == "double_pending":
        return after_cube_action(position, "take")
    if code == "wrong_player":
        return position.after_move(position.board)
    if code == "opening_doublet":
        return replace(position, opening=False)
    return None


def _as_if_allowed(
    position: Position, player: Player, action: CubeAction, refused: CubeAction | None
) -> Position:
    """The nearest possible position to the one that an illegal cube action claims."""
    cube = position.cube
    if action == "double":
        return position
    if cube.offer:
        return after_cube_action(position, "pass" if action == "pass" else "take")
    if action == "pass":
        return replace(position, opening=False, ended=Ending(other(player), "pass"))
    owner = cube.owner if refused in ("beaver", "raccoon") else player
    with suppress(ImpossiblePosition):
        return checked(replace(position, cube=Cube(cube.value * 2, owner)))
    return position
