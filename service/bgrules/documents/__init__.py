"""The JSON shapes of the contract: schemas that load them, and functions that render them."""

from typing import Any

Json = dict[str, Any]
