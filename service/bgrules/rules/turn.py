"""A position together with its roll: what must be played, and when a play is complete."""

from operator import itemgetter
from typing import Literal, final

from bgrules.rules.board import BAR, Board, has_finished
from bgrules.rules.errors import BadRoll, Facts, IllegalAction
from bgrules.rules.phase import halt, halted
from bgrules.rules.plays import Dice, Play, dice_to_play, first_play, legal_plays
from bgrules.rules.position import Position
from bgrules.rules.steps import FACES, Step, legal_steps

ForfeitReason = Literal["no_entry", "closed_board", "blocked"]


@final
class Progress:
    """A play in the making. Immutable, and a plain class for the same reason as `Play`."""

    __slots__ = ("dice_left", "play")

    def __init__(self, play: Play, dice_left: tuple[int, ...]) -> None:
        self.play = play
        self.dice_left = dice_left

    def then(self, step: Step) -> "Progress":
        return Progress(self.play.then(step), without(self.dice_left, step.die))

    def open_steps(self) -> list[Step]:
        """Every step that a die left allows, whether or not it leads to a legal play.

        The rearmost checker comes first, and then the higher die.
        """
        dice, mover, opponent = self.dice_left, self.play.mover, self.play.opponent
        steps = legal_steps(mover, opponent, dice[-1]) if dice else []
        if dice and dice[0] != dice[-1]:
            steps += legal_steps(mover, opponent, dice[0])
            steps.sort(key=itemgetter(0))
        steps.reverse()
        return steps


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def is_closed_out(board: Board) -> bool:
    """Whether the mover is on the bar against a closed board, so that no roll can be played."""
    return board.mover[BAR] > 0 and not any(legal_steps(*board, die) for die in FACES)


def check_roll(position: Position, dice: Dice | None, field: str = "dice") -> None:
    """Raise `BadRoll` for a doublet on the opening move (rule 3)."""
    if dice and not position.allows(dice):
        message = f"The opening roll cannot be {dice[0]}-{dice[1]}: a tie is rolled again."
        raise BadRoll("opening_doublet", message, field)


class TurnToPlay:
    """The player on turn, about to move.

    Raises `IllegalAction` if it is not the time to move, and `BadRoll` if the dice are
    impossible or missing. Only against a closed board may they be left out.
    """

    def __init__(self, position: Position, dice: Dice | None) -> None:
        if cause := halt(position):
            raise halted(position, cause)
        check_roll(position, dice)
        if dice is None and not is_closed_out(position.board):
            raise BadRoll("dice_required", "The dice are needed, such as [3, 1].")
        self.position = position
        self.dice = dice
        self.start = Progress(Play(*position.board), dice_to_play(dice) if dice else ())
        self._plays: list[Play] | None = None

    @property
    def plays(self) -> list[Play]:
        """The legal plays, searched for on first use: a move is judged without them."""
        if self._plays is None:
            self._plays = legal_plays(self.position.board, self.dice) if self.dice else []
        return self._plays

    @property
    def forfeit_reason(self) -> ForfeitReason:
        """Why nothing can be played, given that nothing can."""
        board = self.position.board
        if is_closed_out(board):
            return "closed_board"
        return "no_entry" if board.mover[BAR] else "blocked"

    def example(self) -> tuple[Step, ...]:
        """The steps of the first legal play; none if the turn is forfeited."""
        play = first_play(self.position.board, self.dice) if self.dice else None
        return play.steps if play else ()

    def is_complete(self, progress: Progress) -> bool:
        """Whether steps that are each legal make up a legal play (rules 7 and 9)."""
        made = progress.play
        if progress.open_steps():
            return False
        # A doublet has as many steps in any order. So only a lone step of two dice is in doubt,
        # and a roll that can come to that has few plays.
        if not made.steps or len(progress.dice_left) != 1 or len(self.start.dice_left) != 2:
            return True
        if len(self.plays[0].steps) == 2 and not has_finished(made.mover):
            return False
        return any(play.board == made.board for play in self.plays)

    def shortfall(self, played: int, step: int | None = None) -> IllegalAction:
        """The refusal of a play that stops, or must stop, after `played` steps."""
        example = self.example()
        if played == len(example):
            code = "must_play_higher_die"
            message = f"Only one die can be played here, and it must be the {example[0].die}."
        else:
            code = "must_play_more_dice"
            if len(example) == 1:
                message = f"A {example[0].die} can be played here."
            elif len(self.start.dice_left) == 2:
                message = "Both dice can be played here."
            else:
                message = f"{len(example)} steps of the doublet can be played here."
        die = example[0].die if len({each.die for each in example}) == 1 else None
        return IllegalAction(code, message, Facts(die=die), step=step, example=example)
