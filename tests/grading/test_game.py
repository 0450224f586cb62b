"""The topic `game`: its runs against the unpruned search, and its report."""

import bgrules
from tests.support import reference
from tests.support.effort import examples
from tests.support.grading import REMEMBERER, grade, verdict

GAME = ("--topic", "game", "--cases", "400")


def sides(array):
    mover = [max(count, 0) for count in array[1:]]
    opponent = [max(-count, 0) for count in array[-2::-1]]
    return tuple((15 - sum(side), *side) for side in (mover, opponent))


def test_every_earlier_turn_is_legal_and_every_verdict_is_the_references():
    lengths = set()
    for case in bgrules.cases("game", count=300):
        question = case["question"]
        board, verdicts = sides(question["board"]), []
        for turn in [*question["before"], question]:
            legal = reference.legal_sequences(board, tuple(turn["dice"]))
            steps = tuple((step["from"], step["to"], step["die"]) for step in turn["steps"])
            verdicts.append(steps in legal)
            board = legal.get(steps, board)[::-1]
        assert verdicts == [True] * len(question["before"]) + [case["answer"]["legal"]]
        lengths.add(len(verdicts))
    assert (min(lengths), max(lengths)) == (2, 7)


def test_the_service_lists_them(api):
    listed = api.http.get("/v1/cases?topic=game&rule=bear_off&count=9").json["cases"]
    assert listed == bgrules.cases("game", rule="bear_off", count=9)
    assert all("bear_off" in case["rules"] for case in listed)


def test_a_skipped_rule_is_needed_in_no_turn():
    only = examples([], ["--rule", "bear_off_gaps", "--cases", "40"])
    assert (
        verdict(*GAME, *only, "--skip", "hits", engine=[*REMEMBERER, "hits_are_not_noted"])[0] == 0
    )


def test_the_report_shows_the_shortest_run_and_that_its_last_turn_alone_is_right():
    engine = [*REMEMBERER, "home_is_noted_once"]
    fault = verdict(*GAME, engine=engine)[1]["faults"][0]
    # At home, hit, entered, the opponent's turn, and then a checker comes off.
    assert (fault["rule"], len(fault["turns"]), fault["right_without_before"]) == (
        "bear_off",
        5,
        True,
    )
    assert "rightly without the earlier ones" in grade(*GAME, engine=engine).stdout


def test_a_fault_that_needs_no_memory_is_shown_in_one_turn_and_under_its_own_rule():
    fault = verdict(*GAME, engine=[*REMEMBERER, "exact_dice_only"])[1]["faults"][0]
    assert (fault["rule"], fault["question"]["before"]) == ("bear_off_high_die", [])
