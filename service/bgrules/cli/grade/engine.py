"""What the grader needs of an engine, wherever it runs."""

from typing import Final, Protocol

from bgrules.documents import Json
from bgrules.formats.text import printable, shortened
from bgrules.grading.cases import Case

MOST_MIB: Final = 32
"""Room for the heaviest roll with every order of its steps listed."""


class EngineFailure(Exception):
    """The engine has not answered a case."""

    case: Case | None = None

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.question: Json | None = None
        self.raw = ""
        """What it wrote in place of an answer."""
        self.standard_error = ""


class Engine(Protocol):
    def ask(self, question: bytes) -> bytes:
        """Raises `EngineFailure`."""

    def stop(self) -> str:
        """Have the next question start afresh. Returns the end of the engine's standard error."""


def shown(output: bytes) -> str:
    text = printable(shortened(output[:800].decode(errors="replace").strip(), 200))
    return f"`{text}`" if text else "an empty line"
