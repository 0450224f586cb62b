"""Hard cases for testing an engine."""

from typing import Final

from flask import Blueprint, Response, request

from bgrules.api.long_answers import long_response
from bgrules.api.long_work import hand_over_if
from bgrules.api.query import load_query
from bgrules.api.responses import A_DAY, cacheable
from bgrules.documents.render_engines import render_case
from bgrules.documents.schemas.engines import CasesSchema
from bgrules.operations.engines import list_cases

blueprint = Blueprint("cases", __name__)

_SCHEMA: Final = CasesSchema()


@blueprint.get("/v1/cases")
def cases() -> Response:
    asked = load_query(_SCHEMA, request.args)
    hand_over_if(True)
    rendered = (render_case(case, asked.convention) for case in list_cases(asked))
    return cacheable(long_response({"cases": rendered}), A_DAY)
