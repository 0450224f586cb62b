"""The application factory."""

from functools import partial

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from bgrules.api.contract import contract
from bgrules.api.hosting import IS_JOB
from bgrules.api.long_work import Application, JobResponse
from bgrules.api.middleware.compression import compress
from bgrules.api.middleware.cors import allow_origins
from bgrules.api.middleware.failures import answer_failure, raise_the_servers_failure
from bgrules.api.middleware.guard import Guard
from bgrules.api.middleware.metrics import Metrics
from bgrules.api.middleware.tracing import Tracer
from bgrules.api.views import batch, cases, diagram, games, pages, positions, records, service
from bgrules.settings import Settings


def build_app(settings: Settings) -> Flask:
    app, metrics = Application("bgrules", static_folder=None), Metrics()
    contract()  # Read now: an upgrade may replace the file under a running server.
    app.url_map.merge_slashes = False
    for views in (positions, games, records, diagram, cases, batch, service, pages):
        app.register_blueprint(views.blueprint)
    app.add_url_rule(
        "/metrics",
        "metrics",
        lambda: Response(metrics.text(), content_type=CONTENT_TYPE_PLAIN_0_0_4),
    )
    app.register_error_handler(Exception, partial(answer_failure, metrics))
    tracer = Tracer(metrics)
    guard = Guard(app, metrics) if settings.validate_responses else None

    @app.before_request
    def begin() -> None:
        tracer.begin()
        raise_the_servers_failure()

    @app.after_request
    def finish(response: Response) -> Response:
        """Whoever makes an answer checks and compresses it. Whoever sends it does the rest."""
        if not isinstance(response, JobResponse):
            response = compress(guard.check_response(response) if guard else response)
        if IS_JOB in request.environ:
            return response
        if settings.cors_origins:
            allow_origins(settings.cors_origins, response)
        response.headers.add("X-Content-Type-Options", "nosniff")
        return tracer.finish(response)

    return app
