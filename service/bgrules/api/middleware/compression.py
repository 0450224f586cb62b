"""gzip for large answers, where the caller accepts it."""

from typing import Final

from flask import Flask, Response, request
from flask_compress import Compress

from bgrules.api.responses import not_modified_if_known

_SMALLEST: Final = 4096
"""deploy/nginx.conf has the same size, and relies on the `Vary` that is set here."""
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
            # It would also act on `If-Match`, which no operation has.
            COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        )
        self._extension = Compress(app)

    def compress(self, response: Response) -> Response:
        if len(response.get_data()) < _SMALLEST:
            return response
        response.headers["Vary"] = ", ".join([*response.headers.getlist("Vary"), "Accept-Encoding"])
        # Flask-Compress would take `q=0` for a yes.
        if "HTTP_ACCEPT_ENCODING" in request.environ and request.accept_encodings["gzip"] > 0:
            return not_modified_if_known(self._extension.after_request(response))
        return response
