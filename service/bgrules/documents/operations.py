"""The table of the operations on one position. A view and a batch both answer from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from bgrules.documents import Json, render_answers, render_engines, render_fixed
from bgrules.documents.schemas.base import RequestSchema
from bgrules.documents.schemas.engines import CompactSchema, CompareSchema, ConvertSchema
from bgrules.documents.schemas.fixed import FixedMovesSchema, FixedNextSchema, FixedValidateSchema
from bgrules.documents.schemas.games import ActionSchema
from bgrules.documents.schemas.moves import GraphSchema, MovesSchema, NextSchema, ValidateSchema
from bgrules.documents.schemas.position import PositionOnlySchema
from bgrules.operations import engines, fixed, games, moves, positions
from bgrules.operations.requests import PositionRequest

RequestT = TypeVar("RequestT", bound=PositionRequest)
OutcomeT = TypeVar("OutcomeT")


@dataclass(frozen=True)
class Operation(Generic[RequestT, OutcomeT]):
    path: str
    schema: RequestSchema[RequestT]
    run: Callable[[RequestT], OutcomeT]
    """Raises an `Error` for what the game refuses."""
    render: Callable[[RequestT, OutcomeT], Json]
    count_moves: Callable[[OutcomeT], int] = lambda _: 0
    """How many moves or nodes the answer lists, which a batch limits."""

    def answer(self, request: RequestT, outcome: OutcomeT) -> Json:
        answer = self.render(request, outcome)
        if request.warnings:
            answer["warnings"] = [warning._asdict() for warning in request.warnings]
        return answer


LIST_MOVES: Final = Operation(
    "/v1/moves",
    MovesSchema(),
    moves.list_moves,
    render_answers.move_list,
    lambda listed: len(listed.plays),
)
# A tuple, so that mypy checks each row with its own types.
_ROWS: Final = (
    LIST_MOVES,
    Operation("/v1/moves/validate", ValidateSchema(), moves.validate_move, render_answers.verdict),
    Operation("/v1/moves/next", NextSchema(), moves.next_steps, render_answers.next_steps),
    Operation("/v1/moves/graph", GraphSchema(), moves.build_graph, render_answers.graph, len),
    Operation(
        "/v1/moves/compact",
        CompactSchema(),
        engines.compact_moves,
        render_engines.compact_moves,
        lambda found: sum(map(len, found.values())),
    ),
    Operation(
        "/v1/moves/compare",
        CompareSchema(),
        engines.compare_moves,
        render_engines.comparison,
        lambda compared: compared.legal_plays,
    ),
    Operation("/v1/cube", ConvertSchema(), positions.get_cube_status, render_answers.cube),
    Operation("/v1/result", PositionOnlySchema(), positions.get_result, render_answers.result),
    Operation(
        "/v1/actions",
        ActionSchema(),
        games.apply_action,
        render_answers.progression,
        lambda done: len(done.graph),
    ),
    Operation(
        "/v1/positions/convert",
        ConvertSchema(),
        positions.convert_position,
        render_answers.conversion,
    ),
    Operation(
        "/v1/fixed/moves",
        FixedMovesSchema(),
        moves.list_moves,
        render_fixed.move_list,
        lambda listed: len(listed.plays),
    ),
    Operation(
        "/v1/fixed/validate", FixedValidateSchema(), fixed.validate_move, render_fixed.verdict
    ),
    Operation("/v1/fixed/next", FixedNextSchema(), fixed.next_steps, render_fixed.next_steps),
)
OPERATIONS: Final[dict[str, Operation[Any, Any]]] = {row.path: row for row in _ROWS}
