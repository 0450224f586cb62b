"""The `bgrules` command, with one module for each subcommand."""

from importlib import import_module
from typing import Final

import click

from bgrules.version import __version__

_COMMANDS: Final = ["serve", "replay"]


class _LazyGroup(click.Group):
    """Imports only the command that runs: the server's master must not load the application."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """A referee for backgammon."""
