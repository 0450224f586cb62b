"""The `bgrules` command, with one module for each subcommand."""

import gc
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from io import StringIO, TextIOWrapper
from typing import Any, Final

import click

from bgrules.cli.status import INTERRUPTED, TROUBLE, Trouble
from bgrules.formats.text import printable
from bgrules.version import BUILD, __version__

_COMMANDS: Final = ["serve", "replay", "positions", "convert", "grade", "cases"]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Imports only the command that runs, so that each starts quickly."""
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """A closed pipe, an interrupt or a crash would exit with 1, and here 1 is a verdict."""
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        gc.freeze()  # Or the collector goes through all that was imported, last of all at exit.
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise SystemExit(INTERRUPTED) from None
        except OSError as error:
            if not isinstance(error, BrokenPipeError):
                name = printable(str(error.filename or "the output"))
                with suppress(OSError):
                    click.echo(f"Error: Cannot write {name}: {error.strerror}.", err=True)
            # Python would flush both once more at exit, and fail again.
            sys.stdout = sys.stderr = StringIO()
            raise SystemExit(TROUBLE) from None
        except MemoryError:
            raise Trouble("There is not enough memory.") from None
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception:
            traceback.print_exc()
            raise SystemExit(TROUBLE) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(f"{__version__}, {BUILD}")
def main() -> None:
    """A referee for backgammon."""
