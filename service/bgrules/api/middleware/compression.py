"""gzip for large answers, where the caller accepts it."""

import gzip
from typing import Final

from flask import Response, request

_SMALLEST: Final = 4096
"""deploy/nginx.conf has the same size, and relies on the `Vary` that is set here."""


def compress(response: Response) -> Response:
    if response.status_code >= 400 or len(response.get_data()) < _SMALLEST:
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] > 0:
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
        if response.status_code != 304:
            response.set_data(gzip.compress(response.get_data(), compresslevel=4, mtime=0))
            response.content_encoding = "gzip"
    return response
