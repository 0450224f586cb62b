"""The ways in which well-formed input can be against the game."""

from bgrules.errors import Error
from bgrules.rules.steps import Step


class RulesError(Error):
    """Something the game does not allow, with a message fit for a player."""


class ImpossiblePosition(RulesError):
    """A position that contradicts itself. `field` is the path to the part at fault."""

    def __init__(self, defect: str, message: str, *field: str) -> None:
        super().__init__("impossible_position", message)
        self.defect = defect
        self.field = field


class BadRoll(RulesError):
    """Dice that are missing, or that cannot have been rolled here."""

    def __init__(self, code: str, message: str, field: str = "dice") -> None:
        super().__init__(code, message)
        self.pointer = f"/{field}"


class IllegalAction(RulesError):
    """A move, cube action or resignation that breaks a rule.

    `step` is the index of the first offending step, where the move was a list of steps.
    `example` is a legal play, where showing one helps.
    """

    cause: "IllegalAction | None" = None
    """For an unreachable board, the rule that the steps towards it break, if that can be told."""

    def __init__(
        self, code: str, message: str, *, step: int | None = None, example: tuple[Step, ...] = ()
    ) -> None:
        super().__init__(code, message)
        self.step = step
        self.example = example
