"""The contract's JSON: schemas load it as typed requests, and renderers write the outcomes."""

from typing import Any

Json = dict[str, Any]
