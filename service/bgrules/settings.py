"""What an operator can configure, and how it is read from the environment."""

import difflib
import math
import os
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

_PREFIX: Final = "BGRULES_"
_MOST_WORKERS: Final = 1024
_LOG_LEVELS: Final = ("debug", "info", "warning", "error", "critical")
_HOST: Final = r"(?:[A-Za-z0-9_.-]+|\[[0-9A-Fa-f:.]+\])"
_CGROUPS: Final = Path("/sys/fs/cgroup")
_CPU_QUOTAS: Final = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])
"""The files with a quota and its period, in version 2 and version 1. No quota is `max` or -1."""


class SettingsError(ValueError):
    """A setting that cannot be used. The message names it and says what is expected."""


def usable_cores() -> int:
    """The cores that this process may run on, or fewer under a container's CPU quota."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    for names in _CPU_QUOTAS:
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((_CGROUPS / n).read_text() for n in names).split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field is also the variable `BGRULES_<FIELD>`; docs/configuration.md describes them."""

    bind: str = "127.0.0.1:8000"
    workers: int = field(default_factory=usable_cores)
    validate_responses: bool = True
    cors_origins: tuple[str, ...] = ("*",)
    log_level: str = "info"
    client_timeout: float = 10
    job_timeout: float = 30
    keepalive: float = 100

    def __post_init__(self) -> None:
        """Check each value as its variable would be. Raises `SettingsError`."""
        for name in _PARSERS:
            value = getattr(self, name)
            if name == "cors_origins" and isinstance(value, Iterable | None):
                value = value if isinstance(value, str) else ",".join(map(str, value or ()))
            object.__setattr__(self, name, parse_setting(name, str(value), source=name))

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] | None = None) -> "Settings":
        """Raises `SettingsError` for a bad value or a misspelt name."""
        values = {}
        for variable, text in (os.environ if environment is None else environment).items():
            if not variable.startswith(_PREFIX):
                continue
            name = variable.removeprefix(_PREFIX).lower()
            if name in _PARSERS:
                values[name] = parse_setting(name, text, source=variable)
            elif similar := difflib.get_close_matches(name, _PARSERS, n=1, cutoff=0.75):
                meant = _PREFIX + similar[0].upper()
                raise SettingsError(f"{variable} is not a setting. Did you mean {meant}?")
            else:
                # Not fatal: Kubernetes and Docker links define such names for services.
                warnings.warn(f"{variable} is not a setting and is ignored.", stacklevel=2)
        return cls(**values)


def parse_setting(name: str, text: str, source: str) -> Any:
    """The value of one setting; `source` is the variable or flag that an error should name."""
    try:
        return _PARSERS[name](text.strip())
    except ValueError as expected:
        raise SettingsError(f"{source} is {text!r}, but must be {expected}.") from None


def _address(text: str) -> str:
    found = re.fullmatch(rf"{_HOST}:([0-9]{{1,5}})", text)
    if not found or int(found[1]) > 65535:
        raise ValueError("HOST:PORT, such as 127.0.0.1:8000")
    return text


def _workers(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text) or not 1 <= int(text) <= _MOST_WORKERS:
        raise ValueError(f"a whole number from 1 to {_MOST_WORKERS}")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", text) or not float(text):
        raise ValueError("a number of seconds above 0, such as 10")
    return float(text)


def _switch(text: str) -> bool:
    if text.lower() in ("1", "true", "yes", "on"):
        return True
    if text.lower() in ("0", "false", "no", "off"):
        return False
    raise ValueError("true or false")


def _origins(text: str) -> tuple[str, ...]:
    """As a browser sends them: in small letters, and without their scheme's own port."""
    origins = text.lower().replace(",", " ").split()
    well_formed = re.compile(rf"\*|null|[a-z][a-z0-9+.-]*://{_HOST}(:[0-9]{{1,5}})?").fullmatch
    if not all(map(well_formed, origins)):
        raise ValueError("*, nothing, or origins such as https://example.com, separated by commas")
    return tuple(re.sub(r"^(http:.*):80$|^(https:.*):443$", r"\1\2", each) for each in origins)


def _log_level(text: str) -> str:
    if text.lower() not in _LOG_LEVELS:
        raise ValueError("one of " + ", ".join(_LOG_LEVELS))
    return text.lower()


_PARSERS: Final[dict[str, Callable[[str], Any]]] = {
    "bind": _address,
    "workers": _workers,
    "validate_responses": _switch,
    "cors_origins": _origins,
    "log_level": _log_level,
    "client_timeout": _seconds,
    "job_timeout": _seconds,
    "keepalive": _seconds,
}
