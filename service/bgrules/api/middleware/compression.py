"""gzip for large answers, where the caller accepts it."""

from typing import Final

from flask import Flask, Response, request
from flask_compress import Compress

_SMALLEST: Final = 4096
_TYPES: Final = [
    *("application/json", "application/yaml", "image/svg+xml"),
    *("text/css", "text/html", "text/javascript", "text/plain", "text/yaml"),
]


class Compression:
    def __init__(self, app: Flask) -> None:
        app.config.update(
            COMPRESS_ALGORITHM="gzip",
            COMPRESS_LEVEL=4,
            COMPRESS_MIMETYPES=_TYPES,
            COMPRESS_REGISTER=False,
        )
        self._extension = Compress(app)

    def compress(self, response: Response) -> Response:
        if len(response.get_data()) < _SMALLEST:
            return response
        response.headers["Vary"] = ", ".join([*response.headers.getlist("Vary"), "Accept-Encoding"])
        return self._extension.after_request(response) if _reads_gzip() else response


def _reads_gzip() -> bool:
    environ = request.environ
    # In process, Schemathesis sends `Accept-Encoding: gzip` and then cannot read it.
    is_in_process_test = (
        "HTTP_X_SCHEMATHESIS_TESTCASEID" in environ and "SERVER_SOFTWARE" not in environ
    )
    if "HTTP_ACCEPT_ENCODING" not in environ or is_in_process_test:
        return False
    return request.accept_encodings["gzip"] > 0  # Flask-Compress would take `q=0` for a yes.
