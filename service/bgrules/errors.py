"""The root of every refusal, whichever door it leaves by."""


class Error(Exception):
    """Input that bgrules refuses.

    `code` is stable, and the same as the HTTP API gives. `message` names the cause.
    """

    pointer: str | None = None
    """A JSON pointer to the field at fault, where the input was a document."""

    def __init__(self, code: str, message: str, pointer: str | None = None) -> None:
        super().__init__(message)
        self.pointer = pointer
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
