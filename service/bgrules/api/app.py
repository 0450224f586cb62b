"""The application factory."""

from collections.abc import Callable
from functools import partial

from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from bgrules.api.middleware.compression import Compression
from bgrules.api.middleware.cors import allow_origins
from bgrules.api.middleware.failures import answer_failure, raise_the_servers_failure
from bgrules.api.middleware.guard import Guard
from bgrules.api.middleware.metrics import Metrics
from bgrules.api.middleware.tracing import Tracer
from bgrules.api.views import batch, cases, diagram, games, pages, positions, records, service
from bgrules.pacing import end_stage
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

    tracer = Tracer(metrics)
    app.register_error_handler(Exception, partial(answer_failure, metrics))

    # A response passes these in order, so the guard's 500 gets the others' headers.
    steps: list[Callable[[Response], Response]] = [
        *([Guard(app, metrics).check_response] if settings.validate_responses else []),
        _end_stage,
        *([partial(allow_origins, settings.cors_origins)] if settings.cors_origins else []),
        _forbid_sniffing,
        Compression(app).compress,
        tracer.finish,
        _end_stage,
    ]

    @app.before_request
    def begin() -> None:
        tracer.begin()
        raise_the_servers_failure()

    @app.after_request
    def finish(response: Response) -> Response:
        for step in steps:
            response = step(response)
        return response

    return app


def _end_stage(response: Response) -> Response:
    end_stage()
    return response


def _forbid_sniffing(response: Response) -> Response:
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response
