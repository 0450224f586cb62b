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
        """A copy is of the nearest public class, and is made from the attributes."""
        public: Any = next(each for each in type(self).__mro__ if _is_public(each))
        return public.__new__, (public, self.message), vars(self)


def _is_public(kind: type) -> bool:
    return not kind.__module__.startswith("bgrules.")
