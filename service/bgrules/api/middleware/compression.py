"""gzip for large answers, where the caller accepts it."""

from typing import Final

from flask import Flask, Response, request
from flask_compress import Compress

_SMALLEST: Final = 4096
_TYPES: Final = [
    *("application/json", "application/yaml", "image/svg+xml"),
    *("text/css", "text/html", "text/javascript", "text/plain", "text/yaml"),
]


def compress_large_answers(app: Flask) -> None:
    app.config.update(
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_LEVEL=4,
        COMPRESS_MIMETYPES=_TYPES,
        COMPRESS_REGISTER=False,
    )
    extension = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        if (response.content_length or 0) < _SMALLEST:
            return response
        response.vary.add("Accept-Encoding")
        return extension.after_request(response) if _reads_gzip() else response


def _reads_gzip() -> bool:
    # In process, Schemathesis sends `Accept-Encoding: gzip` and then cannot read it.
    if "X-Schemathesis-TestCaseId" in request.headers and "SERVER_SOFTWARE" not in request.environ:
        return False
    return request.accept_encodings["gzip"] > 0  # Flask-Compress would take `q=0` for a yes.
