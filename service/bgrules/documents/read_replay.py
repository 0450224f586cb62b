"""A replay's answer as the record that it was written from. Nothing is judged again."""

from typing import Final

from bgrules.documents import Json
from bgrules.documents.schemas.position import MatchSchema, PositionSchema, RulesSchema, as_position
from bgrules.records.record import Audit, Findings, Record, RecordedGame, RecordedTurn, StatedResult
from bgrules.records.transcript import Finding, Names
from bgrules.rules.errors import Facts
from bgrules.rules.match import Score
from bgrules.rules.position import Position
from bgrules.rules.scoring import Result
from bgrules.rules.steps import Step
from bgrules.rules.validity import checked

_POSITION: Final = PositionSchema()
_MATCH: Final = MatchSchema()
_RULES: Final = RulesSchema()


def read_replay(answer: Json) -> Record:
    """Each turn that was judged legal has its `steps` too, which the notation does not fix."""
    record = answer["record"]
    return Record(
        Names(**record["players"]),
        record["match_length"],
        _RULES.load(record["rules"]),
        Score(**record["score"]),
        record["winner"],
        [*map(_game, record["games"])],
        Findings([*map(_finding, answer["faults"])], [*map(_finding, answer["warnings"])]),
        answer["format"],
        answer["tags"],
        answer["dice"] and tuple(answer["dice"]),
        Audit(**answer["audit"]) if answer.get("audit") else None,
    )


def _game(game: Json) -> RecordedGame:
    return RecordedGame(
        game["number"],
        Score(**game["score"]),
        game["crawford"],
        game.get("automatic_doubles", 0),
        _position(game["start"]) if "start" in game else None,
        [*map(_turn, game["turns"])],
        game["result"] and _result(game["result"]),
    )


def _turn(turn: Json) -> RecordedTurn:
    notation = turn["notation"]
    is_cube = turn["type"] != "move" and notation is not None
    return RecordedTurn(
        turn["line"],
        turn["player"],
        turn["type"],
        turn["position"] and checked(_position(turn["position"])),
        turn["dice"] and tuple(turn["dice"]),
        None if is_cube else notation,
        _steps(turn.get("steps")),
        turn.get("kind"),
        turn.get("cause"),
        int(notation.removeprefix("=> ")) if is_cube else None,
    )


def _result(result: Json) -> Result | StatedResult:
    match = result["match"]
    fields = {**result, "match": match and _MATCH.load(match)}
    if "kind" not in fields:
        return StatedResult(**fields)
    del fields["match_winner"]
    return Result(**fields)


def _finding(finding: Json) -> Finding:
    facts = Facts(**{**finding["facts"], "example": _steps(finding["facts"]["example"])})
    return Finding(**{**finding, "facts": facts})


def _position(position: Json) -> Position:
    return as_position(_POSITION.load(position))


def _steps(steps: list[Json] | None) -> tuple[Step, ...] | None:
    if steps is None:
        return None
    return tuple(Step(step["from"], step["to"], step["die"], step["hit"]) for step in steps)
