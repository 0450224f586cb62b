"""The ways in which well-formed input can be against the game."""

from bgrules.rules.steps import Step


class RulesError(Exception):
    """Something the game does not allow, with a stable code and a message fit for a player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class ImpossiblePosition(RulesError):
    """A position that contradicts itself. `field` is the path to the part at fault."""

    def __init__(self, defect: str, message: str, *field: str) -> None:
        super().__init__("impossible_position", message)
        self.defect = defect
        self.field = field


class BadRoll(RulesError):
    """Dice that are missing, or that cannot have been rolled here."""


class IllegalAction(RulesError):
    """A move, cube action or resignation that breaks a rule.

    `step` is the index of the first offending step, where the move was a list of steps.
    `example` is a legal play, where showing one helps.
    """

    def __init__(
        self, code: str, message: str, *, step: int | None = None, example: tuple[Step, ...] = ()
    ) -> None:
        super().__init__(code, message)
        self.step = step
        self.example = example
