"""Any public value as JSON, and back. That JSON is also what a pickle or a copy is made from.

Fields go by name, so one that a later release adds takes its default.
"""

import copyreg
import dataclasses
from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from marshmallow import ValidationError

from bgrules.documents import Json, render
from bgrules.documents.read_replay import read_replay
from bgrules.documents.schemas.base import invalid_input
from bgrules.errors import Error
from bgrules.formats.errors import Unreadable
from bgrules.grading.compare import IllegalBoard
from bgrules.library.arguments import as_json
from bgrules.library.engines import Comparison
from bgrules.library.frame import Frame, frame_argument
from bgrules.library.games import NewGame
from bgrules.library.matches import MatchUpdate
from bgrules.library.move import Move
from bgrules.library.outcomes import Edge, Graph, Node, Outcome
from bgrules.library.position import Position
from bgrules.library.replays import Game, Replay, Turn, public_replay
from bgrules.library.results import frozen_json, thawed_json
from bgrules.library.stream import Stream, stream_as_json
from bgrules.records.record import StatedResult
from bgrules.records.transcript import Finding, Names
from bgrules.rules.actions import Awaiting
from bgrules.rules.cube import CubeStatus
from bgrules.rules.errors import Facts, IllegalAction
from bgrules.rules.match import Match, Score
from bgrules.rules.opening import OpeningRoll
from bgrules.rules.options import Rules
from bgrules.rules.position import Cube, ResignationOffer
from bgrules.rules.scoring import Result
from bgrules.rules.steps import Step
from bgrules.settings import Settings, SettingsError

_TYPE: Final = "$type"


class _Form(NamedTuple):
    write: Callable[[Any], Json]
    read: Callable[[Json], Any]


def to_json(value: object) -> Any:
    """Any value of the library as JSON, which `from_json` reads in every later release."""
    for kind in type(value).__mro__:
        if kind in _FORMS:
            return {_TYPE: kind.__name__, **_FORMS[kind].write(value)}
    return [*map(to_json, value)] if isinstance(value, tuple | list) else value


def read_value(document: object) -> Any:
    if isinstance(document, list):
        return tuple(map(read_value, document))
    if not isinstance(document, dict) or _TYPE not in document:
        return document
    fields = dict(document)
    try:
        return _READERS[fields.pop(_TYPE)](fields)
    except (AttributeError, KeyError, TypeError, ValidationError) as error:
        raise invalid_input({"document": "Must be as `to_json` has written it."}) from error


def _by_field(kind: Any) -> _Form:
    names = getattr(kind, "_fields", None) or [each.name for each in dataclasses.fields(kind)]
    own_names = {name.lstrip("_"): name for name in names}

    def write(value: object) -> Json:
        parts = {name: getattr(value, own) for name, own in own_names.items()}
        return {n: thawed_json(p) if isinstance(p, bytes) else to_json(p) for n, p in parts.items()}

    def read(document: Json) -> object:
        return kind(
            **{
                own_names[name]: frozen_json(part) if name in _KEPT_AS_JSON else read_value(part)
                for name, part in document.items()
            }
        )

    return _Form(write, read)


def _error(kind: type[Error]) -> _Form:
    def read(document: Json) -> Error:
        error = kind.__new__(kind, document["message"])
        for name, part in document.items():
            setattr(error, name, part if name == "__notes__" else read_value(part))
        return error

    return _Form(lambda error: {name: to_json(part) for name, part in vars(error).items()}, read)


def _replay_as_json(replay: Replay) -> Json:
    answer = replay.to_json()
    for shown, game in zip(answer["record"]["games"], replay._record.games, strict=True):
        for shown_turn, turn in zip(shown["turns"], game.turns, strict=True):
            shown_turn["line"] = turn.line
            if turn.steps is not None:
                shown_turn["steps"] = [*map(render.step_in_any_numbers, turn.steps)]
    return answer


_KEPT_AS_JSON: Final = ("recorded", "fixed", "view")
_PLAIN: Final = (
    *(Awaiting, Comparison, Cube, CubeStatus, Edge, Facts, Finding, Game, IllegalBoard),
    *(Names, NewGame, Node, OpeningRoll, Outcome, ResignationOffer, Result, Rules, Score),
    *(MatchUpdate, Settings, StatedResult, Step, Turn),
)
_FORMS: Final[dict[type, _Form]] = {
    **{kind: _by_field(kind) for kind in _PLAIN},
    **{kind: _error(kind) for kind in (Error, IllegalAction, Unreadable)},
    SettingsError: _Form(lambda it: {"message": str(it)}, lambda it: SettingsError(it["message"])),
    Match: _Form(as_json, lambda it: Match(**{**it, "score": Score(**it["score"])})),
    Position: _Form(Position.to_json, Position.from_json),
    Stream: _Form(stream_as_json, lambda it: Stream(**it)),
    Replay: _Form(_replay_as_json, lambda it: public_replay(read_replay(it))),
    Frame: _Form(lambda it: frame_argument(it).fields, lambda it: Frame(**it)),
    Move: _Form(
        lambda it: {
            "before": it._before.to_json(),
            "steps": [*map(render.step_in_any_numbers, it.steps)],
        },
        lambda it: Move(Position.from_json(it["before"]), it["steps"]),
    ),
    Graph: _Form(
        lambda it: {"position": it.nodes[0]._so_far._before.to_json(), "dice": to_json(it.dice)},
        lambda it: Position.from_json(it["position"]).graph(it["dice"]),
    ),
}
_READERS: Final = {kind.__name__: form.read for kind, form in _FORMS.items()}


def pickle_through(load: Callable[[Any], Any]) -> None:
    """Have every value pickled as its JSON and `load`, which is then all that a pickle names."""
    for kind in (*_FORMS, *_subclasses(Error)):
        copyreg.pickle(kind, lambda value: (load, (to_json(value),)))


def _subclasses(kind: type[Error]) -> Iterator[type]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
