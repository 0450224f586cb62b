"""Put the cases to an engine, and work out what its wrong answers have in common."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Final, NamedTuple

import orjson

from bgrules.cli.grade.engine import Engine, EngineFailure, shown
from bgrules.documents import Json
from bgrules.documents.errors import InvalidInput
from bgrules.documents.render_engines import question
from bgrules.documents.schemas.answers import answer_schema
from bgrules.documents.schemas.base import load
from bgrules.formats.positions.arrays import LAYOUTS
from bgrules.grading.blame import Fault, Group, blame
from bgrules.grading.cases import Case
from bgrules.grading.conventions import AnyConvention, Convention, other_conventions
from bgrules.grading.disagreement import Disagreement, disagreement
from bgrules.grading.shrinking import shrunk
from bgrules.operations.requests import CasesRequest

_TRIAL_CASES: Final = 50
"""If most of the first so many go wrong, the engine may only see the board otherwise."""
MOST_RESTARTS: Final = 10
_MOST_RESTARTS_WITHOUT_AN_ANSWER: Final = 2


@dataclass
class Answers:
    answered: list[Case] = field(default_factory=list)
    found: list[Disagreement] = field(default_factory=list)
    failures: list[EngineFailure] = field(default_factory=list)

    @property
    def is_given_up(self) -> bool:
        if self.failures and self.failures[-1].code == "not_started":
            return True
        most = MOST_RESTARTS if self.answered else _MOST_RESTARTS_WITHOUT_AN_ANSWER
        return len(self.failures) > most


class Example(NamedTuple):
    kind: Group
    simplest: Disagreement
    is_right_alone: bool | None
    """Whether its last turn is answered rightly without the earlier ones, if it has any."""


class Verdict(NamedTuple):
    answers: Answers
    faults: list[tuple[Fault, list[Example]]]
    convention: AnyConvention
    """The one that was asked for, unless the engine fits another."""


class Examiner:
    def __init__(self, engine: Engine, request: CasesRequest) -> None:
        self._engine = engine
        self._selection = request.selection
        self._convention = request.convention
        is_fixed = not isinstance(request.convention, Convention)
        self._schema = answer_schema(request.selection.topic, is_fixed=is_fixed)
        self._may_shrink = True

    def examine(self, cases: Iterable[Case]) -> Verdict:
        remaining = iter(cases)
        trial = list(islice(remaining, _TRIAL_CASES))
        answers = self._refitted(trial, self._ask_all(trial, Answers()))
        self._ask_all(remaining, answers)
        faults = blame(answers.found, answers.answered, self._selection.skip)
        self._may_shrink = not answers.is_given_up
        shown = [(fault, [self._example(fault, kind) for kind in fault.kinds]) for fault in faults]
        return Verdict(answers, shown, self._convention)

    def _ask_all(self, cases: Iterable[Case], answers: Answers) -> Answers:
        for case in () if answers.is_given_up else cases:
            try:
                found = self._first_wrong_turn(case)
                answers.found += [found] if found else []
                answers.answered.append(found.case if found else case)
            except EngineFailure as failure:
                answers.failures.append(failure)
                if answers.is_given_up:
                    break
        return answers

    def _first_wrong_turn(self, case: Case) -> Disagreement | None:
        """An engine that refuses a run may have refused one of its earlier turns."""
        found = self._ask(case, self._convention)
        for count, turn in enumerate(case.before if found and found.symptom == "refuses" else ()):
            shorter = replace(turn, topic=case.topic, before=case.before[:count])
            if earlier := self._ask(shorter, self._convention):
                return earlier
        return found

    def _example(self, fault: Fault, kind: Group) -> Example:
        simplest = shrunk(kind.found, partial(self._ask_again, fault))
        if simplest.case.before and self._may_shrink:
            with suppress(EngineFailure):
                alone = replace(simplest.case, before=())
                return Example(kind, simplest, not self._ask(alone, self._convention))
        return Example(kind, simplest, None)

    def _refitted(self, trial: Sequence[Case], answers: Answers) -> Answers:
        """Adopt another convention if the engine does far better under it."""
        asked, wrong = self._convention, len(answers.found)
        if not isinstance(asked, Convention) or not trial[0].dice:
            return answers
        # An array of another length than it expects is enough to break most engines.
        is_broken = answers.is_given_up and answers.failures[0].code in ("crashed", "bad_answer")
        is_odd = any(each.symptom == "impossible_board" for each in answers.found)
        if not is_broken and not is_odd and wrong <= len(trial) / 3:
            return answers
        most = len(trial) // 5 if is_broken else wrong // 3
        for other in other_conventions(asked.layout):
            with suppress(EngineFailure):
                found = list(islice(filter(None, (self._ask(c, other) for c in trial)), most + 1))
                if len(found) <= most:
                    self._convention, answers, most = (
                        other,
                        Answers(list(trial), found),
                        len(found) - 1,
                    )
            if most < 0:
                break
        return answers

    def _ask_again(self, fault: Fault, case: Case) -> Disagreement | None:
        """A failure on a simplified position must not cost the verdict that is already there."""
        if not self._may_shrink or any(map(case.meets, self._selection.skip)):
            return None
        try:
            found = self._first_wrong_turn(case)
        except EngineFailure:
            self._may_shrink = False
            return None
        is_alike = found and (found.broken or not fault.rule or fault.rule in found.suspects)
        return found if is_alike else None

    def _ask(self, case: Case, convention: AnyConvention) -> Disagreement | None:
        asked, raw = question(case, convention), b""
        try:
            raw = self._engine.ask(orjson.dumps(asked))
            answer = self._loaded(raw, convention)
            if case.asks_what_follows and None in (answer.get("score"), answer.get("crawford")):
                lacking = 'For the rule next_game it must add "score" and "crawford".'
                raise EngineFailure("bad_answer", f"The engine wrote {shown(raw)}. {lacking}")
        except EngineFailure as failure:
            failure.case, failure.question = case, asked
            failure.raw, failure.standard_error = raw.decode(errors="replace"), self._engine.stop()
            raise
        return disagreement(case, answer, raw.decode().strip(), convention)

    def _loaded(self, raw: bytes, convention: AnyConvention) -> Json:
        wrote = f"The engine wrote {shown(raw)}"
        try:
            answer = load(self._schema, orjson.loads(raw))
        except orjson.JSONDecodeError:
            message = f"{wrote}, which is not a JSON object on one line."
            raise EngineFailure(
                "bad_answer", f"{message} Other output belongs on standard error."
            ) from None
        except InvalidInput as error:
            message = f"{wrote}, which is not what the topic {self._selection.topic} asks for."
            raise EngineFailure("bad_answer", f"{message} {error.message}") from None
        if isinstance(convention, Convention):
            length = LAYOUTS[convention.layout].length
            for board in filter(None, answer.get("boards", [answer.get("board")])):
                if len(board) != length:
                    sizes = f"a board of {len(board)} numbers, and {convention.layout} has {length}"
                    raise EngineFailure("bad_answer", f"{wrote}. That has {sizes}.")
        return answer
