"""What reads the pickles of releases 1.1.0 and 1.2.0. Importing this module puts it in place.

Both pickled a dataclass as the list of its fields, a position as its JSON, and a move as a call
with its position and steps.

- 1.1.0 named each class by its module, and put the internal record inside a `Replay`. So the
  classes that tests/release/1.1.0/values.pickle names must stay to be found, with their fields.
- 1.2.0 named each class as `bgrules.Name`, and pickled a `Replay` as its JSON without positions.

Later pickles are read by `values.py`, and need nothing here.
"""

from typing import Any

from bgrules.documents import Json
from bgrules.documents.files import read_saved
from bgrules.documents.render_record import render_turn
from bgrules.library import move
from bgrules.library.engines import Comparison
from bgrules.library.games import NewGame
from bgrules.library.outcomes import Graph, Node, Outcome
from bgrules.library.replays import Game, Replay, Turn, public_replay
from bgrules.library.results import frozen_json
from bgrules.library.stream import Stream
from bgrules.operations.records import replay_record
from bgrules.records import record
from bgrules.records.record import Findings, RecordedTurn
from bgrules.rules import position as core
from bgrules.rules.match import Match
from bgrules.rules.options import Rules
from bgrules.rules.scoring import Result


def _from_fields(value: Any, state: list[Any] | Json | tuple[None, Json]) -> None:
    """Through `__init__`, so that a field which was added since takes its default."""
    if isinstance(state, list):
        value.__init__(*state)
    else:
        value.__init__(**(state[1] if isinstance(state, tuple) else state))


def _outcome(outcome: Outcome, state: list[Any]) -> None:
    """Its last field was the record's turn, in 1.2.0 as a plain tuple without its position."""
    *fields, turn = state
    recorded = turn and render_turn(RecordedTurn(*turn)._replace(position=fields[0]._state))
    _from_fields(outcome, [*fields, frozen_json(recorded)])


def _replay(replay: Replay, state: list[Any] | Json) -> None:
    if isinstance(state, list):
        replayed = state[-1]
    else:
        replayed = replay_record(read_saved(state))
        replayed.format = state["format"]
        replayed.findings = Findings(list(state["faults"]), list(state["warnings"]))
    vars(replay).update(vars(public_replay(replayed)))


_READERS: dict[Any, Any] = {
    **dict.fromkeys((Comparison, Game, Graph, Match, NewGame, Node, Result), _from_fields),
    **dict.fromkeys((Rules, Stream, Turn, core.Position, core.Cube, core.Ending), _from_fields),
    core.ResignationOffer: _from_fields,
    Outcome: _outcome,
    Replay: _replay,
}
for _kind, _reader in _READERS.items():
    _kind.__setstate__ = _reader
vars(move)["_unpickled_move"] = move.Move  # The call of 1.1.0.
vars(record)["Game"] = record.RecordedGame  # Its name in 1.1.0.
