"""One wrong answer of an engine's, and the rules that it casts suspicion on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Final, Literal

from bgrules.grading.cases import Case
from bgrules.grading.compare import Differences, differences, read_result
from bgrules.grading.conventions import AnyConvention
from bgrules.grading.traits import Trait
from bgrules.rules.board import OFF, Board
from bgrules.rules.cube import cube_status
from bgrules.rules.plays import Play
from bgrules.rules.scoring import MULTIPLIERS, game_result

Symptom = Literal["wrong_answer", "impossible_board", "wrong_board", "accepts", "refuses", "omits"]

_RULES_BROKEN: Final = {
    "must_enter_from_bar": ["entry"],
    "point_blocked": ["blocks", "entry", "bear_off_contact"],
    "not_all_home": ["bear_off"],
    "higher_checker_remains": ["bear_off_gaps"],
    "must_play_higher_die": ["higher_die"],
    "must_play_more_dice": ["both_dice", "doublets", "partial_doublets", "higher_die"],
    "false_hit": ["hits", "hits_on_the_way", "entry", "bear_off_contact"],
}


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
    def suspects(self) -> list[str]:
        """The rules that could be at fault, as far as this one case can tell."""
        tested = self.case.rules
        if self.case.topic == "result":
            return self._misscored() or [rule for rule in tested if rule != "winner"]
        if (
            not self.differences
            or not self.differences.illegal
            or self.symptom == "impossible_board"
        ):
            return tested
        code, boards = (
            self.differences.illegal[0].code,
            [b for b in self.boards if isinstance(b, Board)],
        )
        is_short, left = code.startswith("must_play"), [sum(b.mover[OFF + 1 :]) for b in boards]
        skips_a_hit = (
            code == "false_hit" and boards[0].opponent == self.case.position.board.opponent
        )
        if left[0] == 0 and (is_short or skips_a_hit):
            return ["last_checker"]
        # An engine that cannot find a step plays short, or the other die, for lack of it.
        if code not in _RULES_BROKEN or (is_short and self.differences.missing):
            suspects = tested
        else:
            suspects = [r for r in _RULES_BROKEN[code] if r in tested] or _RULES_BROKEN[code][:1]
        # One that takes the game for won a checker too soon stops with that checker left.
        may_stop_early = 1 in left and code != "must_play_higher_die"
        return [*dict.fromkeys(suspects + ["last_checker"] * may_stop_early)]

    @property
    def kind(self) -> tuple[Symptom, Trait | None]:
        """Wrong answers of one kind need only one example."""
        return self.symptom, self.case.offence

    def _misscored(self) -> list[str]:
        """The rules without which the engine's answer would be right."""
        position, points = self.case.position, self.answer["points"]
        right = game_result(position)
        assert right is not None
        if self.answer["winner"] != right.winner:
            return ["winner"]
        no_jacoby = game_result(replace(position, rules=replace(position.rules, jacoby=False)))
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
    if result := game_result(case.position):
        is_right = (answer["winner"], answer["points"]) == (result.winner, result.points)
    else:
        is_right = answer["can_double"] == cube_status(case.position).can_double
    return None if is_right else Disagreement(case, answer, raw, "wrong_answer")


def _symptom_of(boards: list[Board | str]) -> Symptom:
    return "impossible_board" if any(isinstance(each, str) for each in boards) else "wrong_board"
