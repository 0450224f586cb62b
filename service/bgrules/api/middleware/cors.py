"""CORS for a service without credentials.

Flask-CORS would serve too, but costs about a tenth of a typical request's time.
"""

from collections.abc import Collection

from flask import Response, request

from bgrules.api.middleware.tracing import REQUEST_ID


def allow_origins(origins: Collection[str], response: Response) -> Response:
    """Let pages from `origins`, or with `*` from anywhere, read the response."""
    headers, origin = response.headers, "*"
    if origin not in origins:
        response.vary.add("Origin")
        origin = request.headers.get("Origin", "")
        if origin not in origins:
            return response
    headers.add("Access-Control-Allow-Origin", origin)
    headers.add("Access-Control-Expose-Headers", f"ETag, Retry-After, {REQUEST_ID}")
    if request.method == "OPTIONS":
        # No header can do harm here, so a preflight is granted whichever it asks for.
        asked = request.headers.get("Access-Control-Request-Headers", "*")
        headers.add("Access-Control-Allow-Headers", asked if asked.isprintable() else "*")
        headers.add("Access-Control-Allow-Methods", "GET, HEAD, POST")
        headers.add("Access-Control-Max-Age", "86400")
    return response
