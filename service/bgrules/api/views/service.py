"""The service about itself: its health and its contract."""

from flask import Blueprint, Response, request

from bgrules.api.contract import contract, contract_yaml
from bgrules.api.responses import REVALIDATE, JsonResponse, cacheable
from bgrules.version import __version__

blueprint = Blueprint("service", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    return JsonResponse({"status": "ok", "version": __version__})


@blueprint.get("/openapi.yaml")
def openapi_yaml() -> Response:
    types = ["application/yaml", "text/yaml"]
    media_type = request.accept_mimetypes.best_match(types, default=types[0])
    response = Response(contract_yaml(), mimetype=media_type, headers={"Vary": "Accept"})
    return cacheable(response, REVALIDATE)


@blueprint.get("/openapi.json")
def openapi_json() -> Response:
    return cacheable(JsonResponse(contract()), REVALIDATE)
