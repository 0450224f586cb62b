"""The root of every refusal, whichever door it leaves by."""

from typing import Any


class Error(Exception):
    """Input that bgrules refuses.

    `code` is stable, and the same as the HTTP API gives. `message` names the cause.
    """

    pointer: str | None = None
    """A JSON pointer to the field at fault, where the input was a document."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[Any, ...]:
        """Subclasses differ in their arguments, so a copy is made from the attributes."""
        return type(self).__new__, (type(self), self.message), vars(self)
