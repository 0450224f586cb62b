"""The application, in a process that does nothing else: a worker or a job process."""

import gc
import logging
from typing import TYPE_CHECKING

import bgrules
from bgrules.settings import Settings

if TYPE_CHECKING:
    from flask import Flask


def load_application(settings: Settings) -> "Flask":
    app = bgrules.create_app(settings)
    # An answer is thousands of short-lived containers without cycles. Collecting less often, and
    # never looking at what start-up built, saves scanning them again and again.
    gc.freeze()
    gc.set_threshold(50_000)
    logging.captureWarnings(True)
    return app
