"""`bgrules serve`: run the HTTP service."""

import sys
from dataclasses import replace

import click

from bgrules.settings import Settings, SettingsError, parse_setting


@click.command()
@click.option("--bind", metavar="HOST:PORT", help="Where to listen.  [default: 127.0.0.1:8000]")
@click.option("--workers", metavar="N", help="Worker processes.  [default: one a usable core]")
def serve(**flags: str | None) -> None:
    """Serve the HTTP API, on Linux or macOS. Settings also come from BGRULES_* variables."""
    if sys.platform == "win32":
        raise click.ClickException(
            "bgrules serve needs Linux or macOS. On Windows, use WSL or the container image. "
            "The other commands and the library work as they are."
        )
    # gunicorn cannot even be imported on Windows.
    from bgrules.server import launcher

    try:
        given = {
            name: parse_setting(name, text, source=f"--{name}")
            for name, text in flags.items()
            if text is not None
        }
        settings = replace(Settings.from_environment(), **given)
    except SettingsError as error:
        raise click.UsageError(str(error)) from None
    launcher.serve(settings)
