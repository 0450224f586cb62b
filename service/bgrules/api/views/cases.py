"""Hard cases for testing an engine."""

from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.long_answers import long_response
from bgrules.api.long_work import hand_over_if
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, cacheable
from bgrules.documents.engine_operations import list_cases
from bgrules.documents.schemas.engines import CasesRequest

blueprint = Blueprint("cases", __name__)

_REQUEST: Final = CasesRequest()


@blueprint.get("/v1/cases")
def cases() -> Response:
    loaded = load_query(_REQUEST, request.args)
    hand_over_if(True)
    return cacheable(long_response({"cases": list_cases(**loaded)}), A_DAY)
