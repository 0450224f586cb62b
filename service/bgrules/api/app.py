"""The application factory."""

import re
from functools import partial

from flask import Flask, Response, request
from flask_cors import CORS
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from bgrules.api.contract import contract
from bgrules.api.hosting import IS_JOB
from bgrules.api.long_work import Application, JobResponse
from bgrules.api.middleware.compression import compress
from bgrules.api.middleware.failures import answer_failure, raise_the_servers_failure
from bgrules.api.middleware.guard import Guard
from bgrules.api.middleware.metrics import Metrics
from bgrules.api.middleware.tracing import REQUEST_ID, Tracer, trace
from bgrules.api.views import (
    batch,
    cases,
    diagram,
    games,
    matches,
    pages,
    positions,
    records,
    service,
)
from bgrules.records.readers.source import load_detector
from bgrules.settings import Settings


def build_app(settings: Settings) -> Flask:
    app, metrics = Application("bgrules", static_folder=None), Metrics()
    # Both now: an upgrade may replace their files under a running server.
    contract()
    load_detector()
    app.url_map.merge_slashes = False
    for views in (matches, positions, games, records, diagram, cases, batch, service, pages):
        app.register_blueprint(views.blueprint)
    app.add_url_rule(
        "/metrics",
        "metrics",
        lambda: Response(metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4),
    )
    app.register_error_handler(Exception, partial(answer_failure, metrics))
    tracer = Tracer(metrics)
    guard = Guard(app, metrics) if settings.validate_responses else None

    is_open = "*" in settings.cors_origins
    if settings.cors_origins:  # Before `finish`, so that it runs after it.
        CORS(
            app,
            origins="*" if is_open else [f"{re.escape(each)}$" for each in settings.cors_origins],
            send_wildcard=is_open,
            methods=["GET", "HEAD", "POST"],
            expose_headers=["ETag", "Record-Charset", "Retry-After", REQUEST_ID],
            max_age=86400,
            vary_header=False,
        )

    @app.before_request
    def begin() -> None:
        tracer.begin()
        raise_the_servers_failure()

    @app.after_request
    def finish(response: Response) -> Response:
        """Whoever makes an answer checks and compresses it. Whoever sends it does the rest."""
        current = trace()
        if not isinstance(response, JobResponse):
            response = compress(guard.check_response(current, response) if guard else response)
        if IS_JOB in request.environ:
            return response
        if settings.cors_origins and not is_open:
            response.vary.add("Origin")  # A cache must keep even a refused origin's answer apart.
        if current.method == "POST":  # Any of them may hold a stream's dice.
            response.headers.add("Cache-Control", "no-store")
        response.headers.add("X-Content-Type-Options", "nosniff")
        return tracer.finish(current, response)

    return app
