"""Bytes in and bytes out: request bodies, query strings and responses."""

import codecs
import hashlib
from typing import Final

import orjson
from flask import Response, request

from bgrules.api.problems import PROBLEM_TYPE, Json, Problem, http_problem
from bgrules.api.strict_json import BrokenJson, loads

LARGEST_BODY: Final = 512 * 1024
JSON_TYPE: Final = "application/json"
A_DAY: Final = "public, max-age=86400"
REVALIDATE: Final = "no-cache"


class JsonResponse(Response):
    """Keeps its document, so that the contract check need not parse it again."""

    def __init__(
        self,
        document: Json,
        status: int = 200,
        content_type: str = JSON_TYPE,
        encoded: bytes | None = None,
    ) -> None:
        super().__init__(encoded or orjson.dumps(document), status, content_type=content_type)
        self.document = document


def problem_response(problem: Problem) -> JsonResponse:
    return JsonResponse(problem.document, problem.status, PROBLEM_TYPE)


def cacheable(response: Response, cache_control: str) -> Response:
    """Give the response an ETag, and make it a 304 if the caller has it already."""
    etag = hashlib.blake2b(response.get_data(), digest_size=16).hexdigest()
    response.set_etag(etag)
    response.headers["Cache-Control"] = cache_control
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response


def read_body() -> bytes:
    """The body of a POST, of which no more than the limit is ever read."""
    if request.query_string:
        detail = "This operation takes no query parameters: put every field in the body."
        raise Problem(400, "invalid_request", detail)
    if (request.content_length or 0) <= LARGEST_BODY:
        # A chunked body states no length. One byte more than the limit shows it too large.
        request.max_content_length = LARGEST_BODY + 1
        try:
            body = request.stream.read()
        except Exception as error:  # Each WSGI server has its own for a broken transfer.
            raise http_problem(400, "The body is cut short or wrongly chunked.") from error
        if len(body) <= LARGEST_BODY:
            return body
    raise http_problem(413, f"The body is larger than {LARGEST_BODY // 1024} KiB.")


def parse_json(body: bytes) -> object:
    """JSON in UTF-8, or in whichever encoding its byte order mark names."""
    try:
        if body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            body = body.decode("utf-16").encode()
        return loads(body.removeprefix(codecs.BOM_UTF8))
    except (BrokenJson, UnicodeDecodeError) as error:
        cause = error if body else "it is empty"
        raise Problem(400, "malformed_json", f"Cannot read the body as JSON: {cause}.") from None


def read_json(*, optional: bool = False) -> object:
    """The body as JSON, whatever its Content-Type says."""
    body = read_body()
    return {} if optional and not body else parse_json(body)
