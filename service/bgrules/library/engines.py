"""Test another engine in process."""

from collections.abc import Iterable
from dataclasses import dataclass

from bgrules.documents import Json
from bgrules.documents.render_engines import render_case
from bgrules.documents.schemas.engines import CasesSchema, CompareSchema
from bgrules.documents.schemas.strict import List
from bgrules.documents.schemas.values import ArrayField
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.grading.compare import IllegalBoard
from bgrules.grading.rulebook import Topic
from bgrules.library.arguments import COUNT, argument, as_array, as_json, one_of, request_of
from bgrules.library.move import Move
from bgrules.library.position import public_position
from bgrules.library.results import as_plain_json
from bgrules.library.types import Numbers, Roll, RuleOptions
from bgrules.operations.engines import compare_moves, list_cases
from bgrules.rules.options import Rules


class _Compare(CompareSchema):
    """Without HTTP's limit on the number of boards."""

    boards = List(ArrayField(), required=True)


@dataclass(frozen=True, slots=True)
class Comparison:
    """The legal moves that an engine has missed, and its results that are not legal."""

    missing: tuple[Move, ...]
    illegal: tuple[IllegalBoard, ...]
    hint: str | None
    """Says so if the boards would be right mirrored, flipped or in another layout."""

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
    rule: str | None = None,
    layout: Layout = "wildbg",
    seed: int = 0,
    count: int = 100,
) -> list[Json]:
    """Hard cases with their right answers, as `GET /v1/cases` gives them."""
    request = request_of(CasesSchema, topic=topic, rule=rule, layout=layout, seed=seed)
    request.count = request.count if count is None else argument(COUNT, "count", count)
    return [as_plain_json(render_case(case, request.layout)) for case in list_cases(request)]
