"""Test another engine in process."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from marshmallow.fields import String
from marshmallow.validate import OneOf

from bgrules.documents import Json
from bgrules.documents.render_engines import render_case
from bgrules.documents.schemas.base import explained
from bgrules.documents.schemas.engines import CasesSchema, CompareSchema, topic_for
from bgrules.documents.schemas.games import NewGameSchema
from bgrules.documents.schemas.strict import List
from bgrules.documents.schemas.values import ArrayField
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.grading.cases import Selection
from bgrules.grading.compare import IllegalBoard
from bgrules.grading.conventions import FrameConvention
from bgrules.grading.rulebook import TOPIC_OF, Topic
from bgrules.library.arguments import COUNT, argument, as_array, as_json, one_of, request_of
from bgrules.library.frame import Frame, frame_argument
from bgrules.library.move import Move
from bgrules.library.position import public_position
from bgrules.library.results import as_plain_json
from bgrules.library.types import Numbers, Roll, RuleOptions
from bgrules.operations.engines import compare_moves, list_cases
from bgrules.rules.options import Rules

_RULE: Final = explained(String(validate=OneOf(TOPIC_OF)))


class _Compare(CompareSchema):
    """Without HTTP's limit on the number of boards."""

    boards = List(ArrayField(), required=True)


@dataclass(frozen=True, slots=True)
class Comparison:
    """The legal moves that an engine has missed, and its results that are not legal."""

    missing: tuple[Move, ...]
    illegal: tuple[IllegalBoard, ...]
    hint: str | None
    """Says so if the boards would be right with another sign, direction, side or layout."""

    @property
    def agrees(self) -> bool:
        return not self.missing and not self.illegal


def compare(
    board: Numbers,
    dice: Roll,
    boards: Iterable[Numbers],
    layout: Layout = "wildbg",
    *,
    rules: Rules | RuleOptions | None = None,
) -> Comparison:
    """Hold `boards`, every result that an engine finds for the roll, against the legal moves."""
    results = as_json(boards)
    request = request_of(
        _Compare,
        board=as_array(board),
        dice=dice,
        boards=[*map(as_array, results)] if isinstance(results, list) else results,
        layout=one_of("layout", layout, LAYOUTS),
        rules=rules,
    )
    _, found, fitting = compare_moves(request)
    missing = tuple(Move(public_position(request.position), play) for play in found.missing)
    return Comparison(missing, tuple(found.illegal), fitting.words if fitting else None)


def cases(
    topic: Topic | None = None,
    *,
    rule: str | Iterable[str] | None = None,
    layout: Layout = "wildbg",
    seed: int = 0,
    count: int = 100,
    skip: str | Iterable[str] = (),
    rules: Rules | RuleOptions | None = None,
    frame: Frame | None = None,
) -> list[Json]:
    """Hard cases with their right answers, as `bgrules cases` gives them with the same options."""
    request = request_of(CasesSchema, topic=topic, layout=layout, seed=seed)
    request.count = request.count if count is None else argument(COUNT, "count", count)
    wanted, skipped = _rule_names("rule", rule), _rule_names("skip", skip)
    request.selection = Selection(
        topic_for(topic and request.selection.topic, wanted),
        request.selection.seed,
        wanted,
        skipped,
        None if rules is None else request_of(NewGameSchema, rules=rules).rules,
        both_colours=frame is not None,
    )
    if frame is not None:
        request.convention = FrameConvention(frame_argument(frame))
    return [as_plain_json(render_case(case, request.convention)) for case in list_cases(request)]


def _rule_names(name: str, given: object) -> list[str]:
    listed = as_json(() if given is None else given)
    return [
        argument(_RULE, name, each) for each in (listed if isinstance(listed, list) else [listed])
    ]
