"""The application factory."""

from functools import partial

from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from bgrules.api.middleware.compression import compress_large_answers
from bgrules.api.middleware.cors import allow_origins
from bgrules.api.middleware.failures import answer_failures
from bgrules.api.middleware.guard import Guard
from bgrules.api.middleware.metrics import Metrics
from bgrules.api.middleware.tracing import Tracer
from bgrules.api.views import batch, cases, diagram, games, pages, positions, records, service
from bgrules.settings import Settings


def build_app(settings: Settings) -> Flask:
    app, metrics = Flask("bgrules", static_folder=None), Metrics()
    app.url_map.merge_slashes = False
    for views in (positions, games, records, diagram, cases, batch, service, pages):
        app.register_blueprint(views.blueprint)
    app.add_url_rule(
        "/metrics",
        "metrics",
        lambda: Response(metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4),
    )

    # A response passes these from last to first, so the guard's 500 gets the others' headers.
    Tracer(app, metrics)
    answer_failures(app, metrics)
    compress_large_answers(app)
    app.after_request(_forbid_sniffing)
    if settings.cors_origins:
        app.after_request(partial(allow_origins, settings.cors_origins))
    if settings.validate_responses:
        Guard(app, metrics)
    return app


def _forbid_sniffing(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response
