"""Run the application under gunicorn."""

import gc
import logging
import os
import shutil
import tempfile
from typing import TYPE_CHECKING, Any, Final

from gunicorn import glogging
from gunicorn.app.base import BaseApplication

import bgrules
from bgrules.server.logs import flush_log, logging_config
from bgrules.settings import Settings
from bgrules.version import BUILD, IS_COMPILED, __version__

if TYPE_CHECKING:
    from flask import Flask

_METRICS_DIRECTORY: Final = "PROMETHEUS_MULTIPROC_DIR"


class Logger(glogging.Logger):  # type: ignore[misc]
    def access(self, *_: object) -> None:
        """The application logs each request itself, with its id."""


def _log_the_build(_: object) -> None:
    fields = {"version": __version__, "compiled": IS_COMPILED}
    logging.getLogger("bgrules").info(
        "bgrules %s, %s", __version__, BUILD, extra={"fields": fields}
    )


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        super().__init__()

    def load_config(self) -> None:
        options: dict[str, Any] = {
            "bind": self.settings.bind,
            "workers": self.settings.workers,
            "worker_class": "bgrules.server.worker.Worker",
            # Every process is a fork of this one, so all run one release whatever is installed.
            "preload_app": True,
            "graceful_timeout": 20,
            "forwarded_allow_ips": "",  # Nothing here reads those headers, so trust no sender.
            "limit_request_line": 8190,
            "logger_class": "bgrules.server.launcher.Logger",
            "logconfig_dict": logging_config(self.settings.log_level),
            "control_socket_disable": True,
            "proc_name": "bgrules",
            "http_parser": "python",  # The other one needs a C compiler to install.
            "on_starting": _log_the_build,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        app = bgrules.create_app(self.settings)
        # An answer is thousands of short-lived containers without cycles. Collecting less often,
        # and never looking at what start-up built, saves scanning them again and again.
        gc.freeze()
        gc.set_threshold(50_000)
        logging.captureWarnings(True)
        return app


def serve(settings: Settings) -> None:
    """Serve until a signal ends the process."""
    # gunicorn notes the environment now, and starts an upgrade (SIGUSR2) in it. The new master
    # must not inherit a folder that this one will delete.
    master, server = os.getpid(), _Server(settings)
    own_directory = None
    if _METRICS_DIRECTORY not in os.environ:
        own_directory = os.environ[_METRICS_DIRECTORY] = tempfile.mkdtemp(prefix="bgrules-")
    try:
        server.run()
    except SystemExit as leaving:
        # Workers are forks of this process, and leave through here too. They skip Python's own
        # clean-up, in which `logging` calls parts of gevent that are already gone.
        if os.getpid() != master:
            flush_log()
            os._exit(int(leaving.code or 0))
        raise
    finally:
        flush_log()
        if own_directory and os.getpid() == master:
            shutil.rmtree(own_directory, ignore_errors=True)
