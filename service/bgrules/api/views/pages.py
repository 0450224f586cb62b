"""The playground and the reference page, with the files that they load."""

from importlib.resources import files
from typing import Final

from flask import Blueprint, Response, abort

from bgrules.api.long_work import SHORT_FILE, hand_over_if
from bgrules.api.responses import A_DAY, REVALIDATE, cacheable

blueprint = Blueprint("pages", __name__)

_WEB: Final = files("bgrules") / "web"
_SWAGGER_UI: Final = files("flask_swagger_ui") / "dist"
_TYPES: Final = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_ASSETS: Final = {
    file.name: file.read_bytes()
    for file in (
        *_WEB.iterdir(),
        _SWAGGER_UI / "swagger-ui-bundle.js",
        _SWAGGER_UI / "swagger-ui.css",
    )
    if file.name.rpartition(".")[2] in _TYPES
}
_PAGES: Final = {name: (_WEB / f"{name}.html").read_bytes() for name in ("playground", "reference")}
"""Like the assets, read once: an upgrade may replace the files under a running server."""
_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.get("/")
def playground() -> Response:
    return _page("playground")


@blueprint.get("/docs")
def reference() -> Response:
    return _page("reference")


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    if name not in _ASSETS:
        abort(404)
    content = _ASSETS[name]
    hand_over_if(len(content) > SHORT_FILE)
    media_type = _TYPES[name.rpartition(".")[2]]
    # Chromium would otherwise ask for the icon whenever the address changes: at every step.
    freshness = A_DAY if name == "icon.svg" else REVALIDATE
    return cacheable(Response(content, mimetype=media_type), freshness)


def _page(name: str) -> Response:
    headers = {"Content-Security-Policy": _POLICY}
    page = Response(_PAGES[name], mimetype="text/html", headers=headers)
    return cacheable(page, REVALIDATE)
