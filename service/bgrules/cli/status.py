"""The exit statuses that the commands share."""

from typing import Final

import click

AT_FAULT: Final = 1
"""The record has faults, or the engine disagrees. Nothing else may exit with this."""
TROUBLE: Final = 2
"""There is no verdict."""
INTERRUPTED: Final = 130


class Trouble(click.ClickException):
    exit_code = TROUBLE
