"""JSON responses, problems and caching."""

import hashlib
from typing import Final

import orjson
from flask import Response, request

from bgrules.api.problems import PROBLEM_TYPE, Problem
from bgrules.documents import Json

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
        self._document = document

    def take_document(self) -> Json:
        """Only once: a document takes several times the memory of its encoding."""
        document = self._document
        del self._document
        return document


def problem_response(problem: Problem) -> JsonResponse:
    response = JsonResponse(problem.document, problem.status, PROBLEM_TYPE)
    response.headers.update(problem.headers)
    return response


def cacheable(response: Response, cache_control: str) -> Response:
    """Give the response an ETag, and make it a 304 if the caller has it already."""
    etag = hashlib.blake2b(response.get_data(), digest_size=16).hexdigest()
    response.set_etag(etag)
    response.headers["Cache-Control"] = cache_control
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response
