"""One wrong answer of an engine's, and the rules that it casts suspicion on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from bgrules.grading.cases import Case
from bgrules.grading.compare import Differences, differences, read_result
from bgrules.grading.conventions import AnyConvention
from bgrules.grading.near_misses import OFFENCES, too_few_dice, verdict_on
from bgrules.grading.tags import without_jacoby
from bgrules.grading.traits import Trait, rules_of
from bgrules.rules.board import OFF, Board
from bgrules.rules.judge_board import readings
from bgrules.rules.plays import Play
from bgrules.rules.scoring import MULTIPLIERS, game_result

Symptom = Literal["wrong_answer", "impossible_board", "wrong_board", "accepts", "refuses", "omits"]


@dataclass(frozen=True)
class Disagreement:
    case: Case
    answer: Mapping[str, Any]
    """What the engine wrote, loaded."""
    raw: str
    symptom: Symptom
    differences: Differences | None = None
    """For the topic `moves`."""
    boards: list[Board | str] = field(default_factory=list)
    """The engine's wrong boards, each as read or as why it is impossible."""

    @cached_property
    def broken(self) -> list[Trait]:
        """The offence that this answer proves, and then its circumstances."""
        if self.case.topic == "result":
            is_right = {name: self.answer.get(name) == it for name, it in self.case.stakes.items()}
            if not is_right["winner"]:
                return [Trait("names the wrong winner", "winner")]
            return [Trait("has the next game wrong", "next_game")] * is_right["points"]
        if self.symptom == "accepts":
            return self.case.traits
        # A list that also lacks a legal play may have the illegal one only for want of it.
        if self.symptom != "wrong_board" or not self.differences or self.differences.missing:
            return []
        turn, board, code = self.case.turn, self.boards[0], self.differences.illegal[0].code
        assert isinstance(board, Board)
        # A board shows no steps, so it proves an offence only if every way to it has that one.
        ways = readings(turn.position.board.mover, board.mover, turn.start.dice_left)
        if {getattr(verdict_on(turn, way), "code", None) for way in ways} != {code}:
            return []
        if code == "must_play_more_dice":
            return too_few_dice(turn, board != turn.position.board, sum(board.mover[OFF + 1 :]))
        return [OFFENCES[code]] if code in OFFENCES else []

    @cached_property
    def suspects(self) -> list[str]:
        """The rules that could be at fault, as far as this one case can tell."""
        tested = self.case.rules
        if self.case.topic == "result":
            return self._misscored() or [rule for rule in tested if rule != "winner"]
        # An engine that takes the game for won a checker too soon stops with that checker left.
        left = [sum(each.mover[OFF + 1 :]) for each in self.boards if isinstance(each, Board)]
        codes = [each.code for each in self.differences.illegal] if self.differences else []
        likely = rules_of([OFFENCES[code] for code in codes if code in OFFENCES])
        return [*dict.fromkeys([*tested, *likely, *["last_checker"] * (1 in left)])]

    @property
    def kind(self) -> tuple[Symptom, Trait | None]:
        """Wrong answers of one kind need only one example."""
        return self.symptom, self.broken[0] if self.broken else None

    def _misscored(self) -> list[str]:
        """The rules without which the engine's answer would be right."""
        position, points = self.case.position, self.answer["points"]
        right = game_result(position)
        assert right is not None
        if self.broken or position.ended:
            return rules_of(self.broken)
        no_jacoby = without_jacoby(position)
        times, cube, match = MULTIPLIERS[right.kind], right.cube, position.match
        if no_jacoby and no_jacoby.points == points:
            return ["jacoby"]
        # An engine may apply the Jacoby rule where it is off, but hardly in a match without a cube.
        is_undoubled = position.cube.owner is None and (not match or position.rules.max_cube > 1)
        explanations = {
            "gammon": points == cube or (times == 1 and points in (2 * cube, 3 * cube)),
            "jacoby": points == cube and (position.rules.jacoby or is_undoubled),
            "backgammon": points == 3 * cube or (times == 3 and points == 2 * cube),
            "cube_value": points == times,
            "match_points": match and points == match.needs(right.winner) < right.points,
        }
        return [rule for rule, explains in explanations.items() if explains]


def disagreement(
    case: Case, answer: Mapping[str, Any], raw: str, convention: AnyConvention
) -> Disagreement | None:
    """None if the answer is right."""
    if case.topic == "moves":
        if not (found := differences(case.turn, answer["boards"], convention)):
            return None
        wrong = (answer["boards"][each.place] for each in found.illegal)
        boards = [read_result(case.turn, each, convention) for each in wrong]
        symptom = _symptom_of(boards) if boards else "omits"
        return Disagreement(case, answer, raw, symptom, found, boards)
    if case.has_steps:
        if answer["legal"] == case.is_near_miss:
            return Disagreement(case, answer, raw, "accepts" if answer["legal"] else "refuses")
        if not isinstance(case.verdict, Play) or answer.get("board") is None:
            return None
        boards = [read_result(case.turn, answer["board"], convention)]
        is_right = boards == [case.verdict.board]
        return (
            None if is_right else Disagreement(case, answer, raw, _symptom_of(boards), None, boards)
        )
    is_right = case.stakes.items() <= answer.items()
    return None if is_right else Disagreement(case, answer, raw, "wrong_answer")


def _symptom_of(boards: list[Board | str]) -> Symptom:
    return "impossible_board" if any(isinstance(each, str) for each in boards) else "wrong_board"
