"""A request's body: whole, within its limit, inflated and parsed."""

import gzip
import zlib
from io import BytesIO
from typing import Final

import webencodings
from flask import g, request

from bgrules.api.hosting import Overloaded
from bgrules.api.long_work import SHORT_BODY, hand_over_if
from bgrules.api.problems import Problem, http_problem
from bgrules.documents.errors import MalformedJson
from bgrules.documents.strict_json import loads
from bgrules.records.readers.source import UnknownCharset, encoding_named

LARGEST_BODY: Final = 512 * 1024


def read_body(limit: int = LARGEST_BODY, *, short: int = SHORT_BODY) -> bytes:
    """The body of a POST, of which no more than the limit is ever read or inflated.

    One of over `short` bytes, before or after inflating, is long work.
    """
    if request.query_string:
        detail = "This operation takes no query parameters: put every field in the body."
        raise Problem(400, "invalid_request", detail)
    is_gzipped, length = _is_gzipped(), request.content_length or 0
    body = g.body = _received(length, limit) if length <= limit else b""
    if is_gzipped and 0 < len(body) <= limit:
        hand_over_if(len(body) > short)
        body = _inflated(body, limit)
    if max(length, len(body)) > limit:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise http_problem(413, f"The body is larger than {size}.")
    hand_over_if(len(body) > short)
    return body


def read_json(*, optional: bool = False, short: int = SHORT_BODY) -> object:
    """The body as JSON, whatever its Content-Type says."""
    body = read_body(short=short)
    return {} if optional and not body else parse_json(body, declared_charset())


def declared_charset() -> str | None:
    is_declared = ";" in request.environ.get("CONTENT_TYPE", "")
    try:
        return encoding_named(request.mimetype_params.get("charset")) if is_declared else None
    except UnknownCharset as error:
        raise http_problem(415, error.message) from None


def parse_json(body: bytes, charset: str | None = None) -> object:
    """JSON in the encoding of its byte order mark, else in `charset`, else in UTF-8."""
    if not body:
        raise MalformedJson("it is empty")
    try:
        text, _ = webencodings.decode(body, charset or webencodings.UTF8, errors="strict")
    except UnicodeError as error:
        raise MalformedJson(str(error)) from None
    return loads(text)


def _is_gzipped() -> bool:
    """Some clients put a charset here, which compresses nothing."""
    if not (header := request.environ.get("HTTP_CONTENT_ENCODING")):
        return False
    stated = header.lower().replace(",", " ").split()
    codings = [word for word in stated if word != "identity" and not webencodings.lookup(word)]
    if codings not in ([], ["gzip"], ["x-gzip"]):
        detail = "A body can be compressed with gzip, once, and in no other way."
        raise http_problem(415, detail, {"Accept-Encoding": "gzip"})
    return bool(codings)


def _received(length: int, limit: int) -> bytes:
    # A chunked body states no length. One byte more than the limit shows it too large.
    request.max_content_length = limit + 1
    try:
        body = request.stream.read()
    except Overloaded:
        raise
    except Exception as error:  # Each WSGI server has its own for a broken transfer.
        if isinstance(error.__context__ or error, TimeoutError):
            raise http_problem(408, "The body did not arrive in time.") from error
        raise http_problem(400, "The body is cut short or wrongly chunked.") from error
    if len(body) < length:
        raise http_problem(400, f"The body is cut short: {len(body)} of {length} bytes arrived.")
    return body


def _inflated(body: bytes, limit: int) -> bytes:
    try:
        return gzip.GzipFile(fileobj=BytesIO(body)).read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise http_problem(
            400, "The body is marked as gzip, but is damaged or cut short."
        ) from None
