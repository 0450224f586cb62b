"""The `bgrules` command."""

from dataclasses import replace

import click

from bgrules.settings import Settings, SettingsError, parse_setting
from bgrules.version import __version__

# Each command imports what it needs when it runs: `serve` must not load the application before
# its workers start, and the others need no server.


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """A referee for backgammon."""


@main.command()
@click.option("--bind", metavar="HOST:PORT", help="Where to listen.  [default: 127.0.0.1:8000]")
@click.option("--workers", metavar="N", help="Worker processes.  [default: one a usable core]")
def serve(**flags: str | None) -> None:
    """Serve the HTTP API. Settings also come from BGRULES_* variables."""
    from bgrules import server

    try:
        given = {
            name: parse_setting(name, text, source=f"--{name}")
            for name, text in flags.items()
            if text is not None
        }
        settings = replace(Settings.from_environment(), **given)
    except SettingsError as error:
        raise click.UsageError(str(error)) from None
    server.serve(settings)


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def replay(files: tuple[str, ...]) -> None:
    """Check recorded games: tables, .mat, .txt or JSON files, or - for standard input.

    Prints FILE:LINE: MESSAGE for each fault. Exits with 1 if there are faults, and with 2 if a
    file cannot be read.
    """
    from bgrules.replay_command import check_files

    raise SystemExit(check_files(files))
