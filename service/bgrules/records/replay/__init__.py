"""Judge a transcript by the rules.

`session` carries the score from game to game, `entries` works out what each entry stands for,
`umpire` plays it, `ending` settles the result, and `as_written` carries on past a fault.
"""

from bgrules.records.replay.session import replay

__all__ = ["replay"]
