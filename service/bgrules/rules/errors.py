"""The ways in which well-formed input can be against the game."""

from typing import Final, Literal, NamedTuple, Self

from bgrules.errors import Error
from bgrules.rules.players import Player
from bgrules.rules.steps import Step
from bgrules.rules.wording import numbered


class Facts(NamedTuple):
    """What a refusal's message says, as data. Each is None where it does not apply."""

    point: int | None = None
    die: int | None = None
    player: Player | None = None
    """Who may act."""
    example: tuple[Step, ...] | None = None
    """A legal play."""


NO_FACTS: Final = Facts()

Remedy = Literal["roll", "held_roll", "stream_in_step", "server_decides", "ending", "new_match"]
"""What a caller has to do, which each door puts into its own words."""


class RulesError(Error):
    """Something the game does not allow, with a message fit for a player."""

    facts = NO_FACTS
    remedy: Remedy | None = None

    def pointing_at(self, pointer: str) -> Self:
        self.pointer = pointer
        return self

    def helped_by(self, remedy: Remedy) -> Self:
        self.remedy = remedy
        return self


class ImpossiblePosition(RulesError):
    """A position that contradicts itself. `field` is the path to the part at fault."""

    def __init__(self, defect: str, message: str, *field: str) -> None:
        super().__init__("impossible_position", message)
        self.defect = defect
        self.field = field


class CrawfordRequired(ImpossiblePosition):
    def __init__(self, leader: Player) -> None:
        message = (
            f"{leader.title()} is one point from winning, so the match must say whether this is "
            "the Crawford game: true for the first game at that score, and false after it."
        )
        super().__init__("crawford_required", message, "match", "crawford")
        self.code = self.defect


class BadRoll(RulesError):
    """Dice that are missing, or that cannot have been rolled here."""

    def __init__(self, code: str, message: str, field: str = "dice") -> None:
        super().__init__(code, message, f"/{field}")


class IllegalAction(RulesError):
    """A move, cube action or resignation that breaks a rule.

    `step` is the index of the first offending step, where the move was a list of steps.
    `facts` has what the message says as data, for a sentence in another language.
    """

    cause: "IllegalAction | None" = None
    """For an unreachable board, the rule that the steps towards it break, if that can be told."""

    def __init__(
        self,
        code: str,
        message: str,
        facts: Facts = NO_FACTS,
        *,
        step: int | None = None,
        example: tuple[Step, ...] = (),
    ) -> None:
        super().__init__(code, numbered(message))
        self.wording = message
        self.facts = facts._replace(example=example) if example else facts
        self.step = step
        self.example = example
        """The legal play that is still to be written into the message."""
