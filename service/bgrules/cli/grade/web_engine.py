"""An engine behind a URL: each question is a POST, and its answer the body."""

from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from bgrules.cli.grade.engine import MOST_MIB, EngineFailure, shown
from bgrules.formats.text import counted, printable


class WebEngine:
    def __init__(self, url: str, timeout: int) -> None:
        self._url = url
        self._timeout = timeout
        self._has_answered = False

    def ask(self, question: bytes) -> bytes:
        """Raises `EngineFailure`."""
        try:
            request = Request(self._url, question, {"Content-Type": "application/json"})
            with urlopen(request, timeout=self._timeout) as response:
                body: bytes = response.read(MOST_MIB * 2**20 + 1)
        except HTTPError as refusal:
            message = f"The engine answered with status {refusal.code}: {shown(refusal.read(800))}."
            raise EngineFailure("crashed", message) from None
        except (OSError, HTTPException, ValueError) as error:
            raise self._failure(error) from None
        if len(body) > MOST_MIB * 2**20:
            raise EngineFailure("flooded", f"The engine answered with over {MOST_MIB} MiB.")
        self._has_answered = True
        return body

    def stop(self) -> str:
        """Each question has a connection of its own, and the server is not the grader's to end."""
        return ""

    def _failure(self, error: Exception) -> EngineFailure:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            message = f"The engine gave no answer in {counted(self._timeout, 'second')}."
            return EngineFailure("timed_out", message)
        is_absent = isinstance(error, URLError | ValueError) and not self._has_answered
        message = printable(f"No answer from {self._url}: {cause}.")
        return EngineFailure("not_started" if is_absent else "crashed", message)
