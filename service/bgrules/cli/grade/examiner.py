"""Put the cases to an engine, and work out what its wrong answers have in common."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from bgrules.cli.grade.engine import Engine, EngineFailure
from bgrules.documents import Json
from bgrules.documents.errors import InvalidInput
from bgrules.documents.render_engines import question, right_answer
from bgrules.documents.schemas.answers import ANSWERS
from bgrules.documents.schemas.base import load
from bgrules.formats.positions.arrays import LAYOUTS, Layout
from bgrules.grading.blame import Disagreement, blame, shrunk
from bgrules.grading.cases import Case
from bgrules.grading.compare import differences
from bgrules.grading.conventions import Convention, other_conventions
from bgrules.grading.rulebook import Topic

_TRIAL_CASES: Final = 50
"""If most of the first so many go wrong, the engine may only see the board otherwise."""


class Fault(NamedTuple):
    disagreements: int
    simplest: Disagreement


class Verdict(NamedTuple):
    cases: int
    tested: Counter[str]
    """How many cases test each rule."""
    faults: dict[str, Fault]
    convention: Convention
    """The one that was asked for, unless the engine fits another."""


class Examiner:
    def __init__(self, engine: Engine, layout: Layout) -> None:
        self._engine = engine
        self._convention = Convention(layout)

    def examine(self, cases: Iterable[Case]) -> Verdict:
        """Raises `EngineFailure`, with the case at hand."""
        remaining = iter(cases)
        trial = list(islice(remaining, _TRIAL_CASES))
        found = self._try_out(trial)
        count, tested = len(trial), Counter(rule for case in trial for rule in case.rules)
        for case in remaining:
            count += 1
            tested.update(case.rules)
            if disagreement := self._ask(case, self._convention):
                found.append(disagreement)
        faults = {
            rule: Fault(len(blamed), shrunk(blamed, rule, self._ask_again))
            for rule, blamed in blame(found, tested).items()
        }
        return Verdict(count, tested, faults, self._convention)

    def _try_out(self, trial: Sequence[Case]) -> list[Disagreement]:
        """Settle the convention, and return the disagreements under it."""
        try:
            found = [each for case in trial if (each := self._ask(case, self._convention))]
        except EngineFailure as failure:
            # An array of another length than it expects is enough to break most engines.
            is_broken = failure.code in ("crashed", "bad_answer")
            if not is_broken or (refitted := self._refit(trial, len(trial) // 5)) is None:
                raise
            return refitted
        refitted = self._refit(trial, len(found) // 3) if len(found) > len(trial) / 3 else None
        return found if refitted is None else refitted

    def _refit(self, trial: Sequence[Case], most: int) -> list[Disagreement] | None:
        """Adopt the convention with the fewest disagreements, if it has at most so many."""
        best = None
        for other in other_conventions(self._convention.layout) if trial[0].dice else ():
            with suppress(EngineFailure):
                found = list(islice(filter(None, (self._ask(c, other) for c in trial)), most + 1))
                if len(found) <= most:
                    self._convention, best, most = other, found, len(found) - 1
            if most < 0:
                break
        return best

    def _ask_again(self, case: Case) -> Disagreement | None:
        """A failure on a simplified position must not cost the verdict that is already there."""
        with suppress(EngineFailure):
            return self._ask(case, self._convention) if self._engine.is_running else None
        return None

    def _ask(self, case: Case, convention: Convention) -> Disagreement | None:
        asked = question(case, convention)
        try:
            answer = _checked(self._engine.ask(asked), case.topic, convention.layout)
        except EngineFailure as failure:
            failure.case, failure.question = case, asked
            failure.standard_error = self._engine.stop()
            raise
        if case.topic == "moves":
            found = differences(case.turn, answer["boards"], convention)
            return Disagreement(case, answer, found) if found else None
        right = right_answer(case, convention.layout)
        if answer == right:
            return None
        return Disagreement(case, answer, None, answer.get("winner") != right.get("winner"))


def _checked(answer: Json, topic: Topic, layout: Layout) -> Json:
    try:
        loaded: Json = load(ANSWERS[topic], answer)
    except InvalidInput as error:
        message = f"The engine's answer is not what the topic {topic} asks for. {error.message}"
        raise EngineFailure("bad_answer", message) from None
    length = LAYOUTS[layout].length
    for board in loaded.get("boards", ()):
        if len(board) != length:
            message = (
                f"The engine wrote a board of {len(board)} numbers, and {layout} has {length}."
            )
            raise EngineFailure("bad_answer", message)
    return loaded
