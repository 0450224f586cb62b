"""The ways in which text can fail to be read. Unreadable is not the same as illegal."""

from typing import ClassVar


class Unreadable(Exception):
    code: ClassVar[str]

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class UnreadableNotation(Unreadable):
    code = "unreadable_notation"


class UnreadableId(Unreadable):
    code = "unreadable_id"


class UnreadableRecord(Unreadable):
    code = "unreadable_record"

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class RecordTooLarge(UnreadableRecord):
    code = "too_large"
