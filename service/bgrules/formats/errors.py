"""The ways in which input can fail to be read. Unreadable is not the same as illegal."""

from bgrules.errors import Error


class Unreadable(Error):
    """Notation, an ID, an array or a record that cannot be read."""

    line: int | None = None
    """Where a record's text stops making sense."""

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class UnreadableNotation(Unreadable):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable_notation", message)


class UnreadableId(Unreadable):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable_id", message)


class UnreadableArray(Unreadable):
    def __init__(self, message: str) -> None:
        super().__init__("unreadable_array", message)


class UnreadableRecord(Unreadable):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__("unreadable_record", message)
        self.line = line


class TooLarge(UnreadableRecord):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message, line)
        self.code = "too_large"
