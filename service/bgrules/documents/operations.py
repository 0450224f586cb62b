"""The table of the operations on one position. A view and a batch both answer from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from bgrules.documents import Json, render_answers, render_engines, render_fixed, render_games
from bgrules.documents.schemas.base import RequestSchema
from bgrules.documents.schemas.boards import ConvertSchema, CubeStatusSchema
from bgrules.documents.schemas.engines import CompactSchema, CompareSchema
from bgrules.documents.schemas.fixed import FixedMovesSchema, FixedNextSchema, FixedValidateSchema
from bgrules.documents.schemas.games import ActionSchema
from bgrules.documents.schemas.moves import GraphSchema, MovesSchema, NextSchema, ValidateSchema
from bgrules.documents.schemas.position import PositionOnlySchema
from bgrules.operations import engines, games, moves, positions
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
    count_moves: Callable[[OutcomeT], int]
    """How many moves or nodes the answer lists, which a batch limits."""
    weight: Callable[[RequestT], float] = lambda _: 1
    """How long one of those takes to write, beside a plain move."""

    def cost(self, request: RequestT, outcome: OutcomeT) -> float:
        """The work of writing the answer, in plain moves."""
        return self.count_moves(outcome) * self.weight(request)

    def answer(self, request: RequestT, outcome: OutcomeT) -> Json:
        answer = self.render(request, outcome)
        if request.warnings:
            read = [warning._asdict() for warning in request.warnings]
            answer["warnings"] = read + answer.get("warnings", [])
        return answer


def _none(_: object) -> int:
    return 0


LIST_MOVES: Final = Operation(
    "/v1/moves",
    MovesSchema(),
    moves.list_moves,
    render_answers.move_list,
    lambda listed: len(listed.plays),
    lambda request: 1 + 2 * len(request.include),
)
# A tuple, so that mypy checks each row with its own types.
_ROWS: Final = (
    LIST_MOVES,
    Operation(
        "/v1/moves/validate", ValidateSchema(), moves.validate_move, render_answers.verdict, _none
    ),
    Operation("/v1/moves/next", NextSchema(), moves.next_steps, render_answers.next_steps, _none),
    Operation(
        "/v1/moves/graph",
        GraphSchema(),
        moves.build_graph,
        render_answers.graph,
        len,
        lambda _: 0.5,
    ),
    Operation(
        "/v1/moves/compact",
        CompactSchema(),
        engines.compact_moves,
        render_engines.compact_moves,
        lambda found: sum(map(len, found.values())),
        lambda _: 0.25,
    ),
    Operation(
        "/v1/moves/compare",
        CompareSchema(),
        engines.compare_moves,
        render_engines.comparison,
        lambda compared: compared.legal_plays,
    ),
    Operation(
        "/v1/cube", CubeStatusSchema(), positions.get_cube_status, render_answers.cube, _none
    ),
    Operation(
        "/v1/result", PositionOnlySchema(), positions.get_result, render_answers.result, _none
    ),
    Operation(
        "/v1/actions",
        ActionSchema(),
        games.apply_action,
        render_games.progression,
        lambda done: len(done.graph),
        lambda request: 1.5 if request.frame else 0.5,
    ),
    Operation(
        "/v1/positions/convert",
        ConvertSchema(),
        positions.convert_position,
        render_answers.conversion,
        _none,
    ),
    Operation(
        "/v1/fixed/moves",
        FixedMovesSchema(),
        moves.list_moves,
        render_fixed.move_list,
        lambda listed: len(listed.plays),
        lambda _: 2,
    ),
    Operation(
        "/v1/fixed/validate",
        FixedValidateSchema(),
        moves.validate_move,
        render_fixed.verdict,
        _none,
    ),
    Operation(
        "/v1/fixed/next", FixedNextSchema(), moves.next_steps, render_fixed.next_steps, _none
    ),
)
OPERATIONS: Final[dict[str, Operation[Any, Any]]] = {row.path: row for row in _ROWS}
