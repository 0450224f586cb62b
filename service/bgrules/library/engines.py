"""Test another engine in process."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bgrules.documents import Json
from bgrules.documents.engine_operations import list_cases
from bgrules.documents.schemas.engines import CasesRequest, CompareRequest
from bgrules.grading.compare import IllegalBoard, differences, fitting_convention
from bgrules.grading.conventions import Convention
from bgrules.library.arguments import as_list, as_plain_json, checked
from bgrules.library.move import Move
from bgrules.library.position import Options, public_position
from bgrules.rules.turn import Turn


@dataclass(frozen=True, slots=True)
class Comparison:
    missing: tuple[Move, ...]
    illegal: tuple[IllegalBoard, ...]
    hint: str | None
    """Says so if the boards would be right mirrored, flipped or in another layout."""

    @property
    def agrees(self) -> bool:
        return not self.missing and not self.illegal


def compare(
    board: Iterable[int],
    dice: Sequence[int],
    boards: Iterable[Iterable[int]],
    layout: str = "wildbg",
    *,
    rules: Options = None,
) -> Comparison:
    """Hold `boards`, every result that an engine finds for the roll, against the legal moves."""
    results = as_list(boards)
    results = [*map(as_list, results)] if isinstance(results, list) else results
    loaded = checked(
        CompareRequest, board=as_list(board), dice=dice, boards=results, layout=layout, rules=rules
    )
    turn = Turn(loaded["position"], loaded["dice"])
    found = differences(turn, loaded["boards"], Convention(layout))
    fitting = fitting_convention(turn, loaded["boards"], layout) if found else None
    missing = tuple(Move(public_position(turn.position), play) for play in found.missing)
    return Comparison(missing, tuple(found.illegal), fitting.words if fitting else None)


def cases(
    topic: str | None = None,
    *,
    rule: str | None = None,
    layout: str = "wildbg",
    seed: int = 0,
    count: int = 100,
) -> list[Json]:
    """Hard cases with their right answers, as `GET /v1/cases` gives them."""
    loaded = checked(CasesRequest, topic=topic, rule=rule, layout=layout, seed=seed, count=count)
    return [*map(as_plain_json, list_cases(**loaded))]
