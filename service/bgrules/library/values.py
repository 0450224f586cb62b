"""Any public value as JSON, and back. That JSON is also what a pickle or a copy is made from.

Fields go by name, so one that a later release adds takes its default.
"""

import copyreg
import dataclasses
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, NamedTuple

from marshmallow import ValidationError

from bgrules.documents import Json, render
from bgrules.documents.read_replay import read_replay
from bgrules.documents.schemas.base import invalid_input
from bgrules.documents.schemas.position import MatchSchema
from bgrules.errors import Error
from bgrules.formats.errors import Unreadable
from bgrules.grading.compare import IllegalBoard
from bgrules.library.arguments import as_json
from bgrules.library.checking import fits, is_sound
from bgrules.library.engines import Comparison
from bgrules.library.frame import Frame, frame_argument
from bgrules.library.games import NewGame
from bgrules.library.matches import MatchUpdate
from bgrules.library.move import Move
from bgrules.library.outcomes import Edge, Graph, Node, Outcome
from bgrules.library.position import Position
from bgrules.library.replays import Game, Replay, Turn, public_replay
from bgrules.library.results import as_plain_json, frozen_json, thawed_json
from bgrules.library.stream import Stream, stream_as_json
from bgrules.records.record import Audit, StatedResult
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


def to_json(value: object, *, secrets: bool = False) -> Any:
    """Any value of the library as JSON, which `from_json` reads in every later release.

    Raises `Error` for one that holds a stream, as an `Outcome` can, unless `secrets` is true.
    """
    document = _written(value)
    if secrets is not True and _has_stream(document):
        message = (
            "This value holds a stream's seed, which gives every roll away. To store it where no "
            "player can see it, give secrets=True. For players, write its parts without `stream`."
        )
        raise Error("holds_secret", message)
    return document


def read_value(document: object) -> Any:
    for each in document if isinstance(document, list) else [document]:
        if isinstance(each, dict) and _TYPE not in each:
            for field, call in _READ_BY.items():
                if each.keys() >= set(field):
                    raise invalid_input({"document": f"Is the API's JSON: read it with {call}."})
    try:
        return _read(document)
    except (*_DAMAGE, SettingsError) as error:
        raise invalid_input({"document": "Must be as `to_json` has written it."}) from error


def _written(value: object) -> Any:
    for kind in type(value).__mro__:
        if kind in _FORMS:
            return {_TYPE: kind.__name__, **_FORMS[kind].write(value)}
    if isinstance(value, Mapping):
        return {name: _written(part) for name, part in value.items()}
    return [*map(_written, value)] if isinstance(value, tuple | list) else value


def _has_stream(document: object) -> bool:
    if isinstance(document, dict):
        return document.get(_TYPE) == Stream.__name__ or any(map(_has_stream, document.values()))
    return isinstance(document, list) and any(map(_has_stream, document))


def _read(document: object) -> Any:
    if isinstance(document, list):
        return tuple(map(_read, document))
    if not isinstance(document, dict):
        _require(isinstance(document, str | int | float | None))
        return document
    if _TYPE not in document:
        return {name: _read(part) for name, part in document.items()}
    fields = dict(document)
    value = _READERS[fields.pop(_TYPE)](fields)
    _require(is_sound(value))
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _by_field(kind: Any) -> _Form:
    names = getattr(kind, "_fields", None) or [each.name for each in dataclasses.fields(kind)]
    own_names = {name.lstrip("_"): name for name in names}

    def write(value: object) -> Json:
        parts = {name: getattr(value, own) for name, own in own_names.items()}
        return {
            n: thawed_json(p) if isinstance(p, bytes) else _written(p) for n, p in parts.items()
        }

    def read(document: Json) -> object:
        return kind(**{own_names[n]: read_part(n, p) for n, p in as_plain_json(document).items()})

    def read_part(name: str, part: Any) -> object:
        if name not in _KEPT_AS_JSON:
            return _read(part)
        _require(isinstance(part, _KEPT_AS_JSON[name]))
        return frozen_json(part)

    return _Form(write, read)


def _error(kind: type[Error]) -> _Form:
    def read(document: Json) -> Error:
        error = kind.__new__(kind, document["message"])
        vars(error).update(_read(document))
        _require(all(fits(part, _OF_AN_ERROR[name]) for name, part in vars(error).items()))
        _require("code" in document)
        if "__notes__" in document:
            error.__notes__ = list(error.__notes__)
        return error

    return _Form(lambda error: _written(vars(error)), read)


def _read_replay(document: Json) -> Replay:
    replay = public_replay(read_replay(as_plain_json(document)))
    _require(fits(replay.audit, Audit | None))
    for turn in (turn for game in replay.games for turn in game.turns):
        _require(not turn.move or turn.move == Move(turn.move._before, turn.move.steps))
    return replay


def _replay_as_json(replay: Replay) -> Json:
    answer = replay.to_json()
    for shown, game in zip(answer["record"]["games"], replay._record.games, strict=True):
        for shown_turn, turn in zip(shown["turns"], game.turns, strict=True):
            shown_turn["line"] = turn.line
            if turn.steps is not None:
                shown_turn["steps"] = [*map(render.step_in_any_numbers, turn.steps)]
    return answer


_DAMAGE: Final = (
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValidationError,
    ValueError,
)
_READ_BY: Final = {("board", "turn"): "Position.from_json", ("valid", "record"): "bgrules.replay"}
"""The fields of what a `to_json` method writes, which is not what the function writes."""
_KEPT_AS_JSON: Final[Json] = {"recorded": dict | None, "fixed": dict | None, "view": dict}
_OF_AN_ERROR: Final[Json] = {
    **dict.fromkeys(("code", "message", "wording", "defect"), str),
    **dict.fromkeys(("line", "step"), int | None),
    **dict.fromkeys(("field", "__notes__"), tuple[str, ...]),
    **dict.fromkeys(("pointer", "remedy"), str | None),
    "cause": IllegalAction | str | None,
    "errors": tuple[tuple[str, ...], ...],
    "example": tuple[Step, ...],
    "facts": Facts,
}
_PLAIN: Final = (
    *(Awaiting, Comparison, Cube, CubeStatus, Edge, Facts, Finding, Game, IllegalBoard),
    *(Names, NewGame, Node, OpeningRoll, Outcome, ResignationOffer, Result, Rules, Score),
    *(Audit, MatchUpdate, Settings, StatedResult, Step, Turn),
)
_FORMS: Final[dict[type, _Form]] = {
    **{kind: _by_field(kind) for kind in _PLAIN},
    **{kind: _error(kind) for kind in (Error, IllegalAction, Unreadable)},
    SettingsError: _Form(lambda it: {"message": str(it)}, lambda it: SettingsError(it["message"])),
    Match: _Form(as_json, MatchSchema().load),
    Position: _Form(Position.to_json, Position.from_json),
    Stream: _Form(stream_as_json, lambda it: Stream(**it)),
    Replay: _Form(_replay_as_json, _read_replay),
    Frame: _Form(lambda it: frame_argument(it).fields, lambda it: Frame(**it)),
    Move: _Form(
        lambda it: {
            "before": it._before.to_json(),
            "steps": [*map(render.step_in_any_numbers, it.steps)],
        },
        lambda it: Move(Position.from_json(it["before"]), it["steps"]),
    ),
    Graph: _Form(
        lambda it: {"position": it.nodes[0]._so_far._before.to_json(), "dice": _written(it.dice)},
        lambda it: Position.from_json(it["position"]).graph(it["dice"]),
    ),
}
_READERS: Final = {kind.__name__: form.read for kind, form in _FORMS.items()}


def pickle_through(load: Callable[[Any], Any]) -> None:
    """Have every value pickled as its JSON and `load`, which is then all that a pickle names."""
    for kind in (*_FORMS, *_subclasses(Error)):
        copyreg.pickle(kind, lambda value: (load, (_written(value),)))


def _subclasses(kind: type[Error]) -> Iterator[type]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
